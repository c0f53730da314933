// https://nodejs.org/api/http.html#class-httpoutgoingmessage
"use strict";

const { nextTick } = require("../../builtin/loop");
const { Buffer } = require("../buffer");
const { exposeMethods } = require("../stream/lifecycle.js");
const { getDefaultHighWaterMark } = require("../stream/side.js");
const errors = require("./errors.js");
const { HeaderStore } = require("./header_store.js");
const native = require("./native");

/** @typedef {(error?: any) => void} Done */

/** Above this, joining a body to its head would cost more than a second piece does. */
const LONGEST_JOINED = 64 * 1024;

/** @param {any} chunk */
function checkChunk(chunk) {
  if (chunk === null) throw errors.ERR_STREAM_NULL_VALUES();
  if (typeof chunk !== "string" && !(chunk instanceof Uint8Array))
    throw errors.ERR_INVALID_ARG_TYPE("chunk", ["string", "Buffer", "Uint8Array"], chunk);
}

/**
 * @param {string | Uint8Array} chunk
 * @param {string | null | undefined} encoding
 * @returns {number}
 */
function sizeOf(chunk, encoding) {
  return typeof chunk !== "string" || (!encoding && native.isASCII(chunk)) ? chunk.length : Buffer.byteLength(chunk, encoding ?? undefined);
}

/**
 * @param {OutgoingMessage} message
 * @param {Error} error
 * @param {any} callback
 */
function refuseWrite(message, error, callback) {
  const quiet = message.destroyed;
  nextTick(() => {
    if (typeof callback === "function") callback(error);
    if (!quiet && !message._closed) message.emit("error", error);
  });
}

/**
 * With strictContentLength, counts the bytes of the body against the length that was declared.
 * @param {OutgoingMessage} message
 * @param {number} size
 * @param {boolean} isLast
 */
function countBytes(message, size, isLast) {
  const declared = message._contentLength;
  const total = message._bodySize + size;
  const binding =
    declared !== null &&
    message._hasBody &&
    !message._removedContLen &&
    !message.chunkedEncoding &&
    !message.hasHeader("transfer-encoding");
  if (binding && (isLast ? total !== declared : total > declared)) throw errors.ERR_HTTP_CONTENT_LENGTH_MISMATCH(total, declared);
  message._bodySize = total;
}

/**
 * Fixes the head if need be, and says whether the chunk is to be sent.
 * @param {OutgoingMessage} message
 * @param {number} size
 * @param {boolean} isLast
 */
function prepareBody(message, size, isLast) {
  if (!message._header) {
    if (isLast) message._contentLength = size;
    message._implicitHeader();
  }
  if (message.strictContentLength) countBytes(message, size, isLast);
  if (!message._hasBody && message._rejectsNeedlessBody) throw errors.ERR_HTTP_BODY_NOT_ALLOWED();
  return message._hasBody;
}

/**
 * @param {OutgoingMessage} message
 * @param {any} chunk
 * @param {any} encoding
 * @param {number} size
 * @param {Done} [callback]
 */
function sendBody(message, chunk, encoding, size, callback) {
  if (!message.chunkedEncoding || size === 0) return message._send(chunk, encoding, callback);
  message._send(size.toString(16), "latin1");
  message._send("\r\n", "latin1");
  message._send(chunk, encoding);
  return message._send("\r\n", "latin1", callback);
}

/**
 * Sends the rest of a message in one write, if its socket allows that, and says whether it did.
 * @param {OutgoingMessage} message
 * @param {any} chunk
 * @param {any} encoding
 * @param {number} size
 * @param {() => void} done
 */
function sendRestDirectly(message, chunk, encoding, size, done) {
  const socket = message._socket;
  if (socket === null || socket._httpMessage !== message || !socket._sendDirectly || message.outputData.length > 0) return false;
  if (size > LONGEST_JOINED || (encoding && encoding !== "utf8") || message._send !== OutgoingMessage.prototype._send) return false;
  const head = message._headerSent ? "" : message._header;
  let parts;
  if (!message.chunkedEncoding || !message._hasBody) parts = [head, "latin1", chunk, "utf8"];
  else if (size === 0) parts = [`${head}0\r\n${message._trailer}\r\n`, "latin1"];
  else parts = [head, "latin1", `${size.toString(16)}\r\n`, "latin1", chunk, "utf8", `\r\n0\r\n${message._trailer}\r\n`, "latin1"];
  if (!socket._sendDirectly(parts, done)) return false;
  message._headerSent = true;
  return true;
}

/** It keeps what is written until its socket is its own, which with pipelining or a full Agent may take a while. */
class OutgoingMessage extends HeaderStore {
  /** @param {any} [options] */
  constructor(options) {
    super();
    /** @type {{ data: any, encoding: any, callback: Done | undefined }[]} */
    this.outputData = [];
    this.outputSize = 0;
    this.writable = true;
    this.destroyed = false;
    this.finished = false;
    this.chunkedEncoding = false;
    this.useChunkedEncodingByDefault = true;
    this.shouldKeepAlive = true;
    this.maxRequestsOnConnectionReached = false;
    this.strictContentLength = false;
    /** @type {any} */
    this._socket = null;
    /** The connection ends after this message. */
    this._last = false;
    this._defaultKeepAlive = true;
    this._keepAliveTimeout = 0;
    this._removedConnection = false;
    this._removedContLen = false;
    this._removedTE = false;
    /** @type {number | null} */
    this._contentLength = null;
    this._bodySize = 0;
    this._hasBody = true;
    this._closed = false;
    /** @type {any} */
    this._errored = null;
    this._corks = 0;
    this._needsDrain = false;
    /** @type {{ backlogChanged(change: number): void, answered(response: any): void } | null} A server's connection. */
    this._queuedOn = null;
    this._highWaterMark = options?.highWaterMark ?? getDefaultHighWaterMark();
    this._rejectsNeedlessBody = options?.rejectNonStandardBodyWrites === true;
  }

  get socket() {
    return this._socket;
  }

  set socket(socket) {
    for (let i = 0; i < this._corks; i++) {
      socket?.cork();
      this._socket?.uncork();
    }
    this._socket = socket;
  }

  get connection() {
    return this._socket;
  }

  set connection(socket) {
    this.socket = socket;
  }

  get errored() {
    return this._errored;
  }

  get closed() {
    return this._closed;
  }

  get writableEnded() {
    return this.finished;
  }

  get writableFinished() {
    return this.finished && this.outputSize === 0 && !this._socket?.writableLength;
  }

  get writableLength() {
    return this.outputSize + (this._socket?.writableLength ?? 0);
  }

  get writableHighWaterMark() {
    return this._socket ? this._socket.writableHighWaterMark : this._highWaterMark;
  }

  get writableCorked() {
    return this._corks;
  }

  get writableNeedDrain() {
    return this._needsDrain && !this.destroyed && !this.finished;
  }

  get writableObjectMode() {
    return false;
  }

  /** @returns {void} */
  _implicitHeader() {
    throw errors.ERR_METHOD_NOT_IMPLEMENTED("_implicitHeader()");
  }

  cork() {
    this._corks++;
    this._socket?.cork();
  }

  uncork() {
    if (this._corks === 0) return;
    this._corks--;
    this._socket?.uncork();
  }

  /**
   * @param {number} milliseconds
   * @param {any} [listener]
   */
  setTimeout(milliseconds, listener) {
    if (listener) this.on("timeout", listener);
    if (this._socket) this._socket.setTimeout(milliseconds);
    else this.once("socket", (/** @type {any} */ socket) => socket.setTimeout(milliseconds));
    return this;
  }

  /** @param {any} [error] */
  destroy(error) {
    if (this.destroyed) return this;
    this.destroyed = true;
    this._errored = error;
    if (this._socket) this._socket.destroy(error);
    else this.once("socket", (/** @type {any} */ socket) => socket.destroy(error));
    return this;
  }

  flushHeaders() {
    if (!this._header) this._implicitHeader();
    this._send("", "latin1");
  }

  /**
   * @param {any} chunk
   * @param {any} [encoding]
   * @param {any} [callback]
   */
  write(chunk, encoding, callback) {
    if (typeof encoding === "function") [encoding, callback] = [null, encoding];
    checkChunk(chunk);
    if (this.finished || this.destroyed) {
      refuseWrite(this, this.finished ? errors.ERR_STREAM_WRITE_AFTER_END() : errors.ERR_STREAM_DESTROYED("write"), callback);
      return false;
    }
    const size = sizeOf(chunk, encoding);
    if (!prepareBody(this, size, false)) {
      if (typeof callback === "function") nextTick(callback);
      return true;
    }
    // What is written in one tick leaves in one packet.
    const socket = this._socket;
    if (socket && !socket.writableCorked) {
      socket.cork();
      nextTick(() => socket.uncork());
    }
    const hasRoom = sendBody(this, chunk, encoding, size, callback);
    if (!hasRoom) this._needsDrain = true;
    return hasRoom;
  }

  /**
   * @param {any} [chunk]
   * @param {any} [encoding]
   * @param {any} [callback]
   */
  end(chunk, encoding, callback) {
    if (typeof chunk === "function") [chunk, encoding, callback] = [null, null, chunk];
    else if (typeof encoding === "function") [encoding, callback] = [null, encoding];
    if (this.finished) {
      if (chunk) refuseWrite(this, errors.ERR_STREAM_WRITE_AFTER_END(), callback);
      else if (typeof callback === "function" && this.writableFinished) callback(errors.ERR_STREAM_ALREADY_FINISHED("end"));
      else if (typeof callback === "function") this.on("finish", callback);
      return this;
    }

    let size = 0;
    if (chunk) {
      checkChunk(chunk);
      size = sizeOf(chunk, encoding);
      if (!prepareBody(this, size, true)) size = 0;
    } else if (!this._header) {
      this._contentLength = 0;
      this._implicitHeader();
    }
    if (!chunk && this.strictContentLength) countBytes(this, 0, true);
    if (size === 0) chunk = "";
    if (typeof callback === "function") this.once("finish", callback);

    const socket = this._socket;
    const finish = () => socket?._hadError || this._sent();
    if (!sendRestDirectly(this, chunk, encoding, size, finish)) {
      socket?.cork();
      if (size > 0) sendBody(this, chunk, encoding, size);
      if (this._hasBody && this.chunkedEncoding) this._send(`0\r\n${this._trailer}\r\n`, "latin1", finish);
      else if (size > 0 || !this._headerSent || this.writableLength > 0) this._send("", "latin1", finish);
      else nextTick(finish);
      this._corks = 0;
      for (let corks = socket?.writableCorked ?? 0; corks > 0; corks--) socket.uncork();
    }

    this.finished = true;
    if (this.outputData.length === 0 && socket?._httpMessage === this) this._finish();
    return this;
  }

  /** All of the message has left. */
  _sent() {
    this._queuedOn?.answered(this);
    this.emit("finish");
  }

  /** All of the message has been handed to the socket. */
  _finish() {
    this.emit("prefinish");
  }

  /**
   * Sends bytes of the message, after the head if that has not left yet.
   * @param {any} data
   * @param {any} [encoding]
   * @param {Done} [callback]
   */
  _send(data, encoding, callback) {
    const head = this._header;
    if (!this._headerSent && head !== null) {
      this._headerSent = true;
      const joinable = typeof data === "string" && (encoding === "latin1" || ((!encoding || encoding === "utf8") && native.isASCII(head)));
      if (joinable) return this._writeRaw(head + data, encoding, callback);
      this._writeRaw(head, "latin1");
    }
    return this._writeRaw(data, encoding, callback);
  }

  /**
   * @param {any} data
   * @param {any} [encoding]
   * @param {Done} [callback]
   * @returns {boolean}
   */
  _writeRaw(data, encoding, callback) {
    if (typeof encoding === "function") [encoding, callback] = [null, encoding];
    const socket = this._socket;
    if (socket?.destroyed) return false;
    if (socket?._httpMessage === this && socket.writable) {
      if (this.outputData.length > 0) this._flushOutput(socket);
      return socket.write(data, encoding, callback);
    }
    this.outputData.push({ data, encoding, callback });
    this.outputSize += data.length;
    this._queuedOn?.backlogChanged(data.length);
    return this.outputSize < this._highWaterMark;
  }

  /** @param {any} socket */
  _flushOutput(socket) {
    const { outputData: writes, outputSize: size } = this;
    let hasRoom = true;
    if (writes.length === 0) return hasRoom;
    this.outputData = [];
    this.outputSize = 0;
    socket.cork();
    for (const { data, encoding, callback } of writes) hasRoom = socket.write(data, encoding, callback);
    socket.uncork();
    this._queuedOn?.backlogChanged(-size);
    return hasRoom;
  }

  /** The socket has become this message's. */
  _flush() {
    const socket = this._socket;
    if (!socket?.writable) return;
    const hasRoom = this._flushOutput(socket);
    if (this.finished) this._finish();
    else if (hasRoom || socket.writableNeedDrain === false) this._drained();
  }

  _drained() {
    if (!this._needsDrain || this.finished) return;
    this._needsDrain = false;
    this.emit("drain");
  }

  _emitClose() {
    if (this._closed) return;
    this.destroyed = this._closed = true;
    this.emit("close");
  }

  pipe() {
    this.emit("error", errors.ERR_STREAM_CANNOT_PIPE());
  }

  /** @param {any} error */
  [Symbol.for("nodejs.rejection")](error) {
    this.destroy(error);
  }
}

const { constructor: _, ...headerMembers } = Object.getOwnPropertyDescriptors(HeaderStore.prototype);
Object.defineProperties(OutgoingMessage.prototype, /** @type {PropertyDescriptorMap} */ (headerMembers));
Object.setPrototypeOf(OutgoingMessage.prototype, Object.getPrototypeOf(HeaderStore.prototype));
exposeMethods(OutgoingMessage.prototype);

exports.OutgoingMessage = errors.callable(OutgoingMessage, () => true);
