// The controller of a readable byte stream: https://streams.spec.whatwg.org/#rbs-controller-abstract-ops
"use strict";

const { typeError, typedArrayName } = require("../webidl");
const { invalidState } = require("./promises.js");
const { Queue } = require("./queue.js");
const { Controller, Readable } = require("./readable.js");
const { outOfRange } = require("./strategies.js");

/** @import { ReadRequest, Source } from "./readable.js" */

/**
 * https://streams.spec.whatwg.org/#pull-into-descriptor
 * @typedef {object} PullInto
 * @property {ArrayBuffer} buffer
 * @property {number} bufferByteLength
 * @property {number} byteOffset
 * @property {number} byteLength
 * @property {number} bytesFilled
 * @property {number} minimumFill
 * @property {number} elementSize
 * @property {new (buffer: ArrayBuffer, byteOffset: number, length: number) => ArrayBufferView} View
 * @property {"default" | "byob" | "none"} readerType
 */

/**
 * The slots of a ReadableStreamBYOBRequest. The view is null once the request is void.
 * @typedef {{ controller: ByteController, view: Uint8Array<ArrayBuffer> | null, object: object | undefined }} BYOBRequest
 */

/** @type {Record<string, any>} */
const typedArrays = {
  BigInt64Array,
  BigUint64Array,
  Float16Array,
  Float32Array,
  Float64Array,
  Int8Array,
  Int16Array,
  Int32Array,
  Uint8Array,
  Uint8ClampedArray,
  Uint16Array,
  Uint32Array,
};

/** @param {ArrayBufferView} view */
function elementSizeOf(view) {
  const name = typedArrayName(view);
  return name === undefined ? 1 : typedArrays[name].BYTES_PER_ELEMENT;
}

/** @param {ArrayBufferLike} buffer */
const transfer = (buffer) => /** @type {ArrayBuffer} */ (buffer).transferToFixedLength();

class ByteController extends Controller {
  isBytes = true;
  /** @type {Queue<{ bytes: Uint8Array<ArrayBuffer> }>} */
  #queue = new Queue();
  /** @type {Queue<PullInto>} */
  #pullIntos = new Queue();
  /** @type {BYOBRequest | null} */
  #request = null;
  #autoAllocateChunkSize;

  /**
   * @param {Readable} stream
   * @param {number} highWaterMark
   * @param {number} [autoAllocateChunkSize]
   */
  constructor(stream, highWaterMark, autoAllocateChunkSize) {
    super(stream, highWaterMark);
    this.#autoAllocateChunkSize = autoAllocateChunkSize;
  }

  get hasPullIntos() {
    return this.#pullIntos.length > 0;
  }

  get byobRequest() {
    if (this.#request === null && this.#pullIntos.length > 0) {
      const { buffer, byteOffset, byteLength, bytesFilled } = this.#pullIntos.peek();
      this.#request = {
        controller: this,
        view: new Uint8Array(buffer, byteOffset + bytesFilled, byteLength - bytesFilled),
        object: undefined,
      };
    }
    return this.#request;
  }

  #invalidateRequest() {
    if (this.#request === null) return;
    this.#request.view = null;
    this.#request = null;
  }

  resetQueue() {
    this.#invalidateRequest();
    this.#pullIntos.takeAll();
    this.#queue.takeAll();
    this.queuedSize = 0;
  }

  close() {
    if (!this.canCloseOrEnqueue) return;
    if (this.queuedSize > 0) {
      this.closeRequested = true;
      return;
    }
    if (this.#pullIntos.length > 0) {
      const { bytesFilled, elementSize } = this.#pullIntos.peek();
      if (bytesFilled % elementSize !== 0) {
        const error = invalidState("The stream ends within an element of the view being read into");
        this.error(error);
        throw error;
      }
    }
    this.closeStream();
  }

  /**
   * Closes the stream and ends the reads that wait, as other standards do: https://streams.spec.whatwg.org/#readablestream-close
   * It does not throw, since the reader learns of a partial element from the stream.
   */
  end() {
    try {
      this.close();
    } catch {
      return;
    }
    if (this.stream.state === "closed" && this.#pullIntos.length > 0) this.respond(0);
  }

  /** @param {ArrayBufferView} chunk whose buffer is taken over */
  enqueue(chunk) {
    if (!this.canCloseOrEnqueue) return;
    const { byteOffset, byteLength } = chunk;
    const bytes = new Uint8Array(transfer(chunk.buffer), byteOffset, byteLength);
    if (this.#pullIntos.length > 0) {
      const first = this.#pullIntos.peek();
      if (first.buffer.detached) throw invalidState("The buffer of the BYOB request is detached");
      this.#invalidateRequest();
      first.buffer = transfer(first.buffer);
      if (first.readerType === "none") this.#enqueueDetachedPullInto(first);
    }

    const { reader } = this.stream;
    if (reader === undefined) {
      this.#enqueueBytes(bytes);
    } else if (reader.isBYOB) {
      this.#enqueueBytes(bytes);
      this.#commit(this.#fillPullIntos());
    } else {
      while (this.hasRequests && this.queuedSize > 0) this.#fillRequestFromQueue(this.takeRequest());
      if (!this.hasRequests) {
        this.#enqueueBytes(bytes);
      } else {
        if (this.#pullIntos.length > 0) this.#pullIntos.shift();
        this.takeRequest().onChunk(bytes);
      }
    }
    this.pullIfNeeded();
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  #enqueueBytes(bytes) {
    this.#queue.push({ bytes });
    this.queuedSize += bytes.length;
  }

  /**
   * @param {ArrayBuffer} buffer
   * @param {number} start
   * @param {number} length
   */
  #enqueueCopy(buffer, start, length) {
    try {
      this.#enqueueBytes(new Uint8Array(new Uint8Array(buffer, start, length)));
    } catch (error) {
      this.error(error);
      throw error;
    }
  }

  /** @param {PullInto} pullInto */
  #enqueueDetachedPullInto({ buffer, byteOffset, bytesFilled }) {
    if (bytesFilled > 0) this.#enqueueCopy(buffer, byteOffset, bytesFilled);
    this.#pullIntos.shift();
  }

  /** @param {ReadRequest} request */
  #fillRequestFromQueue(request) {
    const { bytes } = this.#queue.shift();
    this.queuedSize -= bytes.length;
    this.#handleQueueDrain();
    request.onChunk(bytes);
  }

  #handleQueueDrain() {
    if (this.queuedSize === 0 && this.closeRequested) this.closeStream();
    else this.pullIfNeeded();
  }

  /**
   * @param {PullInto} pullInto
   * @returns {boolean} whether it has its minimum
   */
  #fillFromQueue(pullInto) {
    const most = Math.min(pullInto.bytesFilled + this.queuedSize, pullInto.byteLength);
    const aligned = most - (most % pullInto.elementSize);
    const ready = aligned >= pullInto.minimumFill;
    const goal = ready ? aligned : most;
    const target = new Uint8Array(pullInto.buffer, pullInto.byteOffset);
    while (pullInto.bytesFilled < goal) {
      const head = this.#queue.peek();
      const { buffer, byteOffset, length } = head.bytes;
      const count = Math.min(goal - pullInto.bytesFilled, length);
      target.set(new Uint8Array(buffer, byteOffset, count), pullInto.bytesFilled);
      if (count === length) this.#queue.shift();
      else head.bytes = new Uint8Array(buffer, byteOffset + count, length - count);
      this.queuedSize -= count;
      pullInto.bytesFilled += count;
    }
    return ready;
  }

  /** Gives the descriptors that the queue has filled. They are committed afterwards, since that can run a script. */
  #fillPullIntos() {
    const filled = [];
    while (this.#pullIntos.length > 0 && this.queuedSize > 0) {
      if (this.#fillFromQueue(this.#pullIntos.peek())) filled.push(this.#pullIntos.shift());
    }
    return filled;
  }

  /** @param {PullInto[]} pullIntos */
  #commit(pullIntos) {
    for (const pullInto of pullIntos) {
      if (!this.hasRequests) return;
      const request = this.takeRequest();
      if (this.stream.state === "closed") request.onClose(filledView(pullInto));
      else request.onChunk(filledView(pullInto));
    }
  }

  /** @param {ReadRequest} request */
  pullSteps(request) {
    if (this.queuedSize > 0) {
      this.#fillRequestFromQueue(request);
      return;
    }
    if (this.#autoAllocateChunkSize !== undefined) {
      try {
        this.#pullIntos.push(describe(new Uint8Array(this.#autoAllocateChunkSize), 1, "default"));
      } catch (error) {
        request.onError(error);
        return;
      }
    }
    this.addRequest(request);
    this.pullIfNeeded();
  }

  /**
   * @param {ArrayBufferView} view
   * @param {number} min
   * @param {ReadRequest} request
   */
  pullInto(view, min, request) {
    let pullInto;
    try {
      pullInto = describe(view, min, "byob");
    } catch (error) {
      request.onError(error);
      return;
    }
    if (this.#pullIntos.length > 0) {
      this.#pullIntos.push(pullInto);
      this.addRequest(request);
    } else if (this.stream.state === "closed") {
      request.onClose(filledView(pullInto));
    } else if (this.queuedSize > 0 && this.#fillFromQueue(pullInto)) {
      const filled = filledView(pullInto);
      this.#handleQueueDrain();
      request.onChunk(filled);
    } else if (this.closeRequested) {
      const error = invalidState("The stream ends with too few bytes for the view being read into");
      this.error(error);
      request.onError(error);
    } else {
      this.#pullIntos.push(pullInto);
      this.addRequest(request);
      this.pullIfNeeded();
    }
  }

  releaseSteps() {
    const [first] = this.#pullIntos.takeAll();
    if (first === undefined) return;
    first.readerType = "none";
    this.#pullIntos.push(first);
  }

  /** @param {number} bytesWritten */
  #checkResponse(bytesWritten) {
    if (this.stream.state === "closed") {
      if (bytesWritten !== 0) throw typeError("The response must be empty once the stream is closed", "ERR_INVALID_ARG_VALUE");
    } else if (bytesWritten === 0) {
      throw typeError("The response must not be empty while the stream is readable", "ERR_INVALID_ARG_VALUE");
    }
  }

  /** @param {number} bytesWritten */
  respond(bytesWritten) {
    const first = this.#pullIntos.peek();
    this.#checkResponse(bytesWritten);
    if (first.bytesFilled + bytesWritten > first.byteLength) throw outOfRange("The response is longer than the request's view");
    first.buffer = transfer(first.buffer);
    this.#respond(first, bytesWritten);
  }

  /** @param {ArrayBufferView} view */
  respondWithNewView(view) {
    const first = this.#pullIntos.peek();
    const { buffer, byteOffset, byteLength } = view;
    this.#checkResponse(byteLength);
    if (first.byteOffset + first.bytesFilled !== byteOffset) throw outOfRange("The view does not start where the request's view does");
    if (first.bufferByteLength !== buffer.byteLength) throw outOfRange("The view's buffer differs in length from the request's");
    if (first.bytesFilled + byteLength > first.byteLength) throw outOfRange("The response is longer than the request's view");
    first.buffer = transfer(buffer);
    this.#respond(first, byteLength);
  }

  /**
   * @param {PullInto} first
   * @param {number} bytesWritten
   */
  #respond(first, bytesWritten) {
    this.#invalidateRequest();
    if (this.stream.state === "closed") {
      if (first.readerType === "none") this.#pullIntos.shift();
      if (this.stream.reader?.isBYOB) this.#commit(this.#pullIntos.takeAll());
      return;
    }
    first.bytesFilled += bytesWritten;
    if (first.readerType === "none") {
      this.#enqueueDetachedPullInto(first);
      this.#commit(this.#fillPullIntos());
    } else if (first.bytesFilled >= first.minimumFill) {
      this.#pullIntos.shift();
      const remainder = first.bytesFilled % first.elementSize;
      first.bytesFilled -= remainder;
      if (remainder > 0) this.#enqueueCopy(first.buffer, first.byteOffset + first.bytesFilled, remainder);
      this.#commit([first, ...this.#fillPullIntos()]);
    }
    this.pullIfNeeded();
  }
}

/**
 * @param {ArrayBufferView} view whose buffer is taken over
 * @param {number} min in elements
 * @param {PullInto["readerType"]} readerType
 * @returns {PullInto}
 */
function describe(view, min, readerType) {
  const { byteOffset, byteLength } = view;
  const name = typedArrayName(view);
  const elementSize = elementSizeOf(view);
  const buffer = transfer(view.buffer);
  return {
    buffer,
    bufferByteLength: buffer.byteLength,
    byteOffset,
    byteLength,
    bytesFilled: 0,
    minimumFill: min * elementSize,
    elementSize,
    View: name === undefined ? DataView : typedArrays[name],
    readerType,
  };
}

/** @param {PullInto} pullInto */
function filledView({ View, buffer, byteOffset, bytesFilled, elementSize }) {
  return new View(transfer(buffer), byteOffset, bytesFilled / elementSize);
}

/** @param {Source<ByteController>} source */
function createByteReadable(source) {
  const stream = new Readable();
  new ByteController(stream, 0).start(source);
  return stream;
}

exports.ByteController = ByteController;
exports.createByteReadable = createByteReadable;
exports.elementSizeOf = elementSizeOf;
