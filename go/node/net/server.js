// https://nodejs.org/api/net.html#class-netserver
"use strict";

const { nextTick } = require("../../builtin/loop");
const EventEmitter = require("../events");
const { handles } = require("../process/resources.js");
const { exposeMethods } = require("../stream/lifecycle.js");
const { getDefaultHighWaterMark } = require("../stream/side.js");
const errors = require("./errors.js");
const { Listener } = require("./listener.js");
const { channel } = require("./observe.js");
const { isIP, isPath, normalizeArguments } = require("./options.js");
const { Socket, checkBlockList } = require("./socket.js");

const serverSockets = channel("net.server.socket");
const listenStarts = channel("tracing:net.server.listen:asyncStart");
const listenEnds = channel("tracing:net.server.listen:asyncEnd");
const listenErrors = channel("tracing:net.server.listen:error");

class Server extends EventEmitter {
  /**
   * @param {any} [options]
   * @param {any} [listener]
   */
  constructor(options, listener) {
    super();
    if (typeof options === "function") [options, listener] = [undefined, options];
    options ??= {};
    if (typeof options !== "object") throw errors.ERR_INVALID_ARG_TYPE("options", "Object", options);
    if (typeof listener === "function") this.on("connection", listener);
    const { keepAliveInitialDelay = 0, highWaterMark = -1 } = options;
    errors.validateNumber(keepAliveInitialDelay, "options.keepAliveInitialDelay");
    errors.validateNumber(highWaterMark, "options.highWaterMark");

    /** @type {Listener | null} */
    this._handle = null;
    this._connections = 0;
    this._unref = false;
    /** Tells a look-up that a later listen() or close() has overtaken it. */
    this._listeningId = 0;
    this._pipeName = "";
    this.allowHalfOpen = options.allowHalfOpen || false;
    this.pauseOnConnect = Boolean(options.pauseOnConnect);
    this.noDelay = Boolean(options.noDelay);
    this.keepAlive = Boolean(options.keepAlive);
    this.keepAliveInitialDelay = Math.max(~~(keepAliveInitialDelay / 1000), 0);
    this.highWaterMark = highWaterMark < 0 ? getDefaultHighWaterMark() : highWaterMark;
    this.blockList = checkBlockList(options.blockList, "options.blockList");
  }

  get listening() {
    return Boolean(this._handle);
  }

  /** @param {any[]} args */
  listen(...args) {
    const [options, listener] = normalizeArguments(args);
    if (this._handle) throw errors.ERR_SERVER_ALREADY_LISTEN();
    if (listenStarts.hasSubscribers) listenStarts.publish({ server: this, options });
    if (listener) this.once("listening", listener);
    const id = ++this._listeningId;
    if (options.signal !== undefined) this._closeOnAbort(options.signal);

    const anyPort = args.length === 0 || typeof args[0] === "function" || ("port" in options && options.port == null);
    const port = anyPort ? 0 : options.port;
    if (options._handle || options.handle || (typeof options.fd === "number" && options.fd >= 0)) {
      // The door hands out no descriptors, and takes none.
      this._listenFailed(errors.listenError("EINVAL", "listen"));
    } else if (typeof port === "number" || typeof port === "string") {
      const where = {
        port: errors.validatePort(port, "options.port"),
        ipv6Only: Boolean(options.ipv6Only),
        reusePort: options.reusePort === true,
      };
      if (!options.host) {
        this._bind(where);
        return this;
      }
      require("../dns").lookup(options.host, { all: true }, (/** @type {any} */ error, /** @type {{ address: string }[]} */ found) => {
        if (id !== this._listeningId) return;
        if (error) this.emit("error", error);
        else this._bind({ ...where, host: (found.find(({ address }) => !/^fe[89ab]/i.test(address)) ?? found[0]).address });
      });
    } else if (options.path && isPath(options.path)) {
      this._pipeName = options.path;
      this._bind({ path: options.path, addMode: (options.readableAll === true ? 0o444 : 0) | (options.writableAll === true ? 0o222 : 0) });
    } else {
      const reason = "port" in options || "path" in options ? undefined : 'must have the property "port" or "path"';
      throw errors.ERR_INVALID_ARG_VALUE("options", options, reason);
    }
    return this;
  }

  /** @param {any} signal */
  _closeOnAbort(signal) {
    errors.validateAbortSignal(signal, "options.signal");
    if (signal.aborted) nextTick(() => this.close());
    else
      this.once(
        "close",
        require("../stream/abort.js").onAbort(signal, () => this.close()),
      );
  }

  /** @param {ConstructorParameters<typeof Listener>[0]} where */
  _bind(where) {
    let handle;
    try {
      handle = this._handle = new Listener(where);
    } catch (error) {
      return this._listenFailed(errors.listenError(error, "listen", where.path ?? where.host ?? "::", where.port ?? -1));
    }
    handle.onconnection = (error, connection) => {
      if (connection) this._admit(connection);
      else this.emit("error", errors.errnoError(error, "accept"));
    };
    this._connectionKey = where.path ? `-1:${where.path}:-1` : `${isIP(handle.local.address)}:${handle.local.address}:${where.port}`;
    if (this._unref) this.unref();
    else this.ref();
    if (listenEnds.hasSubscribers) listenEnds.publish({ server: this });
    nextTick(() => this._handle && this.emit("listening"));
  }

  /** @param {Error} error */
  _listenFailed(error) {
    if (listenErrors.hasSubscribers) listenErrors.publish({ server: this, error });
    nextTick(() => this.emit("error", error));
  }

  /** @param {import("./connection.js").Connection} handle */
  _admit(handle) {
    const { local, remote } = handle;
    const { maxConnections } = /** @type {any} */ (this);
    if (maxConnections != null && this._connections >= maxConnections) {
      const addresses = local &&
        remote && {
          __proto__: null,
          localAddress: local.address,
          localPort: local.port,
          localFamily: local.family,
          remoteAddress: remote.address,
          remotePort: remote.port,
          remoteFamily: remote.family,
        };
      handle.close();
      return void this.emit("drop", addresses);
    }
    if (remote && this.blockList?.check(remote.address, `ipv${isIP(remote.address)}`)) return handle.close();

    const { allowHalfOpen, pauseOnConnect: pauseOnCreate, highWaterMark } = this;
    const socket = new Socket({ handle, allowHalfOpen, pauseOnCreate, highWaterMark });
    if (this.noDelay) socket.setNoDelay(true);
    if (this.keepAlive) socket.setKeepAlive(true, this.keepAliveInitialDelay * 1000);
    this._connections++;
    socket.server = socket._server = this;
    this.emit("connection", socket);
    if (serverSockets.hasSubscribers) serverSockets.publish({ socket });
  }

  _connectionClosed() {
    this._connections--;
    this._emitCloseIfDrained();
  }

  _emitCloseIfDrained() {
    if (!this._handle && this._connections === 0) nextTick(() => this.emit("close"));
  }

  address() {
    if (this._handle && !this._handle.path) return { ...this._handle.local };
    return this._pipeName || null;
  }

  /** @param {(error: null, count: number) => void} callback */
  getConnections(callback) {
    const count = this._connections;
    nextTick(() => callback(null, count));
    return this;
  }

  /** @param {any} [callback] */
  close(callback) {
    this._listeningId++;
    if (typeof callback === "function") this.once("close", this._handle ? callback : () => callback(errors.ERR_SERVER_NOT_RUNNING()));
    this._handle?.close();
    this._handle = null;
    handles.delete(this);
    this._emitCloseIfDrained();
    return this;
  }

  async [Symbol.asyncDispose]() {
    if (this._handle)
      await new Promise((resolve, reject) => this.close((/** @type {any} */ error) => (error ? reject(error) : resolve(undefined))));
  }

  /** @param {any[]} args The error, the event and its arguments. */
  [Symbol.for("nodejs.rejection")](...args) {
    const [error, event, socket] = args;
    if (event === "connection" || event === "secureConnection") socket.destroy(error);
    else this.emit("error", error);
  }

  ref() {
    this._unref = false;
    this._handle?.ref();
    if (this._handle) handles.set(this, this._handle.path ? "PipeWrap" : "TCPServerWrap");
    return this;
  }

  unref() {
    this._unref = true;
    this._handle?.unref();
    handles.delete(this);
    return this;
  }
}

exposeMethods(Server.prototype);

exports.Server = errors.callable(Server);
