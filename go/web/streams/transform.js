// The slots and abstract operations of transform streams, with their controller's:
// https://streams.spec.whatwg.org/#ts-all-abstract-ops
"use strict";

const native = require("./native");
const { invalidState, resolvedWith, upon } = require("./promises.js");
const { createReadable } = require("./readable.js");
const { Writable } = require("./writable.js");

/** @import { SizeAlgorithm } from "./strategies.js" */

/**
 * A transformer's last algorithms, which may return promises and never throw.
 * @typedef {object} Transformer
 * @property {() => unknown} flush
 * @property {(reason: any) => unknown} cancel
 */

class Transform extends native.Transformation {
  /** @type {Promise<void> | undefined} */
  #finish;
  /** @type {Transformer | undefined} */
  #transformer;

  /**
   * @param {Transformer} transformer
   * @param {Promise<unknown>} started
   * @param {[number, SizeAlgorithm?]} writableStrategy
   * @param {[number, SizeAlgorithm?]} readableStrategy
   */
  constructor(transformer, started, writableStrategy, readableStrategy) {
    super();
    this.#transformer = transformer;
    const start = () => started;
    this.writable = new Writable(...writableStrategy).start({
      start,
      close: () => this.#close(),
      abort: (reason) => this.#abort(reason),
    });
    this.readable = createReadable(
      { pull: undefined, cancel: (reason) => this.#cancel(reason) },
      readableStrategy[0],
      readableStrategy[1],
      start,
    );
    this.connect(this.writable, this.readable.controller);
  }

  /** @param {unknown} error */
  enqueueFailed(error) {
    this.#errorWritable(error);
    return this.readable.storedError;
  }

  /** For a transformer at work: gives a promise if the readable side wants nothing now, which resolves when that may have changed. */
  whenWanted() {
    if (!this.backpressure || this.readable.state !== "readable") return undefined;
    return new Promise((resolve) => this.onChange(() => resolve(undefined)));
  }

  /** @param {unknown} error */
  error(error) {
    this.readable.controller.error(error);
    this.#errorWritable(error);
  }

  terminate() {
    this.readable.controller.close();
    this.#errorWritable(invalidState("TransformStream has been terminated"));
  }

  /** @param {unknown} error */
  #errorWritable(error) {
    this.#clearAlgorithms();
    this.writable.errorIfNeeded(error);
    if (this.backpressure) this.unblock();
  }

  #clearAlgorithms() {
    this.#transformer = undefined;
    this.dropTransform();
  }

  /** The readable side is being cancelled, which will error the writable side. */
  refuseWrite() {
    const fail = () => Promise.reject(this.writable.storedError);
    return upon(this.#finish, fail, fail);
  }

  /** @param {unknown} result */
  awaitTransform(result) {
    return Promise.resolve(result).then(undefined, this.#transformFailed);
  }

  #transformFailed = (/** @type {unknown} */ error) => {
    this.error(error);
    throw error;
  };

  /**
   * Runs the last algorithm, if no other has been run.
   * @param {(transformer: Transformer) => unknown} last
   * @param {() => void} onFulfilled may throw, to reject the result
   * @param {(error: unknown) => void} onRejected
   */
  #finishWith(last, onFulfilled, onRejected) {
    if (this.#finish !== undefined) return this.#finish;
    /** @type {PromiseWithResolvers<void>} */
    const { promise, resolve, reject } = Promise.withResolvers();
    this.#finish = promise;
    const result = this.#transformer && last(this.#transformer);
    this.#clearAlgorithms();
    resolvedWith(result).then(
      () => {
        try {
          onFulfilled();
          resolve();
        } catch (error) {
          reject(error);
        }
      },
      (error) => {
        onRejected(error);
        reject(error);
      },
    );
    return promise;
  }

  #close() {
    const { readable } = this;
    const close = () => {
      if (readable.state === "errored") throw readable.storedError;
      readable.controller.close();
    };
    return this.#finishWith(
      (transformer) => transformer.flush(),
      close,
      (error) => readable.controller.error(error),
    );
  }

  /** @param {unknown} reason */
  #abort(reason) {
    const { readable } = this;
    const fail = () => {
      if (readable.state === "errored") throw readable.storedError;
      readable.controller.error(reason);
    };
    return this.#finishWith(
      (transformer) => transformer.cancel(reason),
      fail,
      (error) => readable.controller.error(error),
    );
  }

  /** @param {unknown} reason */
  #cancel(reason) {
    const fail = () => {
      if (this.writable.state === "errored") throw this.writable.storedError;
      this.#errorWritable(reason);
    };
    return this.#finishWith(
      (transformer) => transformer.cancel(reason),
      fail,
      (error) => this.#errorWritable(error),
    );
  }
}

exports.Transform = Transform;
