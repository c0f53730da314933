// The slots and abstract operations of writable streams, with their controller's, and of writers:
// https://streams.spec.whatwg.org/#ws-all-abstract-ops
"use strict";

const { Outcome, ignore, invalidState, later, resolvedWith, upon } = require("./promises.js");
const { Queue } = require("./queue.js");

/** @import { Waiter } from "./promises.js" */

/**
 * The algorithms of an underlying sink. Only `start` may throw, and the others may return promises.
 * @typedef {object} Sink
 * @property {() => unknown} start
 * @property {(chunk: any) => unknown} write
 * @property {() => unknown} close
 * @property {(reason: any) => unknown} abort
 */

/** @type {Sink} */
const noSink = { start: ignore, write: ignore, close: ignore, abort: ignore };

class Writable {
  /** @type {"writable" | "erroring" | "errored" | "closed"} */
  state = "writable";
  /** @type {any} */
  storedError;
  /** @type {Writer | undefined} */
  writer;
  /** Settles with the stream, whoever holds the lock. */
  finished = new Outcome();
  /** Whether a close is queued or in flight. */
  closing = false;

  #sink = noSink;
  #sizeOf;
  #started = false;
  /** @type {Queue<any>} */
  #chunks = new Queue();
  /** @type {Queue<Waiter>} */
  #writeRequests = new Queue();
  /** @type {Waiter | undefined} the write or the close that the sink is busy with */
  #inFlight;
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
    this.highWaterMark = highWaterMark;
    this.backpressure = highWaterMark <= 0;
    this.#sizeOf = sizeOf;
  }

  /** @param {Sink} sink */
  start(sink) {
    this.#sink = sink;
    resolvedWith(sink.start()).then(
      () => {
        this.#started = true;
        this.#advance();
      },
      (error) => {
        this.#started = true;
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
    return this.state === "writable" ? this.highWaterMark - this.#chunks.total : this.state === "closed" ? 0 : null;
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
    this.#advance();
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
    else {
      this.#writeRequests.push(request);
      this.#chunks.push(chunk, size);
      this.#updateBackpressure();
      this.#advance();
    }
  }

  /** @param {any} error */
  errorIfNeeded(error) {
    if (this.state !== "writable") return;
    this.#clearAlgorithms();
    this.#startErroring(error);
  }

  #clearAlgorithms() {
    this.#sink = noSink;
    this.#sizeOf = undefined;
  }

  #updateBackpressure() {
    const backpressure = this.#chunks.total >= this.highWaterMark;
    if (backpressure === this.backpressure) return;
    this.backpressure = backpressure;
    const { writer } = this;
    if (writer === undefined || writer.onRoom !== undefined) return;
    if (backpressure) writer.ready = new Outcome();
    else writer.ready.resolve();
  }

  #advance() {
    if (!this.#started || this.#inFlight !== undefined) return;
    if (this.state === "erroring") {
      this.#finishErroring();
    } else if (this.#chunks.length > 0) {
      this.#inFlight = this.#writeRequests.shift();
      const result = this.#sink.write(this.#chunks.peek());
      if (result !== later) upon(result, this.written, this.writeFailed);
    } else if (this.#closeRequest !== undefined) {
      this.#inFlight = this.#closeRequest;
      this.#closeRequest = undefined;
      const result = this.#sink.close();
      this.#clearAlgorithms();
      upon(
        result,
        () => this.#closed(),
        (error) => this.#closeFailed(error),
      );
    }
  }

  #takeInFlight() {
    const request = /** @type {Waiter} */ (this.#inFlight);
    this.#inFlight = undefined;
    return request;
  }

  written = () => {
    this.#takeInFlight().resolve();
    this.#chunks.shift();
    if (!this.closing && this.state === "writable") this.#updateBackpressure();
    this.#advance();
    if (!this.backpressure) this.writer?.onRoom?.();
  };

  writeFailed = (/** @type {any} */ error) => {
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
    else this.#finishErroring();
  }

  /** @param {any} reason */
  #startErroring(reason) {
    this.state = "erroring";
    this.storedError = reason;
    if (this.writer !== undefined) this.writer.ready = this.writer.ready.rejectedAgain(reason);
    if (this.#inFlight === undefined && this.#started) this.#finishErroring();
  }

  #finishErroring() {
    this.state = "errored";
    this.#chunks.takeAll();
    for (const request of this.#writeRequests.takeAll()) request.reject(this.storedError);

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
  /**
   * A pipe has this called when a write has left room for another, and `ready` is then not kept up.
   * @type {(() => void) | undefined}
   */
  onRoom;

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
