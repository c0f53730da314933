// Editing a line on a terminal: https://nodejs.org/api/readline.html#tty-keybindings
"use strict";

const loop = require("../../builtin/loop");
const { clearScreenDown, cursorTo } = require("./cursor.js");
const { inColumns } = require("./screen.js");

/** @typedef {import("./keys.js").Key} Key */

const mostUndos = 2048;
const mostKills = 32;

class Editor {
  /** @type {{ line: string, cursor: number }[]} */
  #undos = [];
  /** @type {{ line: string, cursor: number }[]} */
  #redos = [];
  /** @type {string[]} The latest first. */
  #kills = [];
  #yanked = 0;
  /** The binding of the key before this one. */
  #previous = "";
  /** @type {string | undefined} What history entries must start with, during a run of up and down. */
  #sought;
  #returnedAt = -Infinity;
  #rl;

  /** @param {import("./base.js").BaseInterface} rl */
  constructor(rl) {
    this.#rl = rl;
  }

  /**
   * @param {unknown} text
   * @param {Key} key
   */
  press(text, key) {
    const modifier = key.ctrl ? (key.shift ? "ctrl+shift+" : "ctrl+") : key.meta ? "meta+" : "";
    const binding = modifier + (key.name ?? key.sequence);
    const rl = this.#rl;
    const searches = binding === "up" || binding === "down";
    // A search that found nothing leaves no place in the history.
    if (!searches && this.#sought !== undefined && rl.historyIndex === rl.history.length) rl.historyIndex = -1;
    this.#sought = searches ? (this.#sought ?? rl.line.slice(0, rl.cursor)) : undefined;
    if (modifier === "" && binding !== "enter") this.#returnedAt = -Infinity;
    const isHandled = this.#move(binding) || this.#edit(binding) || this.#control(binding);
    this.#previous = binding;
    if (!isHandled && modifier === "" && key.name !== "escape" && typeof text === "string") this.#type(text);
  }

  /**
   * For a terminal that cannot move its cursor.
   * @param {unknown} text
   * @param {Key} key
   */
  pressPlainly(text, key) {
    const binding = (key.ctrl ? "ctrl+" : "") + key.name;
    if (binding !== "enter") this.#returnedAt = -Infinity;
    if (binding === "ctrl+d") this.#rl.close();
    else if (["ctrl+c", "return", "enter"].includes(binding)) this.#control(binding);
    else if (typeof text === "string" && key.name !== "escape") {
      this.#rl.line += text;
      this.#rl.cursor += text.length;
      this.#rl._writeToOutput(text);
    }
  }

  /** @param {RegExp} pattern Matches at the end of what is before the cursor. */
  #left(pattern) {
    return -(pattern.exec(this.#rl.line.slice(0, this.#rl.cursor))?.[0].length ?? 0);
  }

  /** @param {RegExp} pattern Matches at the start of what is after the cursor. */
  #right(pattern) {
    return pattern.exec(this.#rl.line.slice(this.#rl.cursor))?.[0].length ?? 0;
  }

  /** @param {string} binding */
  #move(binding) {
    const rl = this.#rl;
    switch (binding) {
      case "home":
      case "ctrl+a":
        rl._moveCursor(-Infinity);
        break;
      case "end":
      case "ctrl+e":
        rl._moveCursor(Infinity);
        break;
      case "left":
      case "ctrl+b":
        rl._moveCursor(this.#left(/.$/su));
        break;
      case "right":
      case "ctrl+f":
        rl._moveCursor(this.#right(/^./su));
        break;
      case "ctrl+left":
      case "meta+b":
        rl._moveCursor(this.#left(/(?:[^\w\s]+|\w+)?\s*$/));
        break;
      case "ctrl+right":
      case "meta+f":
        rl._moveCursor(this.#right(/^(?:[^\w\s]+|\w+)?\s*/));
        break;
      case "up":
      case "ctrl+p":
        this.#recall(1);
        break;
      case "down":
      case "ctrl+n":
        this.#recall(-1);
        break;
      default:
        return false;
    }
    return true;
  }

  /** @param {string} binding */
  #edit(binding) {
    const rl = this.#rl;
    switch (binding) {
      case "backspace":
      case "ctrl+h":
        this.#remove(this.#left(/.$/su));
        break;
      case "delete":
      case "ctrl+d":
        if (binding === "ctrl+d" && rl.line === "") rl.abandon("Ctrl+D");
        else this.#remove(this.#right(/^./su));
        break;
      case "ctrl+w":
      case "ctrl+backspace":
      case "meta+backspace":
        this.#remove(this.#left(/(?:[^\w\s]+|\w+)?\s*$/));
        break;
      case "ctrl+delete":
      case "meta+d":
      case "meta+delete":
        this.#remove(this.#right(/^(?:\s+|\W+|\w+)\s*/));
        break;
      case "ctrl+u":
      case "ctrl+shift+backspace":
        this.#kill(-rl.cursor);
        break;
      case "ctrl+k":
      case "ctrl+shift+delete":
        this.#kill(rl.line.length - rl.cursor);
        break;
      case "ctrl+y":
        this.#insert(this.#kills[(this.#yanked = 0)] ?? "");
        break;
      case "meta+y":
        if (this.#kills.length < 2 || !this.#previous.endsWith("+y")) break;
        this.#remove(-this.#kills[this.#yanked].length);
        this.#insert(this.#kills[(this.#yanked = (this.#yanked + 1) % this.#kills.length)]);
        break;
      case "\x1f":
        this.#restore(this.#undos, this.#redos);
        break;
      case "\x1e":
        this.#restore(this.#redos, this.#undos);
        break;
      default:
        return false;
    }
    return true;
  }

  /** @param {string} binding */
  #control(binding) {
    const rl = this.#rl;
    switch (binding) {
      case "return":
        this.#returnedAt = loop.now();
        this.#submit();
        break;
      case "enter": {
        const endsPair = loop.now() - this.#returnedAt <= rl.crlfDelay && this.#returnedAt !== -Infinity;
        this.#returnedAt = -Infinity;
        if (!endsPair) this.#submit();
        break;
      }
      case "tab":
        if (rl.completer === undefined || !rl.isCompletionEnabled) return false;
        this.#complete(this.#previous === "tab");
        break;
      case "ctrl+c":
        if (!rl.emit("SIGINT")) rl.abandon("Ctrl+C");
        break;
      case "ctrl+z":
        rl.emit("SIGTSTP");
        break;
      case "ctrl+l":
        cursorTo(rl.output, 0, 0);
        clearScreenDown(rl.output);
        rl._refreshLine();
        break;
      default:
        return false;
    }
    return true;
  }

  /** @param {string} text */
  #type(text) {
    text.split(/\r\n|[\n\r\u2028\u2029]/).forEach((piece, i) => {
      if (i > 0) this.#submit();
      this.#insert(piece);
    });
  }

  #remember() {
    if (this.#undos.push({ line: this.#rl.line, cursor: this.#rl.cursor }) > mostUndos) this.#undos.shift();
  }

  /**
   * @param {{ line: string, cursor: number }[]} from
   * @param {{ line: string, cursor: number }[]} to
   */
  #restore(from, to) {
    if (from.length === 0) return;
    to.push({ line: this.#rl.line, cursor: this.#rl.cursor });
    Object.assign(this.#rl, from.pop())._refreshLine();
  }

  /** @param {string} text */
  #insert(text) {
    if (text === "") return;
    this.#remember();
    this.#rl._insertString(text);
  }

  /** @param {number} distance From the cursor. */
  #remove(distance) {
    if (distance === 0) return "";
    const rl = this.#rl;
    const { line, cursor } = rl;
    const [start, end] = distance < 0 ? [cursor + distance, cursor] : [cursor, cursor + distance];
    this.#remember();
    rl.line = line.slice(0, start) + line.slice(end);
    rl.cursor = start;
    rl._refreshLine();
    return line.slice(start, end);
  }

  /** @param {number} distance */
  #kill(distance) {
    const text = this.#remove(distance);
    if (text === "") this.#rl._refreshLine();
    if (text !== "" && text !== this.#kills[0]) this.#kills = [text, ...this.#kills].slice(0, mostKills);
  }

  /** @param {1 | -1} step 1 goes to older lines. */
  #recall(step) {
    const rl = this.#rl;
    const { history } = rl;
    const start = this.#sought ?? "";
    let index = rl.historyIndex + step;
    if (index < -1 || index > history.length || history.length === 0) return;
    while (index in history && (!history[index].startsWith(start) || history[index] === rl.line)) index += step;
    this.#remember();
    rl.historyIndex = index;
    rl.line = history[index] ?? start;
    rl.cursor = rl.line.length;
    rl._refreshLine();
  }

  #submit() {
    const rl = this.#rl;
    let { line } = rl;
    if (line.trim() !== "" && rl.historySize > 0) {
      const { history } = rl;
      if (history[0] !== line) {
        if (rl.removeHistoryDuplicates && history.includes(line)) history.splice(history.indexOf(line), 1);
        if (history.unshift(line) > rl.historySize) history.pop();
      }
      rl.historyIndex = -1;
      line = history[0];
      rl.emit("history", history);
    }
    this.#undos = [];
    this.#redos = [];
    rl.clearLine();
    rl._onLine(line);
  }

  /** @param {boolean} lists Whether to show the choices, as a second tab does. */
  #complete(lists) {
    const rl = this.#rl;
    rl.pause();
    rl.findCompletions(rl.line.slice(0, rl.cursor), (error, [choices, typed] = [[], ""]) => {
      if (rl.closed) return;
      rl.resume();
      if (error) return rl._writeToOutput(`Tab completion error: ${require("../../web/console/inspect.js").inspect(error)}`);
      if (!choices?.length) return;
      const sorted = choices.filter(Boolean).sort();
      let shared = sorted[0] ?? "";
      while (!(sorted.at(-1) ?? "").startsWith(shared)) shared = shared.slice(0, -1);
      if (shared.startsWith(typed) && shared !== typed) return this.#insert(shared.slice(typed.length));
      if (!typed.startsWith(shared)) {
        rl.line = rl.line.slice(0, rl.cursor - typed.length) + shared + rl.line.slice(rl.cursor);
        rl.cursor += shared.length - typed.length;
        return rl._refreshLine();
      }
      if (!lists) return;
      rl._writeToOutput(inColumns(rl, choices));
      rl._refreshLine();
    });
  }
}

exports.Editor = Editor;
