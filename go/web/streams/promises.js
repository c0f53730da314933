// What the standard does with promises, without making those that nobody would see.
"use strict";

const { isObject, typeError } = require("../webidl");

const fulfilled = Promise.resolve();

function ignore() {}

/**
 * Something that waits for an outcome. `Promise.withResolvers()` is one.
 * @typedef {{ resolve(value?: any): void, reject(reason: any): void }} Waiter
 */

/** A promise for nothing, which is made when first asked for and whose rejection counts as handled. */
class Outcome {
  /** @type {"pending" | "fulfilled" | "rejected"} */
  state = "pending";
  /** @type {any} */
  #reason;
  /** @type {PromiseWithResolvers<void> | undefined} */
  #made;

  get promise() {
    if (this.#made === undefined) {
      this.#made = Promise.withResolvers();
      this.#settle(this.#made);
    }
    return this.#made.promise;
  }

  resolve() {
    if (this.state === "pending") {
      this.state = "fulfilled";
      if (this.#made !== undefined) this.#made.resolve();
    }
    return this;
  }

  /** @param {any} reason */
  reject(reason) {
    if (this.state === "pending") {
      this.state = "rejected";
      this.#reason = reason;
      if (this.#made !== undefined) this.#settle(this.#made);
    }
    return this;
  }

  /**
   * Gives this outcome rejected, or a new one if this has settled.
   * @param {any} reason
   */
  rejectedAgain(reason) {
    return (this.state === "pending" ? this : new Outcome()).reject(reason);
  }

  /** @param {PromiseWithResolvers<void>} made */
  #settle(made) {
    if (this.state === "fulfilled") {
      made.resolve();
    } else if (this.state === "rejected") {
      made.promise.then(undefined, ignore);
      made.reject(this.#reason);
    }
  }
}

/**
 * Reacts to what an algorithm returned, as to a promise resolved with it.
 * @param {unknown} result
 * @param {(value: any) => any} onFulfilled is given the value only if the result is an object
 * @param {(reason: any) => any} [onRejected]
 * @returns {Promise<any>}
 */
function upon(result, onFulfilled, onRejected) {
  return (result !== undefined && isObject(result) ? Promise.resolve(result) : fulfilled).then(onFulfilled, onRejected);
}

/**
 * https://webidl.spec.whatwg.org/#a-promise-resolved-with, which never gives the value itself.
 * @param {unknown} value
 * @returns {Promise<any>}
 */
function resolvedWith(value) {
  return isObject(value) ? new Promise((resolve) => resolve(value)) : fulfilled;
}

/** @param {unknown} reason */
function rejectedWith(reason) {
  return Promise.reject(reason);
}

/** @param {() => void} callback */
function soon(callback) {
  fulfilled.then(callback);
}

/**
 * Makes an algorithm, which never throws, of a script's callback that is to return a promise.
 * @param {Function | undefined} callback
 * @param {unknown} receiver
 * @returns {(...args: any[]) => unknown}
 */
function algorithm(callback, receiver) {
  if (callback === undefined) return ignore;
  return (...args) => {
    try {
      return Reflect.apply(callback, receiver, args);
    } catch (error) {
      return Promise.reject(error);
    }
  };
}

/** @param {string} why */
function invalidState(why) {
  return typeError(`Invalid state: ${why}`, "ERR_INVALID_STATE");
}

exports.Outcome = Outcome;
exports.algorithm = algorithm;
exports.ignore = ignore;
exports.invalidState = invalidState;
exports.rejectedWith = rejectedWith;
exports.resolvedWith = resolvedWith;
exports.soon = soon;
exports.upon = upon;
