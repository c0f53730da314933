// https://nodejs.org/api/net.html#class-netsocket
"use strict";

const { nextTick } = require("../../builtin/loop");
const { Buffer } = require("../buffer");
const { handles } = require("../process/resources.js");
const { asBuffer } = require("../stream/chunk.js");
const { Duplex } = require("../stream/duplex.js");
const { exposeMethods } = require("../stream/lifecycle.js");
const { Connection } = require("./connection.js");
const errors = require("./errors.js");
const { IdleTimer } = require("./idle_timer.js");
const { channel } = require("./observe.js");
const { checkDuration, normalizeArguments } = require("./options.js");

/** @typedef {(error?: any) => void} Done */

const clientSockets = channel("net.client.socket");

/**
 * Adds a chunk in one of the three encodings that a handle takes.
 * @param {unknown[]} parts
 * @param {any} chunk
 * @param {string} encoding
 */
function addPart(parts, chunk, encoding) {
  if (typeof chunk === "string" && encoding === "buffer")
    throw errors.codedError(TypeError, "ERR_INVALID_ARG_TYPE", "Second argument must be a buffer");
  if (typeof chunk !== "string" || encoding === "utf8" || encoding === "latin1") parts.push(chunk, encoding);
  else parts.push(Buffer.from(chunk, encoding), "buffer");
  return parts;
}

/**
 * @param {any} list
 * @param {string} name
 */
function checkBlockList(list, name) {
  if (list && !require("./block_list.js").BlockList.isBlockList(list)) throw errors.ERR_INVALID_ARG_TYPE(name, "net.BlockList", list);
  return list || undefined;
}

/** @param {any} options */
function streamOptions(options) {
  for (const key of ["objectMode", "readableObjectMode", "writableObjectMode"]) {
    if (options[key]) throw errors.ERR_INVALID_ARG_VALUE(`options.${key}`, options[key], "is not supported");
  }
  if (options.keepAliveInitialDelay !== undefined) errors.validateNumber(options.keepAliveInitialDelay, "options.keepAliveInitialDelay");
  if (options.fd !== undefined) {
    errors.validateInt32(options.fd, "fd", 0);
    throw errors.ERR_INVALID_FD_TYPE("a socket cannot be made from a file descriptor");
  }
  return { ...options, allowHalfOpen: Boolean(options.allowHalfOpen), emitClose: false, autoDestroy: true, decodeStrings: false };
}

/** @this {Socket} */
function noteEndOfInput() {
  if (!this.allowHalfOpen) this._peerEnded = true;
}

/** Its state is in plain properties, as packages wrap sockets in proxies and borrow their methods. */
class Socket extends Duplex {
  /** @param {any} [options] */
  constructor(options) {
    options = typeof options === "number" ? { fd: options } : (options ?? {});
    const { signal, ...rest } = streamOptions(options);
    super(rest);
    this.connecting = false;
    /** @type {any} A Connection, or something of its shape. */
    this._handle = null;
    /** @type {any} */
    this._server = null;
    /** @type {any} */
    this.server = null;
    /** @type {string | null} */
    this._host = null;
    /** @type {any} The socket that wraps this one is its child. */
    this._parent = null;
    this._hadError = false;
    this._peerEnded = false;
    this._resetting = false;
    /** @type {any} A listener for "data" that takes plain bytes too. */
    this._parserListener = null;
    /** @type {any} */
    this._peername = undefined;
    /** @type {IdleTimer | null} */
    this._idleTimer = null;
    /** @type {[unknown[], Done] | null} A write that waits for the connection. */
    this._earlyWrite = null;
    this._closedCounts = { read: 0, written: 0 };
    this._tuning = {
      noDelay: Boolean(options.noDelay),
      keepAlive: Boolean(options.keepAlive),
      keepAliveSeconds: Math.max(~~(options.keepAliveInitialDelay / 1000), 0),
      typeOfService: options.typeOfService,
      referenced: true,
    };
    if (options.typeOfService !== undefined) errors.validateInt32(options.typeOfService, "options.typeOfService", 0, 255);
    this.blockList = checkBlockList(options.blockList, "options.blockList");
    const { onread } = options;
    const readsInPlace =
      typeof onread?.callback === "function" && (onread.buffer instanceof Uint8Array || typeof onread.buffer === "function");
    /** @type {any} */
    this._directReader = readsInPlace ? new (require("./direct_reader.js").DirectReader)(this, onread) : null;
    this.on("end", noteEndOfInput);

    if (options.handle) {
      this._adopt(options.handle);
      if (options.pauseOnCreate) this.readableFlowing = false;
      else if (options.readable !== false && !options.manualStart) this.read(0);
    }
    if (signal) require("../stream/abort.js").addAbortSignal(signal, this);
  }

  /** @param {any} handle */
  _adopt(handle) {
    this._handle = handle;
    handle.onprogress = () => this._unrefTimer();
    handle.onread = (/** @type {any} */ error, /** @type {Uint8Array | null} */ bytes) => {
      this._idleTimer?.touch();
      if (error) this.destroy(error);
      else if (this._directReader !== null) this._directReader.receive(bytes);
      else if (bytes === null) this._endInput();
      else if (this._feedsOnlyParser()) this._parserListener(bytes);
      else if (!this.push(asBuffer(bytes))) handle.readStop();
    };
    if (this._tuning.referenced) this._count(true);
    else handle.unref();
  }

  /** @param {boolean} active Whether it keeps the program running. A TLSSocket's transport stands for it. */
  _count(active) {
    if (active && this._handle instanceof Connection) handles.set(this, this._handle.isPipe ? "PipeWrap" : "TCPSocketWrap");
    else handles.delete(this);
  }

  /** Whether a chunk would go straight through the stream to an HTTP parser, and to nobody else. */
  _feedsOnlyParser() {
    const state = this._readableState;
    return /** @type {any} */ (this)._events.data === this._parserListener && state.flowing === true && state.length === 0;
  }

  /**
   * Sends past the stream's queue, if that is empty and nobody watches write(), and says whether it did.
   * @param {unknown[]} parts
   * @param {() => void} done Is called on a later tick, also after an error.
   */
  _sendDirectly(parts, done) {
    const { _writableState: state, _handle: handle } = this;
    const idle = state.length === 0 && state.pendingcb === 0 && state.corked === 0 && !state.ending && !this.connecting;
    if (!idle || this.write !== Socket.prototype.write || !(handle instanceof Connection)) return false;
    let rest;
    try {
      rest = handle.send(parts);
    } catch {
      // The ordinary way meets the same error, and reports it.
      return false;
    }
    this._idleTimer?.touch();
    if (rest === null) nextTick(done);
    else this.write(rest, done);
    return true;
  }

  _endInput() {
    this.push(null);
    this.read(0);
  }

  /** @param {any[]} args */
  connect(...args) {
    const [options, listener] = normalizeArguments(args);
    if (clientSockets.hasSubscribers) clientSockets.publish({ socket: this });
    if (listener) this.once("connect", listener);
    return this._open(options);
  }

  /** @param {any} options */
  _open(options) {
    if (options.port === undefined && options.path == null) throw errors.ERR_MISSING_ARGS(["options", "port", "path"]);
    if (this.connecting || (this._handle?.remote && !this.destroyed)) {
      const error = errors.connectError(this.connecting ? "EALREADY" : "EISCONN", "connect", options.path ?? options.host, options.port);
      nextTick(() => this.destroy(error));
      return this;
    }
    // A socket that its signal has just destroyed stays so, and says why.
    if (this.errored && !this._writableState.errorEmitted && this.errored.name === "AbortError") return this;
    if (this.destroyed) this._undestroy();
    this._peername = undefined;
    this._peerEnded = this._resetting = false;
    this._adopt(new Connection(Boolean(options.path)));
    this._unrefTimer();
    this.connecting = true;

    const connector = new (require("./connect.js").Connector)(this, options, (opened) => {
      this._handle.attach(opened);
      this._connected();
    });
    if (options.path) connector.toPath(options.path);
    else connector.toHost();
    return this;
  }

  _connected() {
    const { _handle: handle, _tuning: tuning } = this;
    this.connecting = false;
    this._unrefTimer();
    if (tuning.noDelay) handle.setNoDelay(true);
    if (tuning.keepAlive) handle.setKeepAlive(true, tuning.keepAliveSeconds);
    if (tuning.typeOfService !== undefined) handle.setTypeOfService(tuning.typeOfService);
    if (this._readableState.reading) handle.readStart();
    this.emit("connect");
    this._sendEarlyWrite();
    this.emit("ready");
    if (!this.isPaused()) this.read(0);
  }

  _sendEarlyWrite() {
    const early = this._earlyWrite;
    this._earlyWrite = null;
    if (early) this._transmit(...early);
  }

  _read() {
    if (!this.connecting && this._handle && !this._handle.reading) this._handle.readStart();
  }

  /**
   * @param {any} chunk
   * @param {any} [encoding]
   * @param {any} [callback]
   * @returns {boolean}
   */
  write(chunk, encoding, callback) {
    if (!this._peerEnded || !this.writableEnded) return super.write(chunk, encoding, callback);
    const error = Object.assign(new Error("This socket has been ended by the other party"), { code: "EPIPE" });
    const done = typeof encoding === "function" ? encoding : callback;
    if (typeof done === "function") nextTick(() => done(error));
    this.destroy(error);
    return false;
  }

  /**
   * @param {any} chunk
   * @param {string} encoding
   * @param {Done} done
   */
  _write(chunk, encoding, done) {
    this._transmit(addPart([], chunk, encoding), done);
  }

  /**
   * @param {{ chunk: any, encoding: string }[]} writes
   * @param {Done} done
   */
  _writev(writes, done) {
    /** @type {unknown[]} */
    const parts = [];
    for (let i = 0; i < writes.length; i++) addPart(parts, writes[i].chunk, writes[i].encoding);
    this._transmit(parts, done);
  }

  /**
   * @param {unknown[]} parts
   * @param {Done} done
   */
  _transmit(parts, done) {
    if (this.connecting) {
      this._earlyWrite = [parts, done];
    } else if (this._handle) {
      this._idleTimer?.touch();
      this._handle.write(parts, done);
    } else {
      done(errors.ERR_SOCKET_CLOSED());
    }
  }

  /** @param {Done} done */
  _final(done) {
    if (this.connecting) this.once("connect", () => this._final(done));
    else if (this._handle) this._handle.shutdown(done);
    else done();
  }

  /**
   * @param {any} error
   * @param {Done} done
   */
  _destroy(error, done) {
    const { _handle: handle, _earlyWrite: early, _server: server } = this;
    this.connecting = false;
    this._earlyWrite = null;
    this._idleTimer?.stop();
    this._count(false);
    const closed = () => {
      this.emit("close", Boolean(error));
      early?.[1](errors.ERR_SOCKET_CLOSED_BEFORE_CONNECTION());
    };
    if (handle) {
      this._closedCounts = { read: handle.bytesRead, written: handle.bytesWritten };
      if (this._resetting) handle.reset(closed);
      else handle.close(closed);
      this._handle = null;
    }
    done(error);
    if (!handle) nextTick(closed);
    server?._connectionClosed?.();
  }

  destroySoon() {
    if (this.writable) this.end();
    if (this.writableFinished) this.destroy();
    else this.once("finish", () => this.destroy());
  }

  resetAndDestroy() {
    if (!this._handle) return this.destroy(errors.ERR_SOCKET_CLOSED());
    if (this._handle.isPipe || !this._handle.reset) throw errors.ERR_INVALID_HANDLE_TYPE();
    if (this.connecting) return this.once("connect", () => this.resetAndDestroy());
    this._resetting = true;
    return this.destroy();
  }

  pause() {
    this._directReader?.pause();
    return super.pause();
  }

  resume() {
    this._directReader?.resume();
    return super.resume();
  }

  /**
   * @param {number} milliseconds
   * @param {any} [listener]
   */
  setTimeout(milliseconds, listener) {
    if (this.destroyed) return this;
    const duration = checkDuration(milliseconds, "msecs");
    if (listener !== undefined) errors.validateFunction(listener, "callback");
    this.timeout = milliseconds;
    if (duration > 0) this._idleTimer ??= new IdleTimer(() => this._onTimeout());
    this._idleTimer?.set(duration);
    if (listener !== undefined && duration === 0) this.removeListener("timeout", listener);
    else if (listener !== undefined) this.once("timeout", listener);
    return this;
  }

  _onTimeout() {
    this.emit("timeout");
  }

  /** Notes activity. Packages call it by this name. */
  _unrefTimer() {
    this._idleTimer?.touch();
  }

  setNoDelay(enable = true) {
    const changed = this._tuning.noDelay !== Boolean(enable);
    this._tuning.noDelay = Boolean(enable);
    if (changed) this._handle?.setNoDelay?.(Boolean(enable));
    return this;
  }

  setKeepAlive(enable = false, initialDelay = 0) {
    const tuning = this._tuning;
    const seconds = ~~(initialDelay / 1000);
    if (tuning.keepAlive === Boolean(enable) && (!enable || tuning.keepAliveSeconds === seconds)) return this;
    tuning.keepAlive = Boolean(enable);
    tuning.keepAliveSeconds = seconds;
    this._handle?.setKeepAlive?.(tuning.keepAlive, seconds);
    return this;
  }

  /** @param {number} value */
  setTypeOfService(value) {
    if (Number.isNaN(value)) throw errors.ERR_INVALID_ARG_TYPE("tos", "number", value);
    errors.validateInt32(value, "tos", 0, 255);
    this._tuning.typeOfService = value;
    this._handle?.setTypeOfService?.(value);
    return this;
  }

  getTypeOfService() {
    return this._tuning.typeOfService ?? 0;
  }

  ref() {
    this._tuning.referenced = true;
    this._handle?.ref?.();
    this._count(true);
    return this;
  }

  unref() {
    this._tuning.referenced = false;
    this._handle?.unref?.();
    this._count(false);
    return this;
  }

  address() {
    return { ...this._handle?.local };
  }

  /** Once it has been asked for, the peer's address outlives the connection. */
  _getpeername() {
    return (this._peername ??= this._handle?.remote) ?? {};
  }

  get remoteAddress() {
    return this._getpeername().address;
  }

  get remoteFamily() {
    return this._getpeername().family;
  }

  get remotePort() {
    return this._getpeername().port;
  }

  get localAddress() {
    return this._handle?.local?.address;
  }

  get localFamily() {
    return this._handle?.local?.family;
  }

  get localPort() {
    return this._handle?.local?.port;
  }

  get _connecting() {
    return this.connecting;
  }

  get pending() {
    return !this._handle || this.connecting;
  }

  get readyState() {
    if (this.connecting) return "opening";
    if (this.readable) return this.writable ? "open" : "readOnly";
    return this.writable ? "writeOnly" : "closed";
  }

  get bufferSize() {
    return this._handle ? this.writableLength : undefined;
  }

  get bytesRead() {
    return this._handle ? this._handle.bytesRead : this._closedCounts?.read;
  }

  /** Includes what is still queued. */
  get bytesWritten() {
    if (!this._writableState) return undefined;
    let total = this._handle ? this._handle.bytesWritten : this._closedCounts.written;
    for (const { chunk, encoding } of this.writableBuffer) total += Buffer.byteLength(chunk, encoding);
    const early = /** @type {any[]} */ (this._earlyWrite?.[0] ?? []);
    for (let i = 0; i < early.length; i += 2) total += Buffer.byteLength(early[i], early[i + 1]);
    return total;
  }
}

exposeMethods(Socket.prototype);

exports.Socket = errors.callable(Socket);
exports.checkBlockList = checkBlockList;
