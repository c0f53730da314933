// The defaults of the module, and the forms that the arguments of connect and listen take.
"use strict";

const native = require("./native");

const defaults = { autoSelectFamily: true, attemptTimeout: 500 };

/** Marks an array that normalizeArguments has made. */
const normalized = Symbol("normalized");

/** @param {any} value */
function isPath(value) {
  return typeof value === "string" && !(Number(value) >= 0);
}

/**
 * (options), (path) and (port, host), each with an optional callback, as [options, callback].
 * @param {any[]} args
 * @returns {[any, any]}
 */
function normalizeArguments(args) {
  const [first, second] = args;
  if (first?.[normalized]) return first;
  let options;
  if (args.length === 0) options = {};
  else if (typeof first === "object" && first !== null) options = first;
  else if (isPath(first)) options = { path: first };
  else options = typeof second === "string" ? { port: first, host: second } : { port: first };
  const last = args.at(-1);
  return Object.assign(/** @type {[any, any]} */ ([options, typeof last === "function" ? last : null]), { [normalized]: true });
}

/** @param {any} value */
function isIP(value) {
  return native.ipVersion(`${value}`);
}

/**
 * Checks the duration of a timeout, and shortens one that is too long.
 * @param {any} milliseconds
 * @param {string} name
 * @returns {number}
 */
function checkDuration(milliseconds, name) {
  if (typeof milliseconds === "number" && milliseconds >= 0 && milliseconds < 2 ** 31) return milliseconds;
  const errors = require("../errors");
  errors.validateNumber(milliseconds, name);
  if (milliseconds < 0 || !Number.isFinite(milliseconds)) throw errors.ERR_OUT_OF_RANGE(name, "a non-negative finite number", milliseconds);
  const longest = 2 ** 31 - 1;
  errors.emitWarning(
    `${milliseconds} does not fit into a 32-bit signed integer.\nTimer duration was truncated to ${longest}.`,
    "TimeoutOverflowWarning",
  );
  return longest;
}

/**
 * @param {any} value
 * @param {string} name
 * @returns {number}
 */
function checkAttemptTimeout(value, name) {
  require("../errors").validateInt32(value, name, 1);
  return Math.max(value, 10);
}

exports.checkAttemptTimeout = checkAttemptTimeout;
exports.checkDuration = checkDuration;
exports.defaults = defaults;
exports.isIP = isIP;
exports.isPath = isPath;
exports.normalizeArguments = normalizeArguments;
