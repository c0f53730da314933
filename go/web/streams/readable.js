// The slots and abstract operations of readable streams and their readers, which scripts never see:
// https://streams.spec.whatwg.org/#rs-all-abstract-ops
"use strict";

const native = require("./native");
const { Outcome, ignore, invalidState, resolvedWith, upon } = require("./promises.js");

/**
 * A read request or a read-into request. Only the latter's close steps are given a view.
 * @typedef {{ onChunk(chunk: any): void, onClose(view?: any): void, onError(error: any): void }} ReadRequest
 */

/**
 * The algorithms of an underlying source. They may return promises, and only `pull` may throw.
 * @template C
 * @typedef {object} Source
 * @property {((controller: C) => unknown) | undefined} pull
 * @property {((reason: any) => unknown) | undefined} cancel
 */

class Readable {
  /** @type {"readable" | "closed" | "errored"} */
  state = "readable";
  /** @type {any} */
  storedError;
  disturbed = false;
  /** @type {Reader | undefined} */
  reader;
  /** @type {any} a Controller, which sets this itself */
  controller;
  /** Settles with the stream, whoever holds the lock. */
  finished = new Outcome();

  /**
   * @param {any} reason
   * @returns {Promise<void>}
   */
  cancel(reason) {
    this.disturbed = true;
    if (this.state === "closed") return Promise.resolve();
    if (this.state === "errored") return Promise.reject(this.storedError);
    this.close();
    if (this.reader?.isBYOB) for (const request of this.controller.takeRequests()) request.onClose();
    return upon(this.controller.cancelSteps(reason), ignore);
  }

  close() {
    this.state = "closed";
    this.controller.stop();
    this.finished.resolve();
    const { reader } = this;
    if (reader === undefined) return;
    reader.closed.resolve();
    if (!reader.isBYOB) for (const request of this.controller.takeRequests()) request.onClose();
  }

  /** @param {any} error */
  error(error) {
    this.state = "errored";
    this.storedError = error;
    this.controller.stop();
    this.finished.reject(error);
    const { reader } = this;
    if (reader === undefined) return;
    reader.closed.reject(error);
    for (const request of this.controller.takeRequests()) request.onError(error);
  }
}

/** A default reader or a BYOB reader. Making one locks the stream. */
class Reader {
  closed = new Outcome();

  /** @param {Readable} stream */
  constructor(stream, isBYOB = false) {
    if (stream.reader !== undefined) throw invalidState("ReadableStream is locked");
    if (isBYOB && !stream.controller.isBytes) throw invalidState("A BYOB reader needs a ReadableStream of bytes");
    this.stream = stream;
    this.isBYOB = isBYOB;
    this.released = false;
    stream.reader = this;
    if (stream.state === "closed") this.closed.resolve();
    else if (stream.state === "errored") this.closed.reject(stream.storedError);
  }

  /** @param {ReadRequest} request */
  read(request) {
    const { stream } = this;
    stream.disturbed = true;
    if (stream.state === "readable") stream.controller.pullSteps(request);
    else if (stream.state === "closed") request.onClose();
    else request.onError(stream.storedError);
  }

  /**
   * @param {ArrayBufferView} view
   * @param {number} min
   * @param {ReadRequest} request
   */
  readInto(view, min, request) {
    const { stream } = this;
    stream.disturbed = true;
    if (stream.state === "errored") request.onError(stream.storedError);
    else stream.controller.pullInto(view, min, request);
  }

  release() {
    const error = invalidState("The reader was released");
    this.closed = this.closed.rejectedAgain(error);
    this.stream.controller.releaseSteps();
    this.stream.reader = undefined;
    this.released = true;
    for (const request of this.stream.controller.takeRequests()) request.onError(error);
  }
}

/** What the two kinds of controller share. It keeps the requests of its stream's reader. */
class Controller extends native.Source {
  /** @type {Source<any>["cancel"]} */
  #cancel;

  /**
   * @param {Readable} stream
   * @param {number} highWaterMark
   * @param {import("./strategies.js").SizeAlgorithm} [sizeOf]
   */
  constructor(stream, highWaterMark, sizeOf) {
    super(highWaterMark, sizeOf);
    this.stream = stream;
    this.highWaterMark = highWaterMark;
    stream.controller = this;
  }

  /**
   * @param {Source<any>} source
   * @param {() => unknown} [start] may throw
   * @param {unknown} [receiver] of `pull`
   * @param {unknown} [exposed] what `pull` is given for a controller
   */
  start({ pull, cancel }, start, receiver, exposed = this) {
    this.setPull(pull, receiver, exposed);
    this.#cancel = cancel;
    const started = () => {
      this.started = true;
      this.pullIfNeeded();
    };
    resolvedWith(start?.()).then(started, this.#failed);
  }

  get desiredSize() {
    const { state } = this.stream;
    return state === "readable" ? this.highWaterMark - this.queuedSize : state === "closed" ? 0 : null;
  }

  /** @param {object} result */
  awaitPull(result) {
    Promise.resolve(result).then(this.#pulled, this.#failed);
  }

  #pulled = () => this.pulled();
  #failed = (/** @type {any} */ error) => this.error(error);

  closeStream() {
    this.#cancel = undefined;
    this.stream.close();
  }

  /** @param {any} error */
  error(error) {
    if (this.stream.state !== "readable") return;
    this.resetQueue();
    this.#cancel = undefined;
    this.stream.error(error);
  }

  /** @param {any} reason */
  cancelSteps(reason) {
    this.resetQueue();
    const result = this.#cancel?.(reason);
    this.#cancel = undefined;
    return result;
  }
}

/** https://streams.spec.whatwg.org/#rs-default-controller-abstract-ops */
class DefaultController extends Controller {
  isBytes = false;
  /** Whether chunks are cloned or transferred as they are enqueued. */
  isOwning = false;

  close() {
    if (!this.canCloseOrEnqueue) return;
    this.closeRequested = true;
    if (!this.hasChunks) this.closeStream();
  }

  releaseSteps() {}
}

/**
 * @param {Source<DefaultController>} source
 * @param {import("./strategies.js").SizeAlgorithm} [sizeOf]
 * @param {() => unknown} [start]
 */
function createReadable(source, highWaterMark = 1, sizeOf = undefined, start = undefined) {
  const stream = new Readable();
  new DefaultController(stream, highWaterMark, sizeOf).start(source, start);
  return stream;
}

exports.Controller = Controller;
exports.DefaultController = DefaultController;
exports.Readable = Readable;
exports.Reader = Reader;
exports.createReadable = createReadable;
