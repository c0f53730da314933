// What the callback and promise forms of an interface share: https://nodejs.org/api/readline.html#class-interfaceconstructor
// Packages for prompts call and replace the methods whose names start with an underscore.
"use strict";

const loop = require("../../builtin/loop");
const errors = require("../errors");
const { EventEmitter } = require("../events/emitter.js");
const { StringDecoder } = require("../stringdecoder");

/** @typedef {import("./keys.js").Key} Key */
/** @typedef {{ answer(line: string): void, fail?(error: Error): void, outerPrompt: string }} Question */

const screen = () => require("./screen.js");
const lineEnd = /\r\n|[\n\r\u2028\u2029]/;
const closedError = () => errors.codedError(Error, "ERR_USE_AFTER_CLOSE", "readline was closed");

/** @type {(args: any[]) => any} From options, or from input, output, completer and terminal. */
function readOptions(args) {
  const options = args[0]?.input ? args[0] : { input: args[0], output: args[1], completer: args[2], terminal: args[3] };
  const { completer, history, historySize, tabSize, escapeCodeTimeout, signal } = options;
  if (tabSize !== undefined) errors.validateUint32(tabSize, "tabSize", true);
  if (escapeCodeTimeout !== undefined && !Number.isFinite(escapeCodeTimeout))
    throw errors.ERR_INVALID_ARG_VALUE("input.escapeCodeTimeout", escapeCodeTimeout);
  if (signal) errors.validateAbortSignal(signal, "options.signal");
  if (completer !== undefined && typeof completer !== "function") throw errors.ERR_INVALID_ARG_VALUE("completer", completer);
  if (history !== undefined) errors.validateArray(history, "history");
  if (historySize !== undefined) errors.validateNumber(historySize, "historySize", 0);
  return options;
}

class BaseInterface extends EventEmitter {
  line = "";
  cursor = 0;
  prevRows = 0;
  historyIndex = -1;
  isCompletionEnabled = true;
  paused = false;
  closed = false;
  /** @type {Question | undefined} */
  #question;
  /** @type {import("./editor.js").Editor | undefined} */
  #editor;
  /** @type {AsyncIterableIterator<string> | undefined} */
  #lines;
  #decoder = new StringDecoder("utf8");
  /** The start of a line whose end has not come. */
  #partial = "";
  /** @type {number | undefined} When a chunk ended in a carriage return. */
  #returnedAt;
  #isDumb = false;

  /** @param {any[]} args */
  constructor(...args) {
    const options = readOptions(args);
    super();
    const { input, output, signal } = options;
    this.input = input;
    this.output = output;
    this.terminal = Boolean(options.terminal ?? output?.isTTY);
    /** @type {Function | undefined} */
    this.completer = options.completer;
    /** @type {string[]} */
    this.history = options.history ?? [];
    /** @type {number} */
    this.historySize = options.historySize ?? 30;
    this.removeHistoryDuplicates = Boolean(options.removeHistoryDuplicates);
    this.crlfDelay = Math.max(options.crlfDelay || 0, 100);
    /** @type {number} */
    this.escapeCodeTimeout = options.escapeCodeTimeout ?? 500;
    /** @type {number} */
    this.tabSize = options.tabSize ?? 8;
    /** @type {string} */
    this._prompt = options.prompt ?? "> ";

    this.#listen(input, "error", (error) => this.emit("error", error));
    this.#listen(input, "end", () => {
      const rest = this.terminal ? this.line : this.#partial;
      if (rest) this.emit("line", rest);
      this.close();
    });
    if (this.terminal) this.#startEditing();
    else this.#listen(input, "data", (chunk) => this._normalWrite(chunk));

    if (signal?.aborted) loop.nextTick(() => this.close());
    else if (signal) this.once("close", require("../events/promises.js").addAbortListener(signal, () => this.close())[Symbol.dispose]);
    input.resume();
  }

  /** @returns {number} */
  get columns() {
    return this.output?.columns || Infinity;
  }

  /** @param {string} prompt */
  setPrompt(prompt) {
    this._prompt = prompt;
  }

  getPrompt() {
    return this._prompt;
  }

  /** @param {boolean} [preserveCursor] */
  prompt(preserveCursor) {
    if (this.paused) this.resume();
    if (!this.terminal || this.#isDumb) return this._writeToOutput(this._prompt);
    if (!preserveCursor) this.cursor = 0;
    this._refreshLine();
  }

  pause() {
    if (this.closed) throw closedError();
    if (this.paused) return undefined;
    this.input.pause();
    this.paused = true;
    this.emit("pause");
    return this;
  }

  resume() {
    if (this.closed) throw closedError();
    if (!this.paused) return undefined;
    this.input.resume();
    this.paused = false;
    this.emit("resume");
    return this;
  }

  close() {
    if (this.closed) return;
    this.pause();
    if (this.terminal) this._setRawMode(false);
    this.closed = true;
    this.emit("close");
  }

  /**
   * @param {any} data
   * @param {Key} [key]
   */
  write(data, key) {
    if (this.paused) this.resume();
    if (this.terminal) this._ttyWrite(data, key);
    else this._normalWrite(data);
  }

  getCursorPos() {
    return screen().positionAfter(this, this._prompt + this.line.slice(0, this.cursor));
  }

  /** Leaves the line on the screen, and starts an empty one. */
  clearLine() {
    this._moveCursor(Infinity);
    this._writeToOutput("\r\n");
    this.line = "";
    this.cursor = this.prevRows = 0;
  }

  /** @returns {AsyncIterableIterator<string>} */
  [Symbol.asyncIterator]() {
    return (this.#lines ??= require("../events/promises.js").iterateEvents(
      this,
      "line",
      { close: ["close"], highWaterMark: 1024 },
      ([line]) => line,
    ));
  }

  [Symbol.dispose]() {
    this.close();
  }

  /**
   * Shows a question in place of the prompt, until it is answered or the signal aborts.
   * @param {string} query
   * @param {any} signal
   * @param {(line: string) => void} answer
   * @param {(error: Error) => void} [fail]
   */
  ask(query, signal, answer, fail) {
    if (this.closed) throw closedError();
    if (signal) errors.validateAbortSignal(signal, "options.signal");
    const aborted = () => fail?.(new errors.AbortError(undefined, { cause: signal.reason }));
    if (signal?.aborted) return aborted();
    if (this.#question === undefined) {
      const listener = signal
        ? require("../events/promises.js").addAbortListener(signal, () => {
            if (this.#takeQuestion()) this.clearLine();
            aborted();
          })
        : undefined;
      this.#question = {
        outerPrompt: this._prompt,
        fail,
        answer(line) {
          listener?.[Symbol.dispose]();
          answer(line);
        },
      };
      this.setPrompt(query);
    }
    this.prompt();
  }

  /** @param {string} keys What the user pressed to give up. */
  abandon(keys) {
    this.close();
    this.#question?.fail?.(new errors.AbortError(`Aborted with ${keys}`));
  }

  /**
   * @param {string} text
   * @param {(error: unknown, result?: [choices: string[], typed: string]) => void} callback
   */
  findCompletions(text, callback) {
    if (this.completer?.length === 2) this.completer(text, callback);
    else callback(null, this.completer?.(text));
  }

  /** @param {string} line */
  _onLine(line) {
    const question = this.#takeQuestion();
    if (question) question.answer(line);
    else this.emit("line", line);
  }

  /** @param {string | Uint8Array | undefined} chunk */
  _normalWrite(chunk) {
    let text = chunk === undefined ? "" : this.#decoder.write(chunk);
    if (text === "") return;
    if (text[0] === "\n" && this.#returnedAt !== undefined && loop.now() - this.#returnedAt <= this.crlfDelay) text = text.slice(1);
    this.#returnedAt = text.endsWith("\r") ? loop.now() : undefined;
    const lines = text.split(lineEnd);
    lines[0] = this.#partial + lines[0];
    this.#partial = lines.pop() ?? "";
    for (const line of lines) this._onLine(line);
  }

  /**
   * @param {unknown} text
   * @param {Key | null} [key]
   */
  _ttyWrite(text, key) {
    if (this.#isDumb) this.#editor?.pressPlainly(text, key ?? {});
    else this.#editor?.press(text, key ?? {});
  }

  /** @param {string} text */
  _writeToOutput(text) {
    errors.validateString(text, "stringToWrite");
    this.output?.write(text);
  }

  /** @param {boolean} mode */
  _setRawMode(mode) {
    const wasRaw = this.input.isRaw;
    this.input.setRawMode?.(mode);
    return wasRaw;
  }

  _refreshLine() {
    screen().redraw(this);
  }

  /** @param {number} distance */
  _moveCursor(distance) {
    screen().moveBy(this, distance);
  }

  /** @param {string} text */
  _insertString(text) {
    screen().insert(this, text);
  }

  _getCursorPos() {
    return this.getCursorPos();
  }

  /** @param {string} text */
  _getDisplayPos(text) {
    return screen().positionAfter(this, text);
  }

  #takeQuestion() {
    const question = this.#question;
    this.#question = undefined;
    if (question) this.setPrompt(question.outerPrompt);
    return question;
  }

  /**
   * Listens until the interface closes.
   * @param {any} source
   * @param {string} name
   * @param {(...args: any[]) => void} listener
   */
  #listen(source, name, listener) {
    source.on(name, listener);
    this.#removers.push(() => source.removeListener(name, listener));
    if (this.#removers.length === 1) this.once("close", () => this.#removers.forEach((remove) => remove()));
  }

  /** @type {(() => void)[]} */
  #removers = [];

  #startEditing() {
    this.#editor = new (require("./editor.js").Editor)(this);
    this.#isDumb = /** @type {any} */ (require("../process")).env.TERM === "dumb";
    require("./keys.js").emitKeypressEvents(this.input, this);
    this.#listen(this.input, "keypress", (text, key) => this._ttyWrite(text, key));
    if (this.output) this.#listen(this.output, "resize", () => this._refreshLine());
    this._setRawMode(true);
  }
}

exports.BaseInterface = BaseInterface;
