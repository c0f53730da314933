// Between readable streams and async iterators, both ways.
"use strict";

const { invalidThis, isObject, typeError } = require("../webidl");
const { upon } = require("./promises.js");
const { Reader, createReadable } = require("./readable.js");

const name = "ReadableStream AsyncIterator";

/**
 * https://streams.spec.whatwg.org/#rs-asynciterator within
 * https://webidl.spec.whatwg.org/#js-asynchronous-iterator-prototype-object
 */
class StreamIterator {
  #reader;
  #preventCancel;
  #finished = false;
  /** @type {Promise<any> | null} */
  #ongoing = null;

  /**
   * @param {Reader} reader
   * @param {boolean} preventCancel
   */
  constructor(reader, preventCancel) {
    this.#reader = reader;
    this.#preventCancel = preventCancel;
  }

  next() {
    if (!(#reader in Object(this))) return Promise.reject(invalidThis("ReadableStreamAsyncIterator"));
    return this.#inTurn(this.#next);
  }

  /** @param {unknown} value */
  return(value) {
    if (!(#reader in Object(this))) return Promise.reject(invalidThis("ReadableStreamAsyncIterator"));
    return this.#inTurn(() => this.#stop(value)).then(() => ({ value, done: true }));
  }

  /** @param {() => Promise<any>} steps */
  #inTurn(steps) {
    return (this.#ongoing = this.#ongoing === null ? steps() : this.#ongoing.then(steps, steps));
  }

  #next = () => {
    if (this.#finished) return Promise.resolve({ value: undefined, done: true });
    const reader = this.#reader;
    const { promise, resolve, reject } = Promise.withResolvers();
    reader.read({
      onChunk: resolve,
      onClose: () => {
        reader.release();
        resolve(endOfIteration);
      },
      onError(error) {
        reader.release();
        reject(error);
      },
    });
    return promise.then(this.#yielded, this.#failed);
  };

  #yielded = (/** @type {unknown} */ value) => {
    this.#ongoing = null;
    if (value !== endOfIteration) return { value, done: false };
    this.#finished = true;
    return { value: undefined, done: true };
  };

  #failed = (/** @type {unknown} */ error) => {
    this.#ongoing = null;
    this.#finished = true;
    throw error;
  };

  /** @param {unknown} reason */
  #stop(reason) {
    const wasFinished = this.#finished;
    this.#finished = true;
    if (wasFinished || this.#reader.released) return Promise.resolve();
    const result = this.#preventCancel ? Promise.resolve() : this.#reader.stream.cancel(reason);
    this.#reader.release();
    return result;
  }
}
const endOfIteration = Symbol("end of iteration");

const { prototype } = StreamIterator;
Object.setPrototypeOf(prototype, Object.getPrototypeOf(Object.getPrototypeOf(async function* () {}).prototype));
Reflect.deleteProperty(prototype, "constructor");
Object.defineProperties(prototype, {
  next: { enumerable: true },
  return: { enumerable: true },
  [Symbol.toStringTag]: { value: name, configurable: true },
});

/**
 * @param {import("./readable.js").Readable} stream
 * @param {boolean} preventCancel
 */
function iterate(stream, preventCancel) {
  return new StreamIterator(new Reader(stream), preventCancel);
}

/**
 * @param {any} value
 * @param {string} what
 */
function requireObject(value, what) {
  if (!isObject(value)) throw typeError(`${what} is not an object`, "ERR_INVALID_STATE");
  return value;
}

/**
 * @param {any} iterable
 * @returns {{ iterator: any, isSync: boolean }}
 */
function openIterator(iterable) {
  const asyncMethod = iterable?.[Symbol.asyncIterator];
  const method = asyncMethod ?? iterable?.[Symbol.iterator];
  if (typeof method !== "function") throw typeError("The argument is not iterable", "ERR_ARG_NOT_ITERABLE");
  return { iterator: requireObject(Reflect.apply(method, iterable, []), "The iterator"), isSync: method !== asyncMethod };
}

/**
 * https://streams.spec.whatwg.org/#readable-stream-from-iterable
 * @param {unknown} iterable
 */
function fromIterable(iterable) {
  const { iterator, isSync } = openIterator(iterable);
  const { next } = iterator;

  /** @param {unknown} reason */
  async function cancel(reason) {
    const method = iterator.return;
    if (method === undefined || method === null) return;
    const returned = Reflect.apply(method, iterator, [reason]);
    const result = requireObject(isSync ? returned : await returned, "The result of the iterator's return()");
    if (isSync) await result.value;
  }

  /**
   * A sync iterator is closed if it yields a promise that rejects.
   * @param {unknown} error
   */
  function closeAndThrow(error) {
    try {
      iterator.return?.();
    } catch {
      // The first error is the one reported.
    }
    throw error;
  }

  /** @param {import("./readable.js").DefaultController} controller */
  function pull(controller) {
    try {
      const returned = Reflect.apply(next, iterator, []);
      if (isSync) {
        const { done, value } = requireObject(returned, "The result of the iterator's next()");
        if (done) return upon(value, () => controller.close());
        return Promise.resolve(value).then((chunk) => controller.enqueue(chunk), closeAndThrow);
      }
      return Promise.resolve(returned).then((result) => {
        if (requireObject(result, "The result of the iterator's next()").done) controller.close();
        else controller.enqueue(result.value);
      });
    } catch (error) {
      return Promise.reject(error);
    }
  }

  return createReadable({ pull, cancel }, 0);
}

exports.fromIterable = fromIterable;
exports.iterate = iterate;
