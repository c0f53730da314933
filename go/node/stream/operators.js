// The methods of Readable that resemble those of iterators. Each takes the stream first.
"use strict";

const { abortError, onAbort } = require("./abort.js");
const errors = require("./errors.js");
const { finished } = require("./finished.js");
const { Readable } = require("./readable.js");

/** @typedef {(stream: any, callback: any, options?: any) => any} Operator */

/** What a mapping gives for a chunk that is to be left out. */
const omitted = Symbol("omitted");

/** @param {any} options */
function signalOf(options) {
  if (options != null) errors.validateObject(options, "options");
  const signal = options?.signal ?? undefined;
  errors.validateAbortSignal(signal, "options.signal");
  return signal;
}

/** @param {any} signal */
function throwIfAborted(signal) {
  if (signal?.aborted) throw abortError(signal);
}

/**
 * A signal for the callbacks, which follows the caller's.
 * @param {any} outer
 */
function innerSignal(outer) {
  const controller = new (require("../../web/dom/abort.js").AbortController)();
  const abort = () => controller.abort(outer?.reason);
  if (outer?.aborted) abort();
  const unfollow = outer ? onAbort(outer, abort) : undefined;
  return {
    signal: controller.signal,
    end() {
      unfollow?.();
      abort();
    },
  };
}

/** A place where one task sleeps until another has news. */
class Bell {
  /** @type {((value?: unknown) => void) | undefined} */
  #sleeper;

  wait() {
    return new Promise((resolve) => (this.#sleeper = resolve));
  }

  ring() {
    this.#sleeper?.();
    this.#sleeper = undefined;
  }
}

/**
 * Maps several chunks at a time, and gives the results in order.
 * @param {any} stream
 * @param {Function} mapper
 * @param {any} outerSignal
 * @param {number} concurrency How many calls may run.
 * @param {number} capacity How many results may run or wait.
 */
async function* mapInOrder(stream, mapper, outerSignal, concurrency, capacity) {
  const { signal, end } = innerSignal(outerSignal);
  /** @type {Promise<any>[]} */
  const results = [];
  const produced = new Bell();
  const consumed = new Bell();
  let running = 0;
  let stopped = false;
  let exhausted = false;
  const hasRoom = () => running < concurrency && results.length < capacity;
  const wakeProducer = () => (stopped || hasRoom()) && consumed.ring();
  /** @param {boolean} failed */
  const settled = (failed) => {
    running--;
    stopped ||= failed;
    wakeProducer();
  };
  /** @param {Promise<any>} result */
  const enqueue = (result) => {
    running++;
    result.then(
      () => settled(false),
      () => settled(true),
    );
    results.push(result);
    produced.ring();
  };

  const produce = async () => {
    try {
      for await (const chunk of stream) {
        if (stopped) break;
        throwIfAborted(signal);
        const result = mapper(chunk, { signal });
        if (result === omitted) continue;
        enqueue(Promise.resolve(result));
        if (!stopped && !hasRoom()) await consumed.wait();
      }
    } catch (error) {
      enqueue(Promise.reject(error));
    }
    exhausted = true;
    produced.ring();
  };

  produce();
  try {
    while (results.length > 0 || !exhausted) {
      if (results.length === 0) {
        await produced.wait();
        continue;
      }
      const value = await results[0];
      throwIfAborted(signal);
      if (value !== omitted) yield value;
      results.shift();
      wakeProducer();
    }
  } finally {
    stopped = true;
    wakeProducer();
    end();
  }
}

/** @type {Operator} */
function mapped(stream, mapper, options) {
  errors.validateFunction(mapper, "fn");
  const signal = signalOf(options);
  const concurrency = Math.floor(options?.concurrency ?? 1);
  const highWaterMark = Math.floor(options?.highWaterMark ?? concurrency - 1);
  errors.validateInteger(concurrency, "options.concurrency", 1);
  errors.validateInteger(highWaterMark, "options.highWaterMark", 0);
  return mapInOrder(stream, mapper, signal, concurrency, concurrency + highWaterMark);
}

/** @type {Operator} */
function filtered(stream, test, options) {
  errors.validateFunction(test, "fn");
  return mapped(
    stream,
    async (/** @type {any} */ chunk, /** @type {any} */ context) => ((await test(chunk, context)) ? chunk : omitted),
    options,
  );
}

/**
 * The chunks from one position up to another.
 * @param {any} stream
 * @param {any} count
 * @param {any} options
 * @param {boolean} keepsStart Whether the count is of chunks to keep, or of chunks to skip.
 */
function sliced(stream, count, options, keepsStart) {
  const signal = signalOf(options);
  const number = Number(count) || 0;
  if (number < 0) throw errors.ERR_OUT_OF_RANGE("number", ">= 0", number);
  const [from, to] = keepsStart ? [0, number] : [number, Infinity];
  async function* slice() {
    throwIfAborted(signal);
    let position = 0;
    for await (const chunk of stream) {
      throwIfAborted(signal);
      if (position >= from && position < to) yield chunk;
      if (++position >= to) return;
    }
  }
  return Readable.from(slice());
}

/** @type {Operator} */
exports.map = (stream, mapper, options) => Readable.from(mapped(stream, mapper, options));

/** @type {Operator} */
exports.filter = (stream, test, options) => Readable.from(filtered(stream, test, options));

/** @type {Operator} */
exports.drop = (stream, count, options) => sliced(stream, count, options, false);

/** @type {Operator} */
exports.take = (stream, count, options) => sliced(stream, count, options, true);

/** @type {Operator} */
exports.flatMap = (stream, mapper, options) => {
  const groups = mapped(stream, mapper, options);
  async function* flatten() {
    for await (const group of groups) yield* group;
  }
  return Readable.from(flatten());
};

/** @type {Operator} */
exports.find = async (stream, test, options) => {
  for await (const chunk of filtered(stream, test, options)) return chunk;
  return undefined;
};

/** @type {Operator} */
exports.some = async (stream, test, options) => {
  for await (const _ of filtered(stream, test, options)) return true;
  return false;
};

/** @type {Operator} */
exports.every = async (stream, test, options) => {
  errors.validateFunction(test, "fn");
  return !(await exports.some(stream, async (/** @type {any[]} */ ...args) => !(await test(...args)), options));
};

/** @type {Operator} */
exports.forEach = async (stream, visit, options) => {
  errors.validateFunction(visit, "fn");
  await exports.some(stream, async (/** @type {any[]} */ ...args) => void (await visit(...args)), options);
};

/** @type {(stream: any, options?: any) => Promise<any[]>} */
exports.toArray = async (stream, options) => {
  const signal = signalOf(options);
  const chunks = [];
  for await (const chunk of stream) {
    throwIfAborted(signal);
    chunks.push(chunk);
  }
  return chunks;
};

/** @type {(stream: any, reducer: any, ...rest: any[]) => Promise<any>} */
exports.reduce = async (stream, reducer, ...rest) => {
  errors.validateFunction(reducer, "reducer");
  const outerSignal = signalOf(rest[1]);
  if (outerSignal?.aborted) {
    const error = abortError(outerSignal);
    await new Promise((resolve) => finished(stream.destroy(error), resolve));
    throw error;
  }
  const { signal, end } = innerSignal(outerSignal);
  let started = rest.length > 0;
  let total = rest[0];
  try {
    for await (const chunk of stream) {
      throwIfAborted(outerSignal);
      total = started ? await reducer(total, chunk, { signal }) : chunk;
      started = true;
    }
  } finally {
    end();
  }
  if (!started) throw errors.codedError(TypeError, "ERR_MISSING_ARGS", "Reduce of an empty stream requires an initial value");
  return total;
};

exports.Bell = Bell;
exports.signalOf = signalOf;
