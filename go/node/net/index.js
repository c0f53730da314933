// node:net. The classes, and streams with them, are loaded when they are first used.
"use strict";

const { checkAttemptTimeout, defaults, defineLazy, isIP, normalizeArguments } = require("./options.js");

/** @param {any[]} args */
function connect(...args) {
  const request = normalizeArguments(args);
  const [options] = request;
  const socket = new (require("./socket.js").Socket)(options);
  if (options.timeout) socket.setTimeout(options.timeout);
  return socket.connect(request);
}

/**
 * @param {any} [options]
 * @param {any} [listener]
 */
function createServer(options, listener) {
  return new (require("./server.js").Server)(options, listener);
}

module.exports = {
  connect,
  createConnection: connect,
  createServer,
  isIP,
  isIPv4: (/** @type {any} */ value) => isIP(value) === 4,
  isIPv6: (/** @type {any} */ value) => isIP(value) === 6,
  getDefaultAutoSelectFamily: () => defaults.autoSelectFamily,
  /** @param {boolean} value */
  setDefaultAutoSelectFamily(value) {
    require("../errors").validateBoolean(value, "value");
    defaults.autoSelectFamily = value;
  },
  getDefaultAutoSelectFamilyAttemptTimeout: () => defaults.attemptTimeout,
  /** @param {number} value */
  setDefaultAutoSelectFamilyAttemptTimeout(value) {
    defaults.attemptTimeout = checkAttemptTimeout(value, "value");
  },
  _normalizeArgs: normalizeArguments,
};

defineLazy(module.exports, "BlockList", () => require("./block_list.js").BlockList);
defineLazy(module.exports, "SocketAddress", () => require("./socket_address.js").SocketAddress);
defineLazy(module.exports, "Server", () => require("./server.js").Server);
defineLazy(module.exports, "Socket", () => require("./socket.js").Socket);
defineLazy(module.exports, "Stream", () => require("./socket.js").Socket);
