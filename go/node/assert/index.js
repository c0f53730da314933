// node:assert. What explains a failure is loaded only when there is one.
"use strict";

const { AssertionError } = require("./assertion_error.js");

const errors = () => require("../errors");
const thrown = () => require("./thrown.js");

/** @typedef {{ diff?: "simple" | "full", strict?: boolean, skipPrototype?: boolean }} Options */

/** @type {WeakMap<object, Options>} The options of each instance of Assert. */
const settings = new WeakMap();

/** @type {(value: unknown) => boolean} */
const isError = (value) => value instanceof Error || require("../../web/console/types.js").isNativeError(value);

/** @type {(self: any, stackStartFn: Function, operator?: string) => import("./thrown.js").Origin} */
const originOf = (self, stackStartFn, operator = stackStartFn.name) => ({ operator, stackStartFn, diff: settings.get(self)?.diff });

/**
 * Returns what a failed assertion throws.
 * @param {import("./assertion_error.js").Details} details
 * @param {any[]} words The caller's message: an error, a function of the two values, or a format and its arguments.
 * @param {() => string | undefined} [otherwise] The message if the caller gave none.
 */
function failure(details, words, otherwise) {
  let [message] = words;
  if (isError(message)) return message;
  if (typeof message === "function") {
    const made = message(details.actual, details.expected);
    message = typeof made === "string" ? made : undefined;
  } else if (typeof message === "string" && words.length > 1) {
    message = require("../../web/console/inspect.js").format(...words);
  }
  return Object.assign(new AssertionError({ ...details, message: message ?? otherwise?.() }), {
    generatedMessage: (message ?? null) === null,
  });
}

/** @type {(self: unknown, start: Function, args: any[]) => Error} */
function falsyFailure(self, start, [actual, ...words]) {
  return failure({ ...originOf(self, start, "=="), actual, expected: true }, words, () => {
    const call = require("./expression.js").failedCall();
    return call && `The expression evaluated to a falsy value:\n\n  ${call}\n`;
  });
}

/** @type {(name: string) => (value: unknown, ...message: any[]) => void} */
function truthiness(name) {
  /** @type {(this: unknown, ...args: any[]) => void} */
  const check = function (...args) {
    if (args[0]) return;
    if (args.length > 0) throw falsyFailure(this, check, args);
    throw failure({ ...originOf(this, check, "=="), expected: true }, [], () => "No value argument passed to `assert.ok()`");
  };
  return Object.defineProperty(check, "name", { value: name });
}

/** @type {(name: string, holds: (actual: any, expected: any, self: any) => boolean, operator?: string) => (actual: unknown, expected: unknown, ...message: any[]) => void} */
function comparison(name, holds, operator = name) {
  /** @type {(this: unknown, actual: unknown, expected: unknown, ...words: any[]) => void} */
  const check = function (actual, expected, ...words) {
    if (expected === undefined && arguments.length < 2) throw errors().ERR_MISSING_ARGS("actual", "expected");
    if (!holds(actual, expected, this)) throw failure({ ...originOf(this, check, operator), actual, expected }, words);
  };
  return Object.defineProperty(check, "name", { value: name });
}

/** @type {(name: string, mustMatch: boolean) => (text: string, pattern: RegExp, ...message: any[]) => void} */
function matching(name, mustMatch) {
  /** @type {(this: unknown, actual: string, expected: RegExp, ...words: any[]) => void} */
  const check = function (actual, expected, ...words) {
    if (!require("../../web/console/types.js").isRegExp(expected)) throw errors().ERR_INVALID_ARG_TYPE("regexp", "RegExp", expected);
    if (typeof actual === "string" && (expected.exec(actual) !== null) === mustMatch) return;
    throw failure({ ...originOf(this, check), actual, expected }, words, () => {
      const { inspect } = require("../../web/console/inspect.js");
      if (typeof actual !== "string")
        return `The "string" argument must be of type string. Received type ${typeof actual} (${inspect(actual)})`;
      return `The input ${mustMatch ? "did" : "was expected to"} not match the regular expression ${inspect(expected)}. Input:\n\n${inspect(actual)}\n`;
    });
  };
  return Object.defineProperty(check, "name", { value: name });
}

/** @type {(a: unknown, b: unknown) => boolean} */
const looselyEqual = (a, b) => a == b || Object.is(a, b); // oxlint-disable-line eqeqeq

/** @type {(mode: import("../util/deep_equal.js").Mode, wanted: boolean) => (a: unknown, b: unknown, self: any) => boolean} */
const deeply = (mode, wanted) => (a, b, self) =>
  require("../util/deep_equal.js").isDeepEqual(a, b, mode, settings.get(self)?.skipPrototype) === wanted;

const methods = {
  /** @type {(...message: any[]) => never} */
  fail(...words) {
    throw failure(originOf(this, methods.fail), words, () => "Failed");
  },
  equal: comparison("equal", looselyEqual, "=="),
  notEqual: comparison("notEqual", (a, b) => !looselyEqual(a, b), "!="),
  deepEqual: comparison("deepEqual", deeply("loose", true)),
  notDeepEqual: comparison("notDeepEqual", deeply("loose", false)),
  deepStrictEqual: comparison("deepStrictEqual", deeply("strict", true)),
  notDeepStrictEqual: comparison("notDeepStrictEqual", deeply("strict", false)),
  strictEqual: comparison("strictEqual", Object.is),
  notStrictEqual: comparison("notStrictEqual", (a, b) => !Object.is(a, b)),
  partialDeepStrictEqual: comparison("partialDeepStrictEqual", deeply("partial", true)),
  match: matching("match", true),
  doesNotMatch: matching("doesNotMatch", false),

  /** @type {(run: () => unknown, ...expectation: any[]) => void} */
  throws(run, ...expectation) {
    thrown().requireThrown(originOf(this, methods.throws), thrown().outcomeOfCall(run), expectation);
  },

  /** @type {(source: unknown, ...expectation: any[]) => Promise<void>} */
  async rejects(source, ...expectation) {
    const { requireThrown, outcomeOfPromise } = thrown();
    requireThrown(originOf(this, requireThrown, "rejects"), await outcomeOfPromise(source), expectation);
  },

  /** @type {(run: () => unknown, ...expectation: any[]) => void} */
  doesNotThrow(run, ...expectation) {
    thrown().forbidThrown(originOf(this, methods.doesNotThrow), thrown().outcomeOfCall(run), expectation);
  },

  /** @type {(source: unknown, ...expectation: any[]) => Promise<void>} */
  async doesNotReject(source, ...expectation) {
    thrown().forbidThrown(originOf(this, methods.doesNotReject), await thrown().outcomeOfPromise(source), expectation);
  },

  /** @type {(value: unknown) => void} */
  ifError(value) {
    if (value !== undefined && value !== null) throw thrown().unwantedValue(originOf(this, methods.ifError), value);
  },
};

const strictForms = {
  equal: methods.strictEqual,
  notEqual: methods.notStrictEqual,
  deepEqual: methods.deepStrictEqual,
  notDeepEqual: methods.notDeepStrictEqual,
};

/** @type {(this: object, options?: Options) => void} https://nodejs.org/api/assert.html#class-assertassert */
const Assert = function Assert(options) {
  if (!new.target)
    throw errors().codedError(TypeError, "ERR_CONSTRUCT_CALL_REQUIRED", "Class constructor Assert cannot be invoked without `new`");
  const { diff, strict = true, skipPrototype = false } = options ?? {};
  if (diff !== undefined) errors().validateOneOf(diff, "options.diff", ["simple", "full"]);
  settings.set(this, { diff, skipPrototype });
  Object.assign(this, { AssertionError }, strict && strictForms);
};
Object.assign(Assert.prototype, methods, { ok: truthiness("ok") });

const ok = truthiness("ok");
const strict = truthiness("strict");
const members = { AssertionError, ok, ...methods, strict, Assert };
Object.assign(strict, members, strictForms);

module.exports = Object.assign(ok, members);
