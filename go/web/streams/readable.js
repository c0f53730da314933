// The slots and abstract operations of readable streams and their readers, which scripts never see:
// https://streams.spec.whatwg.org/#rs-all-abstract-ops
"use strict";

const { Outcome, ignore, invalidState, later, resolvedWith, upon } = require("./promises.js");
const { Queue } = require("./queue.js");

/**
 * A read request or a read-into request. Only the latter's close steps are given a view.
 * @typedef {{ onChunk(chunk: any): void, onClose(view?: any): void, onError(error: any): void }} ReadRequest
 */

/**
 * The algorithms of an underlying source. They may return promises, and never throw.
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

  get hasRequests() {
    return this.reader !== undefined && this.reader.requests.length > 0;
  }

  /**
   * @param {any} reason
   * @returns {Promise<void>}
   */
  cancel(reason) {
    this.disturbed = true;
    if (this.state === "closed") return Promise.resolve();
    if (this.state === "errored") return Promise.reject(this.storedError);
    this.close();
    if (this.reader?.isBYOB) for (const request of this.reader.requests.takeAll()) request.onClose();
    return upon(this.controller.cancelSteps(reason), ignore);
  }

  close() {
    this.state = "closed";
    this.finished.resolve();
    const { reader } = this;
    if (reader === undefined) return;
    reader.closed.resolve();
    if (!reader.isBYOB) for (const request of reader.requests.takeAll()) request.onClose();
  }

  /** @param {any} error */
  error(error) {
    this.state = "errored";
    this.storedError = error;
    this.finished.reject(error);
    const { reader } = this;
    if (reader === undefined) return;
    reader.closed.reject(error);
    for (const request of reader.requests.takeAll()) request.onError(error);
  }
}

/** A default reader or a BYOB reader. Making one locks the stream. */
class Reader {
  /** @type {Queue<ReadRequest>} */
  requests = new Queue();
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
    for (const request of this.requests.takeAll()) request.onError(error);
  }
}

/** What the two kinds of controller share: starting, and pulling once at a time. */
class Controller {
  closeRequested = false;
  started = false;
  /** The total size of what waits to be read. */
  queuedSize = 0;
  #pulling = false;
  #pullAgain = false;
  /** @type {Source<any>["pull"]} */
  #pull;
  /** @type {Source<any>["cancel"]} */
  #cancel;

  /**
   * @param {Readable} stream
   * @param {number} highWaterMark
   */
  constructor(stream, highWaterMark) {
    this.stream = stream;
    this.highWaterMark = highWaterMark;
    stream.controller = this;
  }

  /**
   * @param {Source<any>} source
   * @param {() => unknown} [start] may throw
   */
  start({ pull, cancel }, start) {
    this.#pull = pull;
    this.#cancel = cancel;
    const started = () => {
      this.started = true;
      this.pullIfNeeded();
    };
    resolvedWith(start?.()).then(started, this.#failed);
  }

  get canCloseOrEnqueue() {
    return !this.closeRequested && this.stream.state === "readable";
  }

  get desiredSize() {
    const { state } = this.stream;
    return state === "readable" ? this.highWaterMark - this.queuedSize : state === "closed" ? 0 : null;
  }

  /** Drops all that waits to be read. */
  resetQueue() {}

  shouldPull() {
    const { stream } = this;
    if (!this.started || this.closeRequested || stream.state !== "readable") return false;
    return (stream.reader !== undefined && stream.reader.requests.length > 0) || this.highWaterMark > this.queuedSize;
  }

  pullIfNeeded() {
    if (this.#pull === undefined || !this.shouldPull()) return;
    if (this.#pulling) {
      this.#pullAgain = true;
      return;
    }
    this.#pulling = true;
    const result = this.#pull(this);
    if (result !== later) upon(result, this.pulled, this.#failed);
  }

  pulled = () => {
    this.#pulling = false;
    if (this.#pullAgain) {
      this.#pullAgain = false;
      this.pullIfNeeded();
    }
  };

  #failed = (/** @type {any} */ error) => this.error(error);

  closeStream() {
    this.#pull = this.#cancel = undefined;
    this.stream.close();
  }

  /** @param {any} error */
  error(error) {
    if (this.stream.state !== "readable") return;
    this.resetQueue();
    this.#pull = this.#cancel = undefined;
    this.stream.error(error);
  }

  /** @param {any} reason */
  cancelSteps(reason) {
    this.resetQueue();
    const result = this.#cancel?.(reason);
    this.#pull = this.#cancel = undefined;
    return result;
  }
}

/** https://streams.spec.whatwg.org/#rs-default-controller-abstract-ops */
class DefaultController extends Controller {
  isBytes = false;
  /** Whether chunks are cloned or transferred as they are enqueued. */
  isOwning = false;
  /** @type {Queue<any>} */
  #queue = new Queue();
  #sizeOf;

  /**
   * @param {Readable} stream
   * @param {number} highWaterMark
   * @param {import("./strategies.js").SizeAlgorithm} [sizeOf]
   */
  constructor(stream, highWaterMark, sizeOf) {
    super(stream, highWaterMark);
    this.#sizeOf = sizeOf;
  }

  resetQueue() {
    this.#queue.takeAll();
    this.queuedSize = 0;
  }

  close() {
    if (!this.canCloseOrEnqueue) return;
    this.closeRequested = true;
    if (this.#queue.length === 0) this.closeStream();
  }

  /** @param {any} chunk */
  enqueue(chunk) {
    const { reader, state } = this.stream;
    if (this.closeRequested || state !== "readable") return;
    if (reader !== undefined && reader.requests.length > 0) {
      reader.requests.shift().onChunk(chunk);
    } else if (this.#sizeOf === undefined) {
      this.#queue.push(chunk, 1);
    } else {
      try {
        this.#queue.push(chunk, this.#sizeOf(chunk));
      } catch (error) {
        this.error(error);
        throw error;
      }
    }
    this.queuedSize = this.#queue.total;
    this.pullIfNeeded();
  }

  /** @param {ReadRequest} request */
  pullSteps(request) {
    const queue = this.#queue;
    if (queue.length === 0) {
      /** @type {Reader} */ (this.stream.reader).requests.push(request);
      this.pullIfNeeded();
      return;
    }
    const chunk = queue.shift();
    this.queuedSize = queue.total;
    if (this.closeRequested && queue.length === 0) this.closeStream();
    else this.pullIfNeeded();
    request.onChunk(chunk);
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
