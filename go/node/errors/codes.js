// Errors with a code, and those of https://nodejs.org/api/errors.html that several modules throw.
"use strict";

/** @typedef {typeof import("../../web/console/native")} DeclaresCaptureStackTrace */
/** @typedef {Error & { code: string, [detail: string]: any }} CodedError */
/** @typedef {new (message?: string) => Error} ErrorClass */

/** @type {(value: unknown, options?: object) => string} */
const inspect = (value, options) => require("../../web/console/inspect.js").inspect(value, options);

const withCode = {
  /** @this {CodedError} */
  toString() {
    return `${this.name} [${this.code}]: ${this.message}`;
  },
};

/**
 * @param {ErrorClass} Base
 * @param {string} code
 * @param {string} message
 * @param {Function} maker The stack starts at its caller.
 * @returns {CodedError}
 */
function build(Base, code, message, maker) {
  const error = /** @type {any} */ (new Base(message));
  // The code is in the first line of the stack, but not in the name.
  Object.defineProperty(error, "name", { value: `${error.name} [${code}]`, configurable: true });
  Error.captureStackTrace(error, maker);
  void error.stack;
  delete error.name;
  Object.defineProperty(error, "toString", { value: withCode.toString, writable: true, configurable: true });
  error.code = code;
  return error;
}

/**
 * Makes an error as Node's modules do.
 * @param {ErrorClass} Base
 * @param {string} code
 * @param {string} message
 * @param {object} [details] Further properties.
 * @returns {CodedError}
 */
function codedError(Base, code, message, details) {
  return Object.assign(build(Base, code, message, codedError), details);
}

/**
 * Returns a function that makes the errors of one code.
 * @template {any[]} [Args=[]]
 * @param {ErrorClass} Base
 * @param {string} code
 * @param {string | ((...args: Args) => string)} message
 * @returns {(...args: Args) => CodedError}
 */
function defineError(Base, code, message) {
  return function make(...args) {
    return build(Base, code, typeof message === "string" ? message : message(...args), make);
  };
}

/**
 * Joins words as in "a, b, or c".
 * @param {readonly string[]} words
 * @param {string} [conjunction]
 */
function formatList(words, conjunction = "and") {
  return words.length < 3 ? words.join(` ${conjunction} `) : `${words.slice(0, -1).join(", ")}, ${conjunction} ${words.at(-1)}`;
}

/**
 * The words that follow "Received" in a message about a wrong type.
 * @param {any} value
 * @returns {string}
 */
function describeReceived(value) {
  if (value === null || value === undefined) return String(value);
  switch (typeof value) {
    case "function":
      return `function ${value.name}`;
    case "object":
      return value.constructor && "name" in Object(value.constructor)
        ? `an instance of ${value.constructor.name}`
        : inspect(value, { depth: -1 });
    case "string": {
      const start = value.length > 28 ? `${value.slice(0, 25)}...` : value;
      return `type string (${start.includes("'") ? JSON.stringify(start) : `'${start}'`})`;
    }
    case "bigint":
      return `type bigint (${value}n)`;
    default:
      return `type ${typeof value} (${Object.is(value, -0) ? "-0" : String(value)})`;
  }
}

const typeName = /^(?:string|number|bigint|boolean|symbol|[fF]unction|[oO]bject)$/;

/**
 * Words such as "of type string or an instance of Buffer or URL".
 * @param {string | readonly string[]} expected
 */
function describeExpected(expected) {
  const all = typeof expected === "string" ? [expected] : expected;
  let types = all.filter((word) => typeName.test(word)).map((word) => word.toLowerCase());
  const classes = all.filter((word) => !typeName.test(word) && /^[A-Z][A-Za-z0-9]*$/.test(word));
  const phrases = all.filter((word) => !typeName.test(word) && !classes.includes(word));
  if (classes.length > 0 && types.includes("object")) {
    types = types.filter((type) => type !== "object");
    classes.push("Object");
  }
  const parts = [];
  if (types.length > 0) parts.push(`${types.length > 1 ? "one of" : "of"} type ${formatList(types, "or")}`);
  if (classes.length > 0) parts.push(`an instance of ${formatList(classes, "or")}`);
  if (phrases.length > 1) parts.push(`one of ${formatList(phrases, "or")}`);
  if (phrases.length === 1) parts.push(phrases[0] === phrases[0].toLowerCase() ? phrases[0] : `an ${phrases[0]}`);
  return parts.join(" or ");
}

/** @param {string} name */
const roleOf = (name) => (name.includes(".") ? "property" : "argument");

/** @type {(name: string, value: unknown, reason?: string) => string} */
function invalidValue(name, value, reason = "is invalid") {
  const shown = inspect(value);
  return `The ${roleOf(name)} '${name}' ${reason}. Received ${shown.length > 128 ? `${shown.slice(0, 128)}...` : shown}`;
}

/** @param {unknown} value */
function showOutOfRange(value) {
  const whole = typeof value === "bigint" || Number.isInteger(value);
  if (!whole || Math.abs(Number(value)) <= 2 ** 32) return inspect(value);
  return String(value).replace(/(?<=[^-])(?=(?:.{3})+$)/g, "_") + (typeof value === "bigint" ? "n" : "");
}

/** The error of an operation that an AbortSignal has ended. */
class AbortError extends Error {
  /**
   * @param {string} [message]
   * @param {{ cause?: unknown }} [options]
   */
  constructor(message = "The operation was aborted", options = undefined) {
    super(message, options);
    this.code = "ABORT_ERR";
    this.name = "AbortError";
  }
}

exports.codedError = codedError;
exports.defineError = defineError;
exports.describeReceived = describeReceived;
exports.formatList = formatList;
exports.AbortError = AbortError;

exports.ERR_INVALID_ARG_TYPE = defineError(
  TypeError,
  "ERR_INVALID_ARG_TYPE",
  /** @type {(name: string, expected: string | readonly string[], value: unknown) => string} */
  (name, expected, value) => {
    const subject = name.endsWith(" argument") ? name : `"${name}" ${roleOf(name)}`;
    return `The ${subject} must be ${describeExpected(expected)}. Received ${describeReceived(value)}`;
  },
);
exports.ERR_INVALID_ARG_VALUE = defineError(TypeError, "ERR_INVALID_ARG_VALUE", invalidValue);
exports.ERR_INVALID_ARG_VALUE_RANGE = defineError(RangeError, "ERR_INVALID_ARG_VALUE", invalidValue);
exports.ERR_OUT_OF_RANGE = defineError(
  RangeError,
  "ERR_OUT_OF_RANGE",
  /** @type {(name: string, range: string, value: unknown) => string} */
  (name, range, value) => `The value of "${name}" is out of range. It must be ${range}. Received ${showOutOfRange(value)}`,
);
exports.ERR_MISSING_ARGS = defineError(
  TypeError,
  "ERR_MISSING_ARGS",
  /** @type {(...names: (string | string[])[]) => string} An array lists alternatives. */
  (...names) => {
    const quoted = names.map((name) => `"${[name].flat().join('" or "')}"`);
    return `The ${formatList(quoted)} argument${names.length > 1 ? "s" : ""} must be specified`;
  },
);
exports.ERR_INVALID_RETURN_VALUE = defineError(
  TypeError,
  "ERR_INVALID_RETURN_VALUE",
  /** @type {(expected: string, name: string, value: unknown) => string} */
  (expected, name, value) => `Expected ${expected} to be returned from the "${name}" function but got ${describeReceived(value)}.`,
);
exports.ERR_INVALID_THIS = defineError(
  TypeError,
  "ERR_INVALID_THIS",
  (/** @type {string} */ type) => `Value of "this" must be of type ${type}`,
);
exports.ERR_INVALID_STATE = defineError(Error, "ERR_INVALID_STATE", (/** @type {string} */ why) => `Invalid state: ${why}`);
exports.ERR_ILLEGAL_CONSTRUCTOR = defineError(TypeError, "ERR_ILLEGAL_CONSTRUCTOR", "Illegal constructor");
exports.ERR_MULTIPLE_CALLBACK = defineError(Error, "ERR_MULTIPLE_CALLBACK", "Callback called multiple times");
exports.ERR_METHOD_NOT_IMPLEMENTED = defineError(
  Error,
  "ERR_METHOD_NOT_IMPLEMENTED",
  (/** @type {string} */ name) => `The ${name} method is not implemented`,
);
exports.ERR_UNKNOWN_ENCODING = defineError(
  TypeError,
  "ERR_UNKNOWN_ENCODING",
  (/** @type {unknown} */ name) =>
    `Unknown encoding: ${typeof name === "string" ? name : require("../../web/console/inspect.js").format("%s", name)}`,
);
exports.ERR_BUFFER_OUT_OF_BOUNDS = defineError(
  RangeError,
  "ERR_BUFFER_OUT_OF_BOUNDS",
  /** @type {(name?: string) => string} */
  (name) => (name ? `"${name}" is outside of buffer bounds` : "Attempt to access memory outside buffer bounds"),
);
exports.ERR_INCOMPATIBLE_OPTION_PAIR = defineError(
  TypeError,
  "ERR_INCOMPATIBLE_OPTION_PAIR",
  /** @type {(one: string, other: string) => string} */
  (one, other) => `Option "${one}" cannot be used in combination with option "${other}"`,
);
exports.ERR_SOCKET_BAD_PORT = defineError(
  RangeError,
  "ERR_SOCKET_BAD_PORT",
  /** @type {(name: string, port: unknown, allowZero?: boolean) => string} */
  (name, port, allowZero = true) => `${name} should be ${allowZero ? ">=" : ">"} 0 and < 65536. Received ${describeReceived(port)}.`,
);
