// node:timers/promises.
"use strict";

const errors = require("../errors");
const { setTimeout: startTimeout, setImmediate: startImmediate, setInterval: startInterval } = require("./index.js");

/** @typedef {{ signal?: any, ref?: boolean }} Options */

/** @type {(options: Options, delay?: unknown) => Options} */
function readOptions(options, delay) {
  if (delay !== undefined) errors.validateNumber(delay, "delay");
  errors.validateObject(options, "options");
  const { signal, ref = true } = options;
  if (signal !== undefined) errors.validateAbortSignal(signal, "options.signal");
  errors.validateBoolean(ref, "options.ref");
  if (signal?.aborted) throw aborted(signal);
  return { signal, ref };
}

const aborted = (/** @type {any} */ signal) => new errors.AbortError(undefined, { cause: signal.reason });

/** @type {(signal: any, listener: () => void) => Disposable | undefined} */
const onAbort = (signal, listener) => signal && require("../events").addAbortListener(signal, listener);

/**
 * @template T
 * @param {(callback: () => void) => Disposable & { unref(): unknown }} start
 * @param {T} value
 * @param {Options} options
 * @param {unknown} [delay]
 * @returns {Promise<T>}
 */
function wait(start, value, options, delay) {
  return new Promise((resolve, reject) => {
    const { signal, ref } = readOptions(options, delay);
    const timer = start(() => {
      listening?.[Symbol.dispose]();
      resolve(value);
    });
    if (!ref) timer.unref();
    const listening = onAbort(signal, () => {
      timer[Symbol.dispose]();
      reject(aborted(signal));
    });
  });
}

/** @type {<T>(delay?: number, value?: T, options?: Options) => Promise<T | undefined>} */
function setTimeout(delay, value, options = {}) {
  return wait((callback) => startTimeout(callback, delay), value, options, delay);
}

/** @type {<T>(value?: T, options?: Options) => Promise<T | undefined>} */
function setImmediate(value, options = {}) {
  return wait(startImmediate, value, options);
}

/**
 * @template T
 * @param {number} [delay]
 * @param {T} [value]
 * @param {Options} [options]
 */
async function* setInterval(delay, value, options = {}) {
  const { signal, ref } = readOptions(options, delay);
  let owed = 0;
  let wake = () => {};
  const timer = startInterval(() => {
    owed++;
    wake();
  }, delay);
  if (!ref) timer.unref();
  const listening = onAbort(signal, () => {
    timer.close();
    wake();
  });
  try {
    while (owed > 0 || !signal?.aborted) {
      if (owed === 0) await new Promise((resolve) => (wake = () => resolve(undefined)));
      for (; owed > 0; owed--) yield value;
    }
    throw aborted(signal);
  } finally {
    timer.close();
    listening?.[Symbol.dispose]();
  }
}

class Scheduler {
  constructor() {
    throw errors.ERR_ILLEGAL_CONSTRUCTOR();
  }

  yield() {
    if (this !== scheduler) throw errors.ERR_INVALID_THIS("Scheduler");
    return setImmediate();
  }

  /** @type {(delay?: number, options?: Options) => Promise<void>} */
  wait(delay, options) {
    if (this !== scheduler) throw errors.ERR_INVALID_THIS("Scheduler");
    return setTimeout(delay, undefined, options);
  }
}

/** @type {Scheduler} */
const scheduler = Object.create(Scheduler.prototype);

module.exports = { setTimeout, setImmediate, setInterval, scheduler };
