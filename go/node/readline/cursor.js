// Moving the cursor of a terminal, and clearing it.
"use strict";

const loop = require("../../builtin/loop");
const { ERR_INVALID_ARG_VALUE, codedError, validateFunction } = require("../errors");

/** @typedef {(error?: Error | null) => void} Callback */

/** The control sequences of ECMA-48. */
const sequences = {
  /** @type {(x: number, y?: number | null) => string} */
  cursorTo: (x, y) => (typeof y === "number" ? `\x1b[${y + 1};${x + 1}H` : `\x1b[${x + 1}G`),
  /** @type {(dx: number, dy: number) => string} */
  moveCursor: (dx, dy) => (dx < 0 ? `\x1b[${-dx}D` : dx > 0 ? `\x1b[${dx}C` : "") + (dy < 0 ? `\x1b[${-dy}A` : dy > 0 ? `\x1b[${dy}B` : ""),
  /** @param {number} direction */
  clearLine: (direction) => `\x1b[${direction < 0 ? 1 : direction > 0 ? 0 : 2}K`,
  clearScreenDown: () => "\x1b[0J",
};

/** @type {(stream: any, text: string, callback: Callback | undefined) => boolean} */
function send(stream, text, callback) {
  if (callback !== undefined) validateFunction(callback, "callback");
  if (stream !== undefined && stream !== null && text !== "") return stream.write(text, callback);
  if (callback) loop.nextTick(() => callback(null));
  return true;
}

/** @type {(stream: any, x: number, y?: any, callback?: Callback) => boolean} */
function cursorTo(stream, x, y, callback) {
  if (typeof y === "function") [y, callback] = [undefined, y];
  if (Number.isNaN(x)) throw ERR_INVALID_ARG_VALUE("x", x);
  if (Number.isNaN(y)) throw ERR_INVALID_ARG_VALUE("y", y);
  if (stream && typeof x !== "number" && typeof y === "number") {
    throw codedError(TypeError, "ERR_INVALID_CURSOR_POS", "Cannot set cursor row without setting its column");
  }
  return send(stream, typeof x === "number" ? sequences.cursorTo(x, y) : "", callback);
}

exports.sequences = sequences;
exports.cursorTo = cursorTo;
/** @type {(stream: any, dx: number, dy: number, callback?: Callback) => boolean} */
exports.moveCursor = (stream, dx, dy, callback) => send(stream, sequences.moveCursor(dx, dy), callback);
/** @type {(stream: any, direction: number, callback?: Callback) => boolean} */
exports.clearLine = (stream, direction, callback) => send(stream, sequences.clearLine(direction), callback);
/** @type {(stream: any, callback?: Callback) => boolean} */
exports.clearScreenDown = (stream, callback) => send(stream, sequences.clearScreenDown(), callback);
