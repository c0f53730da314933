// node:readline/promises
"use strict";

const loop = require("../../builtin/loop");
const { ERR_INVALID_ARG_TYPE, validateBoolean, validateInteger } = require("../errors");
const { BaseInterface } = require("./base.js");
const { sequences } = require("./cursor.js");

class Interface extends BaseInterface {
  /**
   * @param {string} query
   * @param {{ signal?: unknown }} [options]
   * @returns {Promise<string>}
   */
  question(query, options) {
    return new Promise((resolve, reject) => this.ask(query, options?.signal, resolve, reject));
  }

  /**
   * @param {string} text
   * @param {(error: unknown, result?: any) => void} callback
   */
  findCompletions(text, callback) {
    Promise.try(() => this.completer?.(text)).then((result) => callback(null, result), callback);
  }
}

/** Movements of the cursor that are written together. */
class Readline {
  #pending = "";
  #stream;
  #autoCommit;

  /**
   * @param {any} stream
   * @param {{ autoCommit?: boolean }} [options]
   */
  constructor(stream, options) {
    if (typeof stream?.write !== "function" || stream.writable === false) throw ERR_INVALID_ARG_TYPE("stream", "Writable", stream);
    this.#stream = stream;
    this.#autoCommit = options?.autoCommit ?? false;
    validateBoolean(this.#autoCommit, "options.autoCommit");
  }

  /**
   * @param {number} x
   * @param {number | null} [y]
   */
  cursorTo(x, y) {
    validateInteger(x, "x");
    validateInteger(y ?? 0, "y");
    return this.#add(sequences.cursorTo(x, y));
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  moveCursor(dx, dy) {
    if (!dx && !dy) return this;
    validateInteger(dx, "dx");
    validateInteger(dy, "dy");
    return this.#add(sequences.moveCursor(dx, dy));
  }

  /** @param {number} direction */
  clearLine(direction) {
    validateInteger(direction, "dir", -1, 1);
    return this.#add(sequences.clearLine(direction));
  }

  clearScreenDown() {
    return this.#add(sequences.clearScreenDown());
  }

  commit() {
    return new Promise((resolve) => {
      this.#stream.write(this.#pending, resolve);
      this.#pending = "";
    });
  }

  rollback() {
    this.#pending = "";
    return this;
  }

  /** @param {string} sequence */
  #add(sequence) {
    if (this.#autoCommit) loop.nextTick(() => this.#stream.write(sequence));
    else this.#pending += sequence;
    return this;
  }
}

exports.Interface = Interface;
exports.Readline = Readline;
/** @param {any[]} args */
exports.createInterface = (...args) => new Interface(...args);
