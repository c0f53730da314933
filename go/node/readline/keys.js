// Turns what a terminal sends into keypress events. The sequences are those of xterm, rxvt, PuTTY and the Linux console.
"use strict";

const loop = require("../../builtin/loop");
const { StringDecoder } = require("../stringdecoder");

/** @typedef {{ sequence?: string, name?: string, ctrl?: boolean, meta?: boolean, shift?: boolean, code?: string }} Key */

const escape = "\x1b";

/** @type {Record<string, string | undefined>} By the letter that ends a sequence. */
const lettered = { A: "up", B: "down", C: "right", D: "left", E: "clear", F: "end", H: "home", P: "f1", Q: "f2", R: "f3", S: "f4" };

/** @type {Record<string, string | undefined>} By the number before the sign that ends a sequence. */
const numbered = {
  1: "home",
  2: "insert",
  3: "delete",
  4: "end",
  5: "pageup",
  6: "pagedown",
  7: "home",
  8: "end",
  200: "paste-start",
  201: "paste-end",
};
[11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24].forEach((number, i) => (numbered[number] = `f${i + 1}`));

/** @type {Record<string, string | undefined>} */
const controls = { "\r": "return", "\n": "enter", "\t": "tab", "\b": "backspace", "\x7f": "backspace", " ": "space", [escape]: "escape" };

/** What may follow an escape and still be the start of a longer sequence. */
const unfinished = /^(?:O\d?|\[\[?\d{0,3}(?:;\d?)?)?$/;

/** @type {(body: string) => Key} For what follows the escape, from "[" or "O" on. */
function functionKey(body) {
  const [, start, number = "", modifiers, end = ""] = /^(O|\[\[?)(\d+)?(?:;(\d))?([^])?$/.exec(body) ?? [];
  const isLetter = /^[A-Za-z]$/.test(end) && number.length < 2;
  const code = isLetter ? start + end : /[~^$]/.test(end) ? start + number + end : body;
  const bits = Number(modifiers ?? ((isLetter && number) || 1)) - 1;
  const key = { name: "undefined", ctrl: (bits & 4) !== 0, meta: (bits & 10) !== 0, shift: (bits & 1) !== 0, code };
  if (!isLetter)
    return {
      ...key,
      name: (/[~^$]/.test(end) && numbered[number]) || key.name,
      ctrl: key.ctrl || end === "^",
      shift: key.shift || end === "$",
    };
  if (start === "[[") return { ...key, name: "ABCDE".includes(end) ? `f${"ABCDE".indexOf(end) + 1}` : key.name };
  if (code === "[Z") return { ...key, name: "tab", shift: true };
  if ("abcde".includes(end)) return { ...key, name: lettered[end.toUpperCase()], [start === "O" ? "ctrl" : "shift"]: true };
  return { ...key, name: lettered[end] ?? key.name };
}

/** @type {(sequence: string, body: string) => Key} The body is the sequence without its leading escapes. */
function keyOf(sequence, body) {
  const meta = body !== sequence;
  const key = { sequence, name: controls[body || escape], ctrl: false, meta, shift: false };
  if (meta && body.length > 1 && "O[".includes(body[0])) return { ...key, ...functionKey(body) };
  if (key.name !== undefined) return key;
  if (!meta && body <= "\x1a") return { ...key, name: String.fromCharCode(body.charCodeAt(0) + 96), ctrl: true };
  return /^[0-9A-Za-z]$/.test(body) ? { ...key, name: body.toLowerCase(), shift: /[A-Z]/.test(body) } : key;
}

/** @type {WeakSet<object>} */
const decoding = new WeakSet();

/**
 * https://nodejs.org/api/readline.html#readlineemitkeypresseventsstream-interface
 * @param {any} stream
 * @param {{ escapeCodeTimeout?: number, isCompletionEnabled?: boolean }} [owner]
 */
function emitKeypressEvents(stream, owner = {}) {
  if (decoding.has(stream)) return;
  decoding.add(stream);
  const decoder = new StringDecoder("utf8");
  let held = "";
  /** @type {import("../../builtin/loop").Pending | undefined} */
  let timer;

  /** @param {string} character Empty when the wait after an escape is over. */
  function feed(character) {
    const sequence = held + character;
    const body = sequence.slice(sequence[0] !== escape ? 0 : sequence[1] !== escape ? 1 : 2);
    held = character !== "" && body !== sequence && unfinished.test(body) ? sequence : "";
    if (held === "" && sequence !== "") stream.emit("keypress", body === sequence ? sequence : undefined, keyOf(sequence, body));
  }

  /** @param {string | Uint8Array} chunk */
  function onData(chunk) {
    if (stream.listenerCount("keypress") === 0) {
      stream.removeListener("data", onData);
      stream.on("newListener", onNewListener);
      return;
    }
    const characters = [...decoder.write(chunk)];
    if (characters.length > 0) timer?.cancel();
    characters.forEach((character, i) => {
      // A tab in the midst of pasted text is only a tab.
      owner.isCompletionEnabled = i === characters.length - 1;
      feed(character);
    });
    if (characters.length > 0 && held.endsWith(escape)) timer = loop.setTimer(owner.escapeCodeTimeout ?? 500, () => feed(""));
  }

  /** @param {string} name */
  function onNewListener(name) {
    if (name !== "keypress") return;
    stream.on("data", onData);
    stream.removeListener("newListener", onNewListener);
  }

  if (stream.listenerCount("keypress") > 0) stream.on("data", onData);
  else stream.on("newListener", onNewListener);
}

exports.emitKeypressEvents = emitKeypressEvents;
