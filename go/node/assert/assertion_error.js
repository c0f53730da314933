// https://nodejs.org/api/assert.html#class-assertassertionerror
"use strict";

/**
 * @typedef {object} Details
 * @property {unknown} [message]
 * @property {unknown} [actual]
 * @property {unknown} [expected]
 * @property {string} [operator]
 * @property {Function} [stackStartFn]
 * @property {Function} [stackStartFunction]
 * @property {"simple" | "full"} [diff]
 */

/** @param {string} text */
function shorten(text) {
  const lines = text.split("\n", 11);
  if (lines.length > 10) return `${lines.slice(0, 10).join("\n")}\n...`;
  return text.length > 512 ? `${text.slice(512)}...` : text;
}

class AssertionError extends Error {
  /** @param {Details} options */
  constructor(options) {
    require("../errors").validateObject(options, "options");
    const { message, actual, expected, operator, diff = "simple" } = options;
    super(require("./messages.js").composeMessage(actual, expected, operator, message, diff === "full"));
    this.generatedMessage = !message;
    // The code is in the first line of the stack, but not in the name.
    Object.defineProperty(this, "name", { value: "AssertionError [ERR_ASSERTION]", writable: true, configurable: true });
    this.code = "ERR_ASSERTION";
    this.actual = actual;
    this.expected = expected;
    this.operator = operator;
    this.diff = diff;
    Error.captureStackTrace(this, options.stackStartFn ?? options.stackStartFunction ?? new.target);
    void this.stack;
    this.name = "AssertionError";
  }

  toString() {
    return `${this.name} [${this.code}]: ${this.message}`;
  }

  /**
   * The message has shown the two values, so they are only named.
   * @param {number} _depth
   * @param {object} options
   */
  [Symbol.for("nodejs.util.inspect.custom")](_depth, options) {
    const { actual, expected } = this;
    if (typeof actual === "string") this.actual = shorten(actual);
    if (typeof expected === "string") this.expected = shorten(expected);
    try {
      return require("../../web/console/inspect.js").inspect(this, { ...options, customInspect: false, depth: 0 });
    } finally {
      Object.assign(this, { actual, expected });
    }
  }
}

exports.AssertionError = AssertionError;
