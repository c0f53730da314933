// The slots and abstract operations of transform streams, with their controller's:
// https://streams.spec.whatwg.org/#ts-all-abstract-ops
"use strict";

const { invalidState, later, resolvedWith, soon, upon } = require("./promises.js");
const { createReadable } = require("./readable.js");
const { Writable } = require("./writable.js");

/** @import { SizeAlgorithm } from "./strategies.js" */

/**
 * A transformer's algorithms, which may return promises and never throw.
 * @typedef {object} Transformer
 * @property {(chunk: any) => unknown} transform
 * @property {() => unknown} flush
 * @property {(reason: any) => unknown} cancel
 */

class Transform {
  #backpressure = true;
  /** @type {(() => void) | undefined} what waits for the backpressure to change: a write, or else a pull */
  #onChange;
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
    this.#transformer = transformer;
    const start = () => started;
    this.writable = new Writable(...writableStrategy).start({
      start,
      write: (chunk) => this.#write(chunk),
      close: () => this.#close(),
      abort: (reason) => this.#abort(reason),
    });
    this.readable = createReadable(
      { pull: () => this.#pull(), cancel: (reason) => this.#cancel(reason) },
      readableStrategy[0],
      readableStrategy[1],
      start,
    );
  }

  /** @param {unknown} chunk */
  enqueue(chunk) {
    const { controller } = this.readable;
    if (controller.closeRequested || this.readable.state !== "readable") throw invalidState("Unable to enqueue");
    try {
      controller.enqueue(chunk);
    } catch (error) {
      this.#errorWritable(error);
      throw this.readable.storedError;
    }
    if (!this.#backpressure && !controller.shouldPull()) this.#setBackpressure(true);
  }

  /** For a transformer at work: gives a promise if the readable side wants nothing now, which resolves when that may have changed. */
  whenWanted() {
    if (!this.#backpressure || this.readable.state !== "readable") return undefined;
    return new Promise((resolve) => (this.#onChange = () => resolve(undefined)));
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
    this.#transformer = undefined;
    this.writable.errorIfNeeded(error);
    if (this.#backpressure) this.#setBackpressure(false);
  }

  /** @param {boolean} backpressure */
  #setBackpressure(backpressure) {
    if (this.#onChange !== undefined) soon(this.#onChange);
    this.#onChange = undefined;
    this.#backpressure = backpressure;
  }

  #pull() {
    this.#setBackpressure(false);
    this.#onChange = this.readable.controller.pulled;
    return later;
  }

  /** @param {unknown} chunk */
  #write(chunk) {
    if (!this.#backpressure) return this.#transform(chunk);
    const { writable } = this;
    this.#onChange = () => {
      const result = writable.state === "erroring" ? Promise.reject(writable.storedError) : this.#transform(chunk);
      upon(result, writable.written, writable.writeFailed);
    };
    return later;
  }

  /** @param {unknown} chunk */
  #transform(chunk) {
    if (this.#transformer === undefined) {
      // The readable side is being cancelled, which will error the writable side.
      const fail = () => Promise.reject(this.writable.storedError);
      return upon(this.#finish, fail, fail);
    }
    const result = this.#transformer.transform(chunk);
    return result === undefined ? undefined : Promise.resolve(result).then(undefined, this.#transformFailed);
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
    this.#transformer = undefined;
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
