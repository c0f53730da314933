// Checks of what a function throws or a promise rejects with: https://nodejs.org/api/assert.html#assertthrowsfn-error-message
"use strict";

const { isNativeError, isPromise, isRegExp } = require("../../web/console/types.js");
const { ERR_INVALID_ARG_TYPE, ERR_INVALID_ARG_VALUE, ERR_INVALID_RETURN_VALUE, codedError, validateFunction } = require("../errors");
const { AssertionError } = require("./assertion_error.js");

/** @typedef {{ actual: any } | undefined} Outcome What was thrown, if anything was. */
/** @typedef {{ operator: string, stackStartFn: Function, diff: "simple" | "full" | undefined }} Origin */

/** @type {(value: unknown, options?: object) => string} */
const inspect = (value, options) => require("../../web/console/inspect.js").inspect(value, options);

/** @type {(value: unknown) => value is Error} */
const isError = (value) => isNativeError(value) || value instanceof Error;

/** @param {any} expected */
const isErrorClass = (expected) => expected === Error || Object.prototype.isPrototypeOf.call(Error, expected);

/** @param {any} value */
const isPromiseLike = (value) =>
  isPromise(value) || (typeof value === "object" && typeof value?.then === "function" && typeof value.catch === "function");

/** @type {(run: () => unknown) => Outcome} */
function outcomeOfCall(run) {
  validateFunction(run, "fn");
  try {
    run();
  } catch (actual) {
    return { actual };
  }
  return undefined;
}

/** @type {(source: any) => Promise<Outcome>} */
async function outcomeOfPromise(source) {
  const promise = typeof source === "function" ? source() : source;
  if (!isPromiseLike(promise)) {
    throw typeof source === "function"
      ? ERR_INVALID_RETURN_VALUE("instance of Promise", "promiseFn", promise)
      : ERR_INVALID_ARG_TYPE("promiseFn", ["Function", "Promise"], source);
  }
  try {
    await promise;
  } catch (actual) {
    return { actual };
  }
  return undefined;
}

/** The compared properties of an error, as a message shows them. */
class Comparison {}

/** @type {(actual: any, expected: any, message: unknown) => string | undefined} Says what is wrong, if anything is. */
function compareProperties(actual, expected, message) {
  /** @type {(a: unknown, b: unknown, heading?: unknown) => string} */
  const difference = (a, b, heading) => require("./messages.js").composeMessage(a, b, "deepStrictEqual", heading, false);
  if (typeof actual !== "object" || actual === null) return difference(actual, expected, message);
  const keys = [...Object.keys(expected), ...(expected instanceof Error ? ["name", "message"] : [])];
  if (keys.length === 0) throw ERR_INVALID_ARG_VALUE("error", expected, "may not be an empty object");

  /** @param {string} key */
  const fitsPattern = (key) => typeof actual[key] === "string" && isRegExp(expected[key]) && expected[key].exec(actual[key]) !== null;
  /** @param {string} key */
  const isEqual = (key) =>
    Object.is(actual[key], expected[key]) || require("../util/deep_equal.js").isDeepEqual(actual[key], expected[key], "strict");
  if (keys.every((key) => fitsPattern(key) || (key in actual && isEqual(key)))) return undefined;
  if (message) return String(message);

  /** @type {(source: any) => object} */
  const summary = (source) =>
    Object.assign(
      new Comparison(),
      Object.fromEntries(keys.filter((key) => key in source).map((key) => [key, fitsPattern(key) ? actual[key] : source[key]])),
    );
  return difference(summary(actual), summary(expected));
}

/** @type {(actual: any, expected: any) => string} */
function describeWrongClass(actual, expected) {
  const start = `The error is expected to be an instance of "${expected.name}". Received`;
  if (!isError(actual)) return `${start} "${inspect(actual, { depth: -1 })}"`;
  const name = actual.constructor?.name || actual.name;
  const received = name === expected.name ? "an error with identical name but a different prototype." : `"${name}"`;
  return `${start} ${received}${actual.message ? `\n\nError message:\n\n${actual.message}` : ""}`;
}

/** @type {(actual: any, expected: any) => string | undefined} For a regular expression, a class or a function that validates. */
function findFault(actual, expected) {
  if (isRegExp(expected)) {
    const text = String(actual);
    return expected.exec(text)
      ? undefined
      : `The input did not match the regular expression ${inspect(expected)}. Input:\n\n${inspect(text)}\n`;
  }
  if (expected.prototype !== undefined && actual instanceof expected) return undefined;
  if (isErrorClass(expected)) return describeWrongClass(actual, expected);
  const verdict = expected.call({}, actual);
  if (verdict === true) return undefined;
  const caught = isError(actual) ? `\n\nCaught error:\n\n${actual}` : "";
  return `The ${expected.name ? `"${expected.name}" ` : ""}validation function is expected to return "true". Received ${inspect(verdict)}${caught}`;
}

/** @type {(origin: Origin) => string} */
const nounFor = ({ operator }) => (/reject/i.test(operator) ? "rejection" : "exception");

/** @type {(origin: Origin, outcome: Outcome, args: any[]) => void} */
function requireThrown(origin, outcome, args) {
  const onlyMessage = typeof args[0] === "string" && args.length === 1;
  const [expected, message] = onlyMessage ? [undefined, args[0]] : args;
  if (expected !== undefined && expected !== null && Object(expected) !== expected) {
    throw ERR_INVALID_ARG_TYPE("error", ["Object", "Error", "Function", "RegExp"], expected);
  }
  if (outcome === undefined) {
    const text = `Missing expected ${nounFor(origin)}${expected?.name ? ` (${expected.name})` : ""}${message ? `: ${message}` : "."}`;
    throw new AssertionError({ ...origin, expected, message: text });
  }

  const { actual } = outcome;
  if (onlyMessage && (actual === message || actual?.message === message)) {
    const subject = actual === message ? "error" : "error message";
    throw codedError(
      TypeError,
      "ERR_AMBIGUOUS_ARGUMENT",
      `The "error/message" argument is ambiguous. The ${subject} "${message}" is identical to the message.`,
    );
  }
  if (!expected) return;
  const isPattern = typeof expected === "function" || isRegExp(expected);
  const fault = isPattern ? findFault(actual, expected) : compareProperties(actual, expected, message);
  if (fault === undefined) return;
  if (message instanceof Error) throw message;
  const error = new AssertionError({ ...origin, actual, expected, message: (isPattern && message) || fault });
  throw Object.assign(error, { generatedMessage: !message });
}

/** @type {(actual: unknown, expected: any) => boolean} */
function isUnwanted(actual, expected) {
  if (isRegExp(expected)) return expected.exec(String(actual)) !== null;
  if (typeof expected !== "function") throw ERR_INVALID_ARG_TYPE("expected", ["Function", "RegExp"], expected);
  return (
    (expected.prototype !== undefined && actual instanceof expected) || (!isErrorClass(expected) && expected.call({}, actual) === true)
  );
}

/** @type {(origin: Origin, outcome: Outcome, args: any[]) => void} */
function forbidThrown(origin, outcome, args) {
  if (outcome === undefined) return;
  const { actual } = outcome;
  const [expected, message] = typeof args[0] === "string" ? [undefined, args[0]] : args;
  if (expected && !isUnwanted(actual, expected)) throw actual;
  const text = `Got unwanted ${nounFor(origin)}${message ? `: ${message}` : "."}\nActual message: "${actual?.message}"`;
  throw new AssertionError({ ...origin, actual, expected, message: text });
}

/** @type {(origin: Origin, value: any) => Error} The error of ifError, whose stack goes on with the value's own. */
function unwantedValue(origin, value) {
  const hasMessage = typeof value === "object" && typeof value.message === "string";
  const text = hasMessage ? value.message || (value.constructor ? value.constructor.name : "") : inspect(value);
  const error = new AssertionError({ ...origin, actual: value, expected: null, message: `ifError got unwanted exception: ${text}` });
  const framesAt = typeof value.stack === "string" ? value.stack.indexOf("\n    at") : -1;
  if (framesAt >= 0) {
    const theirs = value.stack.slice(framesAt + 1).split("\n");
    const ours = String(error.stack).split("\n");
    const shared = ours.findIndex((line) => theirs.includes(line));
    error.stack = [...(shared < 0 ? ours : ours.slice(0, shared)), ...theirs].join("\n");
  }
  return error;
}

exports.outcomeOfCall = outcomeOfCall;
exports.outcomeOfPromise = outcomeOfPromise;
exports.requireThrown = requireThrown;
exports.forbidThrown = forbidThrown;
exports.unwantedValue = unwantedValue;
