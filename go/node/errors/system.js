// Errors that stand for a failure of the operating system, in the forms of https://nodejs.org/api/errors.html#class-systemerror.
"use strict";

/** @typedef {import("./codes.js").CodedError} CodedError */
/** @typedef {string | { code: string, errno?: number, message?: string }} Cause The loop's Failure, or a code such as "EBADF". */

/** @returns {Record<string, [errno: number, description: string] | undefined>} */
const systemErrors = () => require("./system_table.js");

/**
 * A cause that is no system error, such as ERR_ACCESS_DENIED, keeps its own message.
 * @param {Cause} cause
 * @param {string} syscall
 * @param {(code: string, description: string) => string} word
 * @param {Record<string, unknown>} details Those that are undefined are left out.
 * @param {Function} maker
 * @returns {CodedError}
 */
function build(cause, syscall, word, details, maker) {
  const { code, errno, message } = typeof cause === "string" ? { code: cause, errno: undefined, message: undefined } : cause;
  const known = systemErrors()[code];
  const error = /** @type {CodedError} */ (
    new Error(known || !code.startsWith("ERR_") ? word(code, known?.[1] ?? message ?? "unknown error") : message)
  );
  Error.captureStackTrace(error, maker);
  for (const [key, value] of Object.entries({ errno: errno || known?.[0], code, syscall, ...details })) {
    if (value !== undefined) error[key] = value;
  }
  return error;
}

/**
 * "ENOENT: no such file or directory, rename 'a' -> 'b'"
 * @type {(cause: Cause, syscall: string, path?: string, dest?: string) => CodedError}
 */
function fileError(cause, syscall, path, dest) {
  const paths = (path === undefined ? "" : ` '${path}'`) + (dest === undefined ? "" : ` -> '${dest}'`);
  return build(cause, syscall, (code, description) => `${code}: ${description}, ${syscall}${paths}`, { path, dest }, fileError);
}

/**
 * "read ECONNRESET"
 * @type {(cause: Cause, syscall: string, remark?: string) => CodedError}
 */
function errnoError(cause, syscall, remark) {
  return build(cause, syscall, (code) => `${syscall} ${code}${remark ? ` ${remark}` : ""}`, {}, errnoError);
}

/** @type {(address?: string | null, port?: number) => string} */
const endpoint = (address, port = 0) => (port > 0 ? ` ${address}:${port}` : address ? ` ${address}` : "");

/**
 * "connect ECONNREFUSED 127.0.0.1:80"
 * @type {(cause: Cause, syscall: string, address?: string | null, port?: number, local?: string) => CodedError}
 */
function connectError(cause, syscall, address, port, local) {
  const where = endpoint(address, port) + (local ? ` - Local (${local})` : "");
  return build(cause, syscall, (code) => `${syscall} ${code}${where}`, { address, port: port || undefined }, connectError);
}

/**
 * "listen EADDRINUSE: address already in use 127.0.0.1:80"
 * @type {(cause: Cause, syscall: string, address?: string | null, port?: number) => CodedError}
 */
function listenError(cause, syscall, address, port) {
  const details = { address, port: port || undefined };
  return build(cause, syscall, (code, description) => `${syscall} ${code}: ${description}${endpoint(address, port)}`, details, listenError);
}

/**
 * "getaddrinfo ENOTFOUND example.invalid"
 * @type {(cause: Cause, syscall: string, hostname?: string) => CodedError}
 */
function dnsError(cause, syscall, hostname) {
  const error = build(cause, syscall, (code) => `${syscall} ${code}${hostname ? ` ${hostname}` : ""}`, { hostname }, dnsError);
  if (error.code === "ENOTFOUND") error.errno = systemErrors().EAI_NONAME?.[0];
  return error;
}

exports.systemErrors = systemErrors;
exports.fileError = fileError;
exports.errnoError = errnoError;
exports.connectError = connectError;
exports.listenError = listenError;
exports.dnsError = dnsError;
