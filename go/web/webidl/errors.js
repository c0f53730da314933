// The errors of a call that does not fit its interface. They carry the codes that Node gives them.
"use strict";

/**
 * @param {string} message
 * @param {string} [code]
 */
function typeError(message, code = "ERR_INVALID_ARG_TYPE") {
  return Object.assign(new TypeError(message), { code });
}

/**
 * @param {string} message
 * @param {string} name such as "AbortError"
 */
function domException(message, name) {
  const { DOMException } = require("./dom_exception.js");
  return new DOMException(message, name);
}

/** @param {string} name the interface */
function invalidThis(name) {
  return typeError(`Value of "this" must be of type ${name}`, "ERR_INVALID_THIS");
}

/**
 * @param {number} given `arguments.length`
 * @param {number} required
 * @param {string} operation such as "Headers.append"
 */
function requireArguments(given, required, operation) {
  if (given < required) {
    throw typeError(`${operation} needs ${required} argument${required === 1 ? "" : "s"}, but got ${given}`, "ERR_MISSING_ARGS");
  }
}

/** What built-in code passes to the constructor of an interface that scripts cannot construct. */
const internal = Symbol("internal");

/** @param {unknown} key the constructor's first argument */
function requireInternal(key) {
  if (key !== internal) throw typeError("Illegal constructor", "ERR_ILLEGAL_CONSTRUCTOR");
}

exports.typeError = typeError;
exports.domException = domException;
exports.invalidThis = invalidThis;
exports.requireArguments = requireArguments;
exports.internal = internal;
exports.requireInternal = requireInternal;
