// The streams of a terminal.
"use strict";

const loop = require("../../builtin/loop");
const errors = require("../errors");
const { Input } = require("../process/input.js");
const native = require("../process/native");
const { Output } = require("../process/output.js");
const { getColorDepth, hasColors } = require("./colors.js");

/** @returns {any} */
const readline = () => require("../readline");

/** @type {(fd: number, allowed: number[]) => void} */
function validateDescriptor(fd, allowed) {
  if (!Number.isInteger(fd) || fd < 0) throw errors.codedError(RangeError, "ERR_INVALID_FD", `"fd" must be a positive integer: ${fd}`);
  if (!allowed.includes(fd))
    throw errors.codedError(Error, "ERR_TTY_INIT_FAILED", `TTY initialization failed: ${fd} is not a standard stream`);
}

class ReadStream extends Input {
  /** @type {number | undefined} */
  #rawMode;
  isRaw = false;
  isTTY = true;

  /** @param {number} fd */
  constructor(fd) {
    validateDescriptor(fd, [0]);
    super();
  }

  /** @param {unknown} mode */
  setRawMode(mode) {
    try {
      if (mode) this.#rawMode ??= native.enterRawMode();
    } catch (error) {
      this.emit("error", errors.errnoError(error, "setRawMode"));
      return this;
    }
    if (!mode && this.#rawMode !== undefined) {
      loop.release(this.#rawMode);
      this.#rawMode = undefined;
    }
    this.isRaw = Boolean(mode);
    return this;
  }
}

class WriteStream extends Output {
  /** @param {1 | 2} fd */
  constructor(fd) {
    validateDescriptor(fd, [1, 2]);
    super(fd);
    const [columns, rows] = native.terminalSize(fd);
    this.columns = columns;
    this.rows = rows;
  }

  getWindowSize() {
    return [this.columns, this.rows];
  }

  /** @type {(direction: number, callback?: Function) => boolean} */
  clearLine(direction, callback) {
    return readline().clearLine(this, direction, callback);
  }

  /** @param {Function} [callback] */
  clearScreenDown(callback) {
    return readline().clearScreenDown(this, callback);
  }

  /** @type {(x: number, y?: number, callback?: Function) => boolean} */
  cursorTo(x, y, callback) {
    return readline().cursorTo(this, x, y, callback);
  }

  /** @type {(dx: number, dy: number, callback?: Function) => boolean} */
  moveCursor(dx, dy, callback) {
    return readline().moveCursor(this, dx, dy, callback);
  }
}
Object.assign(WriteStream.prototype, { isTTY: true, getColorDepth, hasColors });

exports.ReadStream = errors.callable(ReadStream);
exports.WriteStream = errors.callable(WriteStream);
