// Waiting for events: once, on and addAbortListener of https://nodejs.org/api/events.html
"use strict";

const loop = require("../../builtin/loop");
const { AbortError, ERR_INVALID_ARG_TYPE, validateAbortSignal, validateFunction, validateInteger, validateObject } = require("../errors");

/** @typedef {() => void} Remover */

/** @type {(source: any, name: any, listener: (...args: any[]) => void, options?: object) => Remover} For an emitter or an event target. */
function listen(source, name, listener, options) {
  if (typeof source?.on === "function") {
    if (options === undefined) source.on(name, listener);
    else source.once(name, listener);
    return () => source.removeListener(name, listener);
  }
  if (typeof source?.addEventListener !== "function") throw ERR_INVALID_ARG_TYPE("emitter", "EventEmitter", source);
  source.addEventListener(name, listener, options);
  return () => source.removeEventListener(name, listener);
}

/** Options for a listener that runs once, even if an earlier one stops the event. */
const unstoppable = () => ({ once: true, [require("../../web/dom/event_target.js").resistStopPropagation]: true });

/** @type {(signal: any, listener: (event?: any) => void) => { [Symbol.dispose](): void }} */
function addAbortListener(signal, listener) {
  if (signal === undefined) throw ERR_INVALID_ARG_TYPE("signal", "AbortSignal", signal);
  validateAbortSignal(signal, "signal");
  validateFunction(listener, "listener");
  if (signal.aborted) loop.queueMicrotask(() => listener());
  else signal.addEventListener("abort", listener, unstoppable());
  return { [Symbol.dispose]: () => signal.removeEventListener("abort", listener) };
}

/** @param {any} options */
function signalOf(options) {
  validateObject(options, "options");
  const { signal } = options;
  validateAbortSignal(signal, "options.signal");
  if (signal?.aborted) throw new AbortError(undefined, { cause: signal.reason });
  return signal;
}

/** @type {(source: any, name: string | symbol, options?: any) => Promise<any[]>} */
async function once(source, name, options = {}) {
  const signal = signalOf(options);
  return new Promise((resolve, reject) => {
    /** @type {Remover[]} */
    const removers = [];
    /** @type {(settle: (value: any) => void, value: unknown) => void} */
    const finish = (settle, value) => {
      for (const remove of removers) remove();
      settle(value);
    };
    removers.push(listen(source, name, (...args) => finish(resolve, args), typeof source?.on === "function" ? {} : unstoppable()));
    if (name !== "error" && typeof source.once === "function") removers.push(listen(source, "error", (error) => finish(reject, error), {}));
    if (signal)
      removers.push(addAbortListener(signal, () => finish(reject, new AbortError(undefined, { cause: signal.reason })))[Symbol.dispose]);
  });
}

const asyncIteratorPrototype = Object.getPrototypeOf(Object.getPrototypeOf(async function* () {}).prototype);

/**
 * @param {any} source
 * @param {string | symbol} name
 * @param {any} options
 * @param {(args: any[]) => any} toValue
 * @returns {AsyncIterableIterator<any>}
 */
function iterateEvents(source, name, options, toValue) {
  const signal = signalOf(options);
  const high = options.highWaterMark ?? options.highWatermark ?? Number.MAX_SAFE_INTEGER;
  const low = options.lowWaterMark ?? options.lowWatermark ?? 1;
  validateInteger(high, "options.highWaterMark", 1);
  validateInteger(low, "options.lowWaterMark", 1);

  /** @type {any[]} */
  const queued = [];
  /** @type {PromiseWithResolvers<IteratorResult<any>>[]} */
  const waiting = [];
  /** @type {{ error: unknown } | undefined} */
  let failure;
  let paused = false;
  let closed = false;

  /** @param {any[]} args */
  function receive(...args) {
    const value = toValue(args);
    if (waiting.length > 0) return waiting.shift()?.resolve({ value, done: false });
    if (queued.push(value) > high && !paused) {
      paused = true;
      source.pause();
    }
  }

  /** @returns {Promise<IteratorResult<any>>} */
  function close() {
    closed = true;
    for (const remove of removers.splice(0)) remove();
    for (const { resolve } of waiting.splice(0)) resolve({ value: undefined, done: true });
    return Promise.resolve({ value: undefined, done: true });
  }

  /** @param {unknown} error */
  function fail(error) {
    if (waiting.length > 0) waiting.shift()?.reject(error);
    else failure = { error };
    close();
  }

  const removers = [listen(source, name, receive)];
  if (name !== "error" && typeof source.on === "function") removers.push(listen(source, "error", fail));
  for (const closing of options.close ?? []) removers.push(listen(source, closing, close));
  if (signal) removers.push(addAbortListener(signal, () => fail(new AbortError(undefined, { cause: signal.reason })))[Symbol.dispose]);

  const iterator = {
    next() {
      if (queued.length > 0) {
        const value = queued.shift();
        if (paused && queued.length < low) {
          paused = false;
          if (!closed) source.resume();
        }
        return Promise.resolve({ value, done: false });
      }
      if (failure !== undefined) {
        const { error } = failure;
        failure = undefined;
        return Promise.reject(error);
      }
      if (closed) return close();
      waiting.push(Promise.withResolvers());
      return waiting[waiting.length - 1].promise;
    },
    return: () => close(),
    /** @param {unknown} error */
    throw(error) {
      if (!(error instanceof Error)) throw ERR_INVALID_ARG_TYPE("EventEmitter.AsyncIterator", "Error", error);
      fail(error);
    },
    [Symbol.for("nodejs.watermarkData")]: {
      get size() {
        return queued.length;
      },
      get isPaused() {
        return paused;
      },
      low,
      high,
    },
  };
  return Object.setPrototypeOf(iterator, asyncIteratorPrototype);
}

exports.addAbortListener = addAbortListener;
exports.once = once;
exports.iterateEvents = iterateEvents;
