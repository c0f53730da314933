// The slots and abstract operations of writable streams, with their controller's, and of writers:
// https://streams.spec.whatwg.org/#ws-all-abstract-ops
"use strict";

const native = require("./native");
const { Outcome, ignore, invalidState, resolvedWith, upon } = require("./promises.js");

/** @import { Waiter } from "./promises.js" */

/**
 * The algorithms of an underlying sink. They may return promises, and only `start` and `write` may throw.
 * @typedef {object} Sink
 * @property {() => unknown} start
 * @property {(chunk: any) => unknown} [write]
 * @property {() => unknown} close
 * @property {(reason: any) => unknown} abort
 */

/** @type {Sink} */
const noSink = { start: ignore, close: ignore, abort: ignore };

class Writable extends native.Sink {
  /** @type {any} */
  storedError;
  /** @type {Writer | undefined} */
  writer;
  /** Settles with the stream, whoever holds the lock. */
  finished = new Outcome();

  #sink = noSink;
  #sizeOf;
  /** @type {Waiter | undefined} */
  #closeRequest;
  /** @type {(PromiseWithResolvers<void> & { reason: any, wasAlreadyErroring: boolean }) | undefined} */
  #abortRequest;
  /** @type {any} made when a script first asks for it */
  #signal;
  /** @type {{ reason: any } | undefined} */
  #signalled;

  /**
   * @param {number} highWaterMark
   * @param {import("./strategies.js").SizeAlgorithm} [sizeOf]
   */
  constructor(highWaterMark, sizeOf) {
    super(highWaterMark, sizeOf !== undefined);
    this.#sizeOf = sizeOf;
  }

  /**
   * @param {Sink} sink
   * @param {unknown} [receiver] of `write`
   * @param {unknown} [controller] what `write` is given after the chunk
   */
  start(sink, receiver, controller) {
    this.setWrite(sink.write, receiver, controller);
    this.#sink = sink;
    resolvedWith(sink.start()).then(
      () => {
        this.started = true;
        this.advance();
      },
      (error) => {
        this.started = true;
        this.#dealWithRejection(error);
      },
    );
    return this;
  }

  get signal() {
    if (this.#signal === undefined) {
      const { createSignal, signalAbort } = require("../dom/abort.js");
      this.#signal = createSignal();
      if (this.#signalled !== undefined) signalAbort(this.#signal, this.#signalled.reason);
    }
    return this.#signal;
  }

  get desiredSize() {
    return this.state === "writable" ? this.room : this.state === "closed" ? 0 : null;
  }

  get #isOver() {
    return this.state === "closed" || this.state === "errored";
  }

  /**
   * @param {any} reason
   * @returns {Promise<void>}
   */
  abort(reason) {
    if (this.#isOver) return Promise.resolve();
    this.#signalled ??= { reason };
    if (this.#signal !== undefined) require("../dom/abort.js").signalAbort(this.#signal, reason);
    // The signal's listeners may have changed the state.
    if (this.#isOver) return Promise.resolve();
    if (this.#abortRequest !== undefined) return this.#abortRequest.promise;
    const wasAlreadyErroring = this.state === "erroring";
    const request = { .../** @type {PromiseWithResolvers<void>} */ (Promise.withResolvers()), reason, wasAlreadyErroring };
    this.#abortRequest = request;
    if (!wasAlreadyErroring) this.#startErroring(reason);
    return request.promise;
  }

  /** @returns {Promise<void>} */
  close() {
    if (this.#isOver) return Promise.reject(invalidState("WritableStream is closed"));
    if (this.closing) return Promise.reject(invalidState("WritableStream is already closing"));
    /** @type {PromiseWithResolvers<void>} */
    const request = Promise.withResolvers();
    this.#closeRequest = request;
    this.closing = true;
    if (this.backpressure && this.state === "writable") this.writer?.ready.resolve();
    this.advance();
    return request.promise;
  }

  /**
   * @param {Writer} writer
   * @param {any} chunk
   * @param {Waiter} request
   */
  write(writer, chunk, request) {
    let size = 1;
    if (this.#sizeOf !== undefined) {
      try {
        size = this.#sizeOf(chunk);
      } catch (error) {
        this.errorIfNeeded(error);
      }
    }
    if (writer !== this.writer) request.reject(invalidState("The writer is not attached to a stream"));
    else if (this.state === "errored") request.reject(this.storedError);
    else if (this.closing || this.state === "closed") request.reject(invalidState("WritableStream is closed"));
    else if (this.state === "erroring") request.reject(this.storedError);
    else this.enqueue(chunk, size, request);
  }

  /** @param {any} error */
  errorIfNeeded(error) {
    if (this.state !== "writable") return;
    this.#clearAlgorithms();
    this.#startErroring(error);
  }

  #clearAlgorithms() {
    this.dropWrite();
    this.#sink = noSink;
    this.#sizeOf = undefined;
  }

  /** @param {boolean} backpressure */
  onBackpressure(backpressure) {
    const { writer } = this;
    if (writer === undefined) return;
    if (backpressure) writer.ready = new Outcome();
    else writer.ready.resolve();
  }

  closeSink() {
    this.inFlight = this.#closeRequest;
    this.#closeRequest = undefined;
    const result = this.#sink.close();
    this.#clearAlgorithms();
    upon(
      result,
      () => this.#closed(),
      (error) => this.#closeFailed(error),
    );
  }

  #takeInFlight() {
    const request = /** @type {Waiter} */ (this.inFlight);
    this.inFlight = undefined;
    return request;
  }

  /** @param {object} result */
  awaitWrite(result) {
    Promise.resolve(result).then(this.#written, this.#writeFailed);
  }

  #written = () => this.written();

  #writeFailed = (/** @type {any} */ error) => {
    if (this.state === "writable") this.#clearAlgorithms();
    this.#takeInFlight().reject(error);
    this.#dealWithRejection(error);
  };

  #closed() {
    this.#takeInFlight().resolve();
    this.closing = false;
    this.storedError = undefined;
    this.#abortRequest?.resolve();
    this.#abortRequest = undefined;
    this.state = "closed";
    this.writer?.closed.resolve();
    this.finished.resolve();
  }

  /** @param {any} error */
  #closeFailed(error) {
    this.#takeInFlight().reject(error);
    this.closing = false;
    this.#abortRequest?.reject(error);
    this.#abortRequest = undefined;
    this.#dealWithRejection(error);
  }

  /** @param {any} error */
  #dealWithRejection(error) {
    if (this.state === "writable") this.#startErroring(error);
    else this.finishErroring();
  }

  /** @param {any} reason */
  #startErroring(reason) {
    this.state = "erroring";
    this.storedError = reason;
    if (this.writer !== undefined) this.writer.ready = this.writer.ready.rejectedAgain(reason);
    if (this.inFlight === undefined && this.started) this.finishErroring();
  }

  finishErroring() {
    this.state = "errored";
    for (const request of this.dropWrites()) request.reject(this.storedError);

    const request = this.#abortRequest;
    this.#abortRequest = undefined;
    if (request === undefined || request.wasAlreadyErroring) {
      request?.reject(this.storedError);
      this.#rejectClosure();
      return;
    }
    const result = this.#sink.abort(request.reason);
    this.#clearAlgorithms();
    upon(
      result,
      () => {
        request.resolve();
        this.#rejectClosure();
      },
      (error) => {
        request.reject(error);
        this.#rejectClosure();
      },
    );
  }

  #rejectClosure() {
    this.#closeRequest?.reject(this.storedError);
    this.#closeRequest = undefined;
    this.closing = false;
    this.writer?.closed.reject(this.storedError);
    this.finished.reject(this.storedError);
  }
}

/** Making one locks the stream. */
class Writer {
  ready = new Outcome();
  closed = new Outcome();
  released = false;

  /** @param {Writable} stream */
  constructor(stream) {
    if (stream.writer !== undefined) throw invalidState("WritableStream is locked");
    this.stream = stream;
    stream.writer = this;
    const { state, storedError } = stream;
    if (state === "erroring" || state === "errored") this.ready.reject(storedError);
    else if (state === "closed" || stream.closing || !stream.backpressure) this.ready.resolve();
    if (state === "errored") this.closed.reject(storedError);
    else if (state === "closed") this.closed.resolve();
  }

  release() {
    const error = invalidState("The writer was released");
    this.ready = this.ready.rejectedAgain(error);
    this.closed = this.closed.rejectedAgain(error);
    this.stream.writer = undefined;
    this.released = true;
  }
}

exports.Writable = Writable;
exports.Writer = Writer;
