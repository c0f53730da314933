// node:readline
"use strict";

const { callable, defineLazily } = require("../errors");
const { BaseInterface } = require("./base.js");
const { clearLine, clearScreenDown, cursorTo, moveCursor } = require("./cursor.js");

class Interface extends BaseInterface {
  /**
   * @param {string} query
   * @param {any} options Or the callback.
   * @param {(answer: string) => void} [callback]
   */
  question(query, options, callback) {
    const answer = typeof options === "function" ? options : callback;
    if (typeof answer === "function") this.ask(query, options?.signal, answer);
  }
}

Object.assign(Interface.prototype.question, {
  /** @type {(this: Interface, query: string, options?: any) => Promise<string>} */
  [Symbol.for("nodejs.util.promisify.custom")]: function question(query, options) {
    return new Promise((resolve, reject) => this.ask(query, options?.signal, resolve, reject));
  },
});

const readline = {
  Interface: callable(Interface),
  /** @param {any[]} args */
  createInterface: (...args) => new Interface(...args),
  /** @type {(stream: unknown, owner?: object) => void} */
  emitKeypressEvents: (stream, owner) => require("./keys.js").emitKeypressEvents(stream, owner),
  clearLine,
  clearScreenDown,
  cursorTo,
  moveCursor,
};
defineLazily(readline, { promises: () => require("./promises.js") });

module.exports = readline;
