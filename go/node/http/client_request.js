// https://nodejs.org/api/http.html#class-httpclientrequest
"use strict";

const { getContext, nextTick } = require("../../builtin/loop");
const { Buffer } = require("../buffer");
const { channel, startEntry } = require("../net/observe.js");
const { checkDuration } = require("../net/options.js");
const { exposeMethods } = require("../stream/lifecycle.js");
const { ClientExchange, reportError } = require("./client_exchange.js");
const errors = require("./errors.js");
const { uniqueNames } = require("./fields.js");
const native = require("./native");
const { OutgoingMessage } = require("./outgoing.js");
const { requestArguments } = require("./request_options.js");

const requestsCreated = channel("http.client.request.created");
const requestStarts = channel("http.client.request.start");

/** These have no body unless the program gives a length or a coding. */
const BODILESS_METHODS = new Set(["GET", "HEAD", "DELETE", "OPTIONS", "TRACE", "CONNECT"]);

/** @param {any} options */
function chooseAgent(options) {
  const { agent } = options;
  const fallback = options._defaultAgent || require("./index.js").globalAgent;
  if (agent === false) return { agent: new fallback.constructor(), fallback };
  if (agent == null) return { agent: typeof options.createConnection === "function" ? undefined : fallback, fallback };
  if (typeof agent.addRequest !== "function")
    throw errors.ERR_INVALID_ARG_TYPE("options.agent", ["Agent-like Object", "undefined", "false"], agent);
  return { agent, fallback };
}

/** @param {any} options */
function chooseHost(options) {
  for (const name of ["hostname", "host"]) {
    const value = options[name];
    if (value != null && typeof value !== "string")
      throw errors.ERR_INVALID_ARG_TYPE(`options.${name}`, ["string", "undefined", "null"], value);
    if (value) return value;
  }
  return "localhost";
}

/** @param {any} method */
function checkMethod(method) {
  if (method != null) errors.validateString(method, "options.method");
  if (method && !native.isToken(method)) throw errors.ERR_INVALID_HTTP_TOKEN("Method", method);
  return method ? method.toUpperCase() : "GET";
}

class ClientRequest extends OutgoingMessage {
  /** @param {any[]} args A URL, options and a listener of the response, each optional. */
  constructor(...args) {
    super();
    const [options, listener] = requestArguments(args);
    const { agent, fallback } = chooseAgent(options);
    this.agent = agent;
    this._path = "/";
    this.path = options.path || "/";
    const expected = agent?.protocol || fallback.protocol;
    this.protocol = options.protocol || fallback.protocol;
    if (this.protocol !== expected) throw errors.ERR_INVALID_PROTOCOL(this.protocol, expected);
    const defaultPort = options.defaultPort || agent?.defaultPort;
    options.port ||= defaultPort || 80;
    this.host = options.host = chooseHost(options);
    this.socketPath = options.socketPath;
    if (options.timeout !== undefined) this.timeout = checkDuration(options.timeout, "timeout");
    this.method = checkMethod(options.method);

    const { maxHeaderSize, insecureHTTPParser, joinDuplicateHeaders, signal } = options;
    if (maxHeaderSize !== undefined) errors.validateInteger(maxHeaderSize, "maxHeaderSize", 0);
    if (insecureHTTPParser !== undefined) errors.validateBoolean(insecureHTTPParser, "options.insecureHTTPParser");
    if (joinDuplicateHeaders !== undefined) errors.validateBoolean(joinDuplicateHeaders, "options.joinDuplicateHeaders");
    this.maxHeaderSize = maxHeaderSize;
    this.insecureHTTPParser = insecureHTTPParser;
    this.joinDuplicateHeaders = joinDuplicateHeaders;
    /** @type {number | null} */
    this.maxHeadersCount = null;
    /** @type {any} */
    this.res = null;
    /** @type {any} */
    this.parser = null;
    /** @type {(() => void) | null} */
    this.timeoutCb = null;
    this.aborted = false;
    this.reusedSocket = false;
    this.upgradeOrConnect = false;
    this._ended = false;
    this._context = getContext();
    this._endEntry = startEntry("http", "HttpClient");
    this.useChunkedEncodingByDefault = !BODILESS_METHODS.has(this.method);
    // Without a pool or a queue, nothing could use the connection afterwards.
    this.shouldKeepAlive = Boolean(agent && (agent.keepAlive || Number.isFinite(agent.maxSockets)));
    this._last = !this.shouldKeepAlive;

    if (listener) this.once("response", listener);
    if (signal) require("../stream/abort.js").addAbortSignal(signal, this);
    delete options.signal;
    this._applyHeaders(options, defaultPort);
    if (agent) agent.addRequest(this, options);
    else this._connectAlone(options);
    if (requestsCreated.hasSubscribers) requestsCreated.publish({ request: this });
  }

  get path() {
    return this._path;
  }

  set path(value) {
    const path = String(value);
    if (/[^\x21-\xff]/.test(path)) throw errors.ERR_UNESCAPED_CHARACTERS("Request path");
    this._path = path;
  }

  /**
   * @param {any} options
   * @param {any} defaultPort
   */
  _applyHeaders(options, defaultPort) {
    const { headers, host, port, auth, setDefaultHeaders = true, setHost = setDefaultHeaders } = options;
    this._uniqueFields = uniqueNames(options.uniqueHeaders);
    this._removedConnection = this._removedContLen = this._removedTE = !setDefaultHeaders;
    const bracketed = !host.startsWith("[") && host.indexOf(":") !== host.lastIndexOf(":") ? `[${host}]` : host;
    const authority = Number(port) === Number(defaultPort) ? bracketed : `${bracketed}:${port}`;
    const proxy = this.protocol === "http:" && this.agent?._proxy?.serves(options) ? this.agent._proxy : undefined;
    if (proxy && this.path.startsWith("/")) this.path = `http://${authority}${this.path}`;
    const proxyHeaders = proxy && Object.entries({ ...proxy.headers, "proxy-connection": this.shouldKeepAlive ? "keep-alive" : "close" });

    if (Array.isArray(headers)) {
      const added = (Array.isArray(headers[0]) ? proxyHeaders : proxyHeaders?.flat()) ?? [];
      return this._storeHeader(this._requestLine(), [...headers, ...added]);
    }
    for (const [name, value] of Object.entries(headers ?? {})) this.setHeader(name, value);
    if (setHost && !this.getHeader("host")) this.setHeader("Host", authority);
    if (auth && !this.getHeader("authorization")) this.setHeader("Authorization", `Basic ${Buffer.from(auth).toString("base64")}`);
    for (const [name, value] of proxyHeaders ?? []) this.setHeader(name, value);
    if (this.getHeader("expect")) this._implicitHeader();
  }

  /** @param {any} options */
  _connectAlone(options) {
    let answered = false;
    /** @type {(error: any, socket?: any) => void} */
    const created = (error, socket) => {
      if (answered) return;
      answered = true;
      this.onSocket(error ? undefined : socket, error);
    };
    try {
      const socket = options.createConnection({ ...options, path: options.socketPath }, created);
      if (socket) created(null, socket);
    } catch (error) {
      created(error);
    }
  }

  _requestLine() {
    return `${checkMethod(this.method)} ${this.path} HTTP/1.1\r\n`;
  }

  _implicitHeader() {
    if (this._header) throw errors.ERR_HTTP_HEADERS_SENT("render");
    this._storeHeader(this._requestLine());
  }

  _finish() {
    super._finish();
    if (requestStarts.hasSubscribers) requestStarts.publish({ request: this });
  }

  /**
   * An agent gives the request its socket, or the reason why there is none.
   * @param {any} socket
   * @param {any} [error]
   */
  onSocket(socket, error) {
    if (!socket || error) return nextTick(() => this._giveUp(error));
    const exchange = new ClientExchange(this, socket);
    nextTick(() => exchange.start());
  }

  /**
   * Ends a request that has never had a socket.
   * @param {any} [error]
   */
  _giveUp(error) {
    if (this._closed) return;
    this.destroyed = true;
    error ||= this._errored || (!this.aborted && errors.connectionReset("socket hang up"));
    if (error) reportError(this, error);
    this._emitClose();
  }

  abort() {
    if (!this.aborted) nextTick(() => this.emit("abort"));
    this.aborted = true;
    this.destroy();
  }

  /** @param {any} [error] */
  destroy(error) {
    if (this.destroyed) return this;
    this.destroyed = true;
    this._errored = error;
    this.res?._dump();
    this.socket?.destroy(error);
    return this;
  }

  /**
   * @param {number} milliseconds
   * @param {any} [listener]
   */
  setTimeout(milliseconds, listener) {
    if (this._ended) return this;
    const duration = checkDuration(milliseconds, "msecs");
    if (listener) this.once("timeout", listener);
    this._withSocket((socket) => {
      this._forwardTimeout(socket);
      if (socket.connecting) socket.once("connect", () => socket.setTimeout(duration));
      else socket.setTimeout?.(duration);
    });
    return this;
  }

  /** @param {any} [listener] */
  clearTimeout(listener) {
    this.setTimeout(0, listener);
  }

  /** @param {any} socket */
  _forwardTimeout(socket) {
    if (this.timeoutCb) return;
    this.timeoutCb = () => void this.emit("timeout");
    socket.once("timeout", this.timeoutCb);
  }

  /** @param {boolean} [enable] */
  setNoDelay(enable) {
    this._withSocket((socket) => socket.setNoDelay?.(enable));
  }

  /**
   * @param {boolean} [enable]
   * @param {number} [initialDelay]
   */
  setSocketKeepAlive(enable, initialDelay) {
    this._withSocket((socket) => socket.setKeepAlive?.(enable, initialDelay));
  }

  /** @param {(socket: any) => void} action */
  _withSocket(action) {
    if (this.socket) action(this.socket);
    else this.once("socket", action);
  }
}

exposeMethods(ClientRequest.prototype);

exports.ClientRequest = errors.callable(ClientRequest);
