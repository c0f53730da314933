// Queuing strategies: https://streams.spec.whatwg.org/#qs
"use strict";

const webidl = require("../webidl");

/** @typedef {(chunk: any) => number} SizeAlgorithm gives a finite size that is not negative, or throws */

const QueuingStrategy = webidl.dictionary("QueuingStrategy", { highWaterMark: webidl.unrestrictedDouble, size: webidl.callback });
const QueuingStrategyInit = webidl.dictionary("QueuingStrategyInit", {
  highWaterMark: { type: webidl.unrestrictedDouble, required: true },
});

const byteLength = { size: (/** @type {any} */ chunk) => chunk.byteLength }.size;
const one = { size: () => 1 }.size;

/** @param {string} message */
function outOfRange(message) {
  return Object.assign(new RangeError(message), { code: "ERR_INVALID_ARG_VALUE" });
}

/**
 * @param {{ highWaterMark?: number }} strategy
 * @param {number} otherwise
 */
function extractHighWaterMark({ highWaterMark }, otherwise) {
  if (highWaterMark === undefined) return otherwise;
  if (!(highWaterMark >= 0)) throw outOfRange(`The highWaterMark must be zero or more, but is ${highWaterMark}`);
  return highWaterMark;
}

/**
 * @param {{ size?: (chunk: any) => any }} strategy
 * @returns {SizeAlgorithm | undefined} nothing if every chunk counts as one
 */
function extractSizeAlgorithm({ size }) {
  if (size === undefined || size === one) return undefined;
  return (chunk) => {
    const result = +size(chunk);
    if (!(result >= 0 && result < Infinity)) throw outOfRange(`The size of a chunk must be finite and zero or more, but is ${result}`);
    return result;
  };
}

class ByteLengthQueuingStrategy {
  /** @type {number} */
  #highWaterMark;

  /** @param {any} init */
  constructor(init) {
    this.#highWaterMark = QueuingStrategyInit(init).highWaterMark;
  }

  get highWaterMark() {
    return this.#highWaterMark;
  }

  get size() {
    if (!(#highWaterMark in this)) throw webidl.invalidThis("ByteLengthQueuingStrategy");
    return byteLength;
  }
}
webidl.defineInterface(ByteLengthQueuingStrategy, { inspect: ["highWaterMark"] });

class CountQueuingStrategy {
  /** @type {number} */
  #highWaterMark;

  /** @param {any} init */
  constructor(init) {
    this.#highWaterMark = QueuingStrategyInit(init).highWaterMark;
  }

  get highWaterMark() {
    return this.#highWaterMark;
  }

  get size() {
    if (!(#highWaterMark in this)) throw webidl.invalidThis("CountQueuingStrategy");
    return one;
  }
}
webidl.defineInterface(CountQueuingStrategy, { inspect: ["highWaterMark"] });

exports.ByteLengthQueuingStrategy = ByteLengthQueuingStrategy;
exports.CountQueuingStrategy = CountQueuingStrategy;
exports.QueuingStrategy = QueuingStrategy;
exports.extractHighWaterMark = extractHighWaterMark;
exports.extractSizeAlgorithm = extractSizeAlgorithm;
exports.outOfRange = outOfRange;
