// The interfaces that only byte streams have: their controller, its request and the BYOB reader.
"use strict";

const webidl = require("../webidl");
const { elementSizeOf } = require("./bytes.js");
const { invalidState } = require("./promises.js");
const { Reader } = require("./readable.js");
const { PromisedRead, cancelThrough, readableOf } = require("./readable_stream.js");
const { outOfRange } = require("./strategies.js");

/** @import { BYOBRequest, ByteController } from "./bytes.js" */

const byteCount = webidl.integer("unsigned long long", "EnforceRange");
const ReadOptions = webidl.dictionary("ReadableStreamBYOBReaderReadOptions", { min: { type: byteCount, default: 1 } });

/**
 * @param {unknown} value
 * @returns {ArrayBufferView<ArrayBuffer>}
 */
function toView(value) {
  if (!ArrayBuffer.isView(value)) throw webidl.typeError("The argument is not a typed array or a DataView");
  const view = /** @type {ArrayBufferView<ArrayBuffer>} */ (value);
  if (!webidl.isArrayBuffer(view.buffer) || view.buffer.resizable) throw webidl.typeError("The view's buffer is shared or resizable");
  if (view.buffer.detached) throw invalidState("The view's buffer is detached");
  return view;
}

/** @param {ArrayBufferView} view */
function requireBytes(view) {
  if (view.byteLength === 0) throw invalidState("The view is empty");
}

class ReadableByteStreamController {
  #controller;

  /**
   * @param {symbol} key
   * @param {ByteController} controller
   */
  constructor(key, controller) {
    webidl.requireInternal(key);
    this.#controller = controller;
  }

  get byobRequest() {
    const request = this.#controller.byobRequest;
    return request === null ? null : (request.object ??= new ReadableStreamBYOBRequest(webidl.internal, request));
  }

  get desiredSize() {
    return this.#controller.desiredSize;
  }

  close() {
    if (!this.#controller.canCloseOrEnqueue) throw invalidState("Controller is already closed");
    this.#controller.close();
  }

  /** @param {unknown} chunk */
  enqueue(chunk) {
    const controller = this.#controller;
    const view = toView(chunk);
    requireBytes(view);
    if (!controller.canCloseOrEnqueue) throw invalidState("Controller is already closed");
    controller.enqueue(view);
  }

  /** @param {unknown} error */
  error(error = undefined) {
    this.#controller.error(error);
  }
}
webidl.defineInterface(ReadableByteStreamController, { length: 0, inspect: [] });

class ReadableStreamBYOBRequest {
  #request;

  /**
   * @param {symbol} key
   * @param {BYOBRequest} request
   */
  constructor(key, request) {
    webidl.requireInternal(key);
    this.#request = request;
  }

  get view() {
    return this.#request.view;
  }

  /** @param {unknown} bytesWritten */
  respond(bytesWritten) {
    const request = this.#request;
    const count = byteCount(bytesWritten, "The number of bytes written");
    if (request.view === null) throw invalidState("This BYOB request has been invalidated");
    if (request.view.buffer.detached) throw invalidState("The buffer of the BYOB request is detached");
    request.controller.respond(count);
  }

  /** @param {unknown} view */
  respondWithNewView(view) {
    const request = this.#request;
    const newView = toView(view);
    if (request.view === null) throw invalidState("This BYOB request has been invalidated");
    request.controller.respondWithNewView(newView);
  }
}
webidl.defineInterface(ReadableStreamBYOBRequest, { length: 0, inspect: ["view"] });

class ReadableStreamBYOBReader {
  #reader;

  /** @param {unknown} stream */
  constructor(stream) {
    this.#reader = new Reader(readableOf(stream, "The stream"), true);
  }

  /**
   * @param {unknown} view
   * @param {unknown} options
   */
  read(view, options = undefined) {
    try {
      const reader = this.#reader;
      toView(view);
      const { min } = ReadOptions(options);
      // The options' getter may have detached it.
      const target = toView(view);
      requireBytes(target);
      if (min === 0) throw webidl.typeError("The option min must not be zero", "ERR_INVALID_ARG_VALUE");
      if (min * elementSizeOf(target) > target.byteLength) throw outOfRange("The option min is more than the view holds");
      if (reader.released) throw invalidState("The reader is not attached to a stream");
      const request = new PromisedRead();
      reader.readInto(target, min, request);
      return request.promise;
    } catch (error) {
      return Promise.reject(error);
    }
  }

  releaseLock() {
    if (!this.#reader.released) this.#reader.release();
  }

  get closed() {
    return #reader in Object(this) ? this.#reader.closed.promise : Promise.reject(webidl.invalidThis("ReadableStreamBYOBReader"));
  }

  /** @param {unknown} reason */
  cancel(reason = undefined) {
    return #reader in Object(this) ? cancelThrough(this.#reader, reason) : Promise.reject(webidl.invalidThis("ReadableStreamBYOBReader"));
  }
}
webidl.defineInterface(ReadableStreamBYOBReader, { inspect: ["closed"] });

exports.ReadableByteStreamController = ReadableByteStreamController;
exports.ReadableStreamBYOBReader = ReadableStreamBYOBReader;
exports.ReadableStreamBYOBRequest = ReadableStreamBYOBRequest;
