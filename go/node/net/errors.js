// The shared errors and validators, with the codes that belong to sockets.
"use strict";

const shared = require("../stream/errors.js");

const { defineError } = shared;

module.exports = {
  ...shared,
  ERR_INVALID_ADDRESS: defineError(Error, "ERR_INVALID_ADDRESS", "Invalid socket address"),
  ERR_INVALID_FD_TYPE: defineError(TypeError, "ERR_INVALID_FD_TYPE", (/** @type {string} */ type) => `Unsupported fd type: ${type}`),
  ERR_INVALID_HANDLE_TYPE: defineError(TypeError, "ERR_INVALID_HANDLE_TYPE", "This handle type cannot be sent"),
  ERR_INVALID_IP_ADDRESS: defineError(
    TypeError,
    "ERR_INVALID_IP_ADDRESS",
    (/** @type {any} */ address) => `Invalid IP address: ${address}`,
  ),
  ERR_IP_BLOCKED: defineError(Error, "ERR_IP_BLOCKED", (/** @type {string} */ address) => `IP(${address}) is blocked by net.BlockList`),
  ERR_SERVER_ALREADY_LISTEN: defineError(
    Error,
    "ERR_SERVER_ALREADY_LISTEN",
    "Listen method has been called more than once without closing.",
  ),
  ERR_SERVER_NOT_RUNNING: defineError(Error, "ERR_SERVER_NOT_RUNNING", "Server is not running."),
  ERR_SOCKET_CLOSED: defineError(Error, "ERR_SOCKET_CLOSED", "Socket is closed"),
  ERR_SOCKET_CLOSED_BEFORE_CONNECTION: defineError(
    Error,
    "ERR_SOCKET_CLOSED_BEFORE_CONNECTION",
    "Socket closed before the connection was established",
  ),
  /** @param {string} message */
  connectionReset: (message) => Object.assign(new Error(message), { code: "ECONNRESET" }),
};
