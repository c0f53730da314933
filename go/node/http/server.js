// https://nodejs.org/api/http.html#class-httpserver. An https.Server shares all but its base class.
"use strict";

const { now, setTimer } = require("../../builtin/loop");
const net = require("../net/server.js");
const { exposeMethods } = require("../stream/lifecycle.js");
const errors = require("./errors.js");
const { uniqueNames } = require("./fields.js");
const { PlainIncomingMessage } = require("./incoming.js");
const { PlainServerResponse } = require("./response.js");
const { ServerConnection } = require("./server_connection.js");

const NUMBERS = {
  maxHeaderSize: undefined,
  requestTimeout: 300_000,
  keepAliveTimeout: 5000,
  keepAliveTimeoutBuffer: 1000,
  connectionsCheckingInterval: 30_000,
};
const SWITCHES = {
  insecureHTTPParser: undefined,
  requireHostHeader: true,
  joinDuplicateHeaders: undefined,
  rejectNonStandardBodyWrites: false,
};

/**
 * @this {any}
 * @param {any} socket
 */
function connectionListener(socket) {
  if (!this._http) configure(this, {});
  return void new ServerConnection(this, socket);
}

/** @this {any} */
function hasUpgradeListener() {
  return this.listenerCount("upgrade") > 0;
}

/** @this {any} */
function watchDeadlines() {
  const settings = this._http;
  settings.checker?.cancel();
  settings.checker = setTimer(Math.max(this.connectionsCheckingInterval, 1), () => {
    watchDeadlines.call(this);
    const time = now();
    for (const connection of settings.connections) connection.checkDeadlines(time);
  });
  settings.checker.setRef(false);
}

/**
 * Makes a net.Server or tls.Server one of HTTP, but for its listener of connections.
 * @param {any} server
 * @param {any} options
 */
function configure(server, options) {
  for (const [name, fallback] of Object.entries(NUMBERS)) {
    if (options[name] !== undefined) errors.validateInteger(options[name], name, 0);
    server[name] = options[name] ?? fallback;
  }
  for (const [name, fallback] of Object.entries(SWITCHES)) {
    if (options[name] !== undefined) errors.validateBoolean(options[name], `options.${name}`);
    server[name] = options[name] ?? fallback;
  }
  const { headersTimeout = Math.min(60_000, server.requestTimeout), shouldUpgradeCallback = hasUpgradeListener } = options;
  errors.validateInteger(headersTimeout, "headersTimeout", 0);
  if (server.requestTimeout > 0 && headersTimeout > server.requestTimeout)
    throw errors.ERR_OUT_OF_RANGE("headersTimeout", "<= requestTimeout", headersTimeout);
  if (options.optimizeEmptyRequests !== undefined) errors.validateBoolean(options.optimizeEmptyRequests, "options.optimizeEmptyRequests");
  errors.validateFunction(shouldUpgradeCallback, "options.shouldUpgradeCallback");
  Object.assign(server, {
    headersTimeout,
    shouldUpgradeCallback,
    httpAllowHalfOpen: false,
    timeout: 0,
    maxHeadersCount: null,
    maxRequestsPerSocket: 0,
  });
  const settings = {
    IncomingMessage: options.IncomingMessage || PlainIncomingMessage,
    ServerResponse: options.ServerResponse || PlainServerResponse,
    uniqueFields: uniqueNames(options.uniqueHeaders),
    skipsEmptyBodies: options.optimizeEmptyRequests === true,
    connections: new Set(),
    checker: null,
  };
  Object.defineProperty(server, "_http", { value: settings, configurable: true });
  server.on("listening", watchDeadlines);
}

/**
 * @param {any} options
 * @param {any} listener
 * @returns {[options: any, listener: any]}
 */
function serverArguments(options, listener) {
  if (typeof options === "function") return [{}, options];
  if (options != null) errors.validateObject(options, "options");
  return [options ?? {}, listener];
}

class Server extends net.Server {
  /** @param {any[]} args The options and a listener of requests, both optional. */
  constructor(...args) {
    const [options, listener] = serverArguments(args[0], args[1]);
    const { noDelay = true, keepAlive, keepAliveInitialDelay, highWaterMark, blockList } = options;
    super({ allowHalfOpen: true, noDelay, keepAlive, keepAliveInitialDelay, highWaterMark, blockList });
    configure(this, options);
    if (listener) this.on("request", listener);
    this.on("connection", connectionListener);
  }

  /** @param {any} [callback] */
  close(callback) {
    this.closeIdleConnections();
    /** @type {any} */ (this)._http.checker?.cancel();
    return super.close(callback);
  }

  closeAllConnections() {
    for (const connection of /** @type {any} */ (this)._http.connections) connection.close();
  }

  closeIdleConnections() {
    for (const connection of /** @type {any} */ (this)._http.connections) connection.closeIfIdle();
  }

  /**
   * @param {number} milliseconds
   * @param {any} [listener]
   */
  setTimeout(milliseconds, listener) {
    this.timeout = milliseconds;
    if (listener) this.on("timeout", listener);
    return this;
  }

  /** @param {any[]} args The error, the event and its arguments. */
  [Symbol.for("nodejs.rejection")](...args) {
    const [, event, , response] = args;
    if (event !== "request") return void (/** @type {any} */ (net.Server.prototype)[Symbol.for("nodejs.rejection")].apply(this, args));
    if (response.headersSent || response.writableEnded) return void response.destroy();
    for (const name of response.getHeaderNames()) response.removeHeader(name);
    response.statusCode = 500;
    response.end("Internal Server Error");
  }
}

exposeMethods(Server.prototype);

exports.Server = errors.callable(Server);
exports.configure = configure;
exports.connectionListener = connectionListener;
exports.serverArguments = serverArguments;
