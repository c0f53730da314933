// node:http. A server does not load the client, nor the other way round.
"use strict";

const { defineLazily } = require("../errors");
const errors = require("./errors.js");
const { validateHeaderName, validateHeaderValue } = require("./fields.js");
const { IncomingMessage } = require("./incoming.js");
const native = require("./native");
const { MAX_HEADER_SIZE, pool } = require("./parser.js");
const { STATUS_CODES } = require("./status_codes.js");

/**
 * @param {any} [url]
 * @param {any} [options]
 * @param {any} [listener]
 * @returns {any}
 */
function request(url, options, listener) {
  return new (require("./client_request.js").ClientRequest)(url, options, listener);
}

/** @type {typeof request} */
function get(url, options, listener) {
  return request(url, options, listener).end();
}

/**
 * @param {any} [options]
 * @param {any} [listener]
 */
function createServer(options, listener) {
  return new (require("./server.js").Server)(options, listener);
}

/** @param {number} limit */
function setMaxIdleHTTPParsers(limit) {
  errors.validateInteger(limit, "max", 1);
  pool.limit = limit;
}

/**
 * Replaces the global agents of http and https, and gives a function that restores them.
 * @param {any} [proxyEnv]
 */
function setGlobalProxyFromEnv(proxyEnv = require("../process").env) {
  errors.validateObject(proxyEnv, "proxyEnv");
  /** @type {any[]} */
  const modules = [http, require("../tls/https.js")];
  const before = modules.map((module) => module.globalAgent);
  const after = modules.map((module) => new module.Agent({ keepAlive: true, scheduling: "lifo", timeout: 5000, proxyEnv }));
  /** @param {any[]} agents */
  const install = (agents) => modules.forEach((module, index) => (module.globalAgent = agents[index]));
  install(after);
  return () => install(before);
}

/** @type {Record<string, any>} */
const http = {
  METHODS: native.methods(),
  STATUS_CODES,
  IncomingMessage,
  createServer,
  get,
  request,
  setGlobalProxyFromEnv,
  setMaxIdleHTTPParsers,
  validateHeaderName,
  validateHeaderValue,
  maxHeaderSize: MAX_HEADER_SIZE,
};

defineLazily(http, {
  Agent: () => require("./agent.js").Agent,
  ClientRequest: () => require("./client_request.js").ClientRequest,
  OutgoingMessage: () => require("./outgoing.js").OutgoingMessage,
  Server: () => require("./server.js").Server,
  ServerResponse: () => require("./response.js").ServerResponse,
  _connectionListener: () => require("./server.js").connectionListener,
  globalAgent: () => require("./agent.js").createGlobalAgent(require("./agent.js").Agent),
});

module.exports = http;
