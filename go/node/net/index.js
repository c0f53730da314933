// node:net. The classes, and streams with them, are loaded when they are first used.
"use strict";

const { defineLazily } = require("../errors/lazy.js");
const { checkAttemptTimeout, defaults, isIP, normalizeArguments } = require("./options.js");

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

defineLazily(module.exports, {
  BlockList: () => require("./block_list.js").BlockList,
  SocketAddress: () => require("./socket_address.js").SocketAddress,
  Server: () => require("./server.js").Server,
  Socket: () => require("./socket.js").Socket,
  Stream: () => require("./socket.js").Socket,
});
