// node:util. What few programs use is loaded when it is first read.
"use strict";

const { defineLazily } = require("../errors/lazy.js");

const errors = () => require("../errors");
const inspection = () => require("../../web/console/inspect.js");
const signals = () => require("../../web/dom/abort.js");

/** @type {(errno: number) => [code: string, description: string]} */
function describeErrno(errno) {
  errors().validateNumber(errno, "err");
  if (errno >= 0 || !Number.isSafeInteger(errno)) throw errors().ERR_OUT_OF_RANGE("err", "a negative integer", errno);
  return util.getSystemErrorMap().get(errno) ?? [`Unknown system error ${errno}`, `Unknown system error ${errno}`];
}

/** @type {(name: string, replacement: string, code: string) => void} */
const warnOfUse = (name, replacement, code) =>
  errors().warnDeprecated(`The \`util.${name}\` API is deprecated. Please use ${replacement} instead.`, code);

const util = {
  /** @type {(constructor: any, superConstructor: any) => void} */
  inherits(constructor, superConstructor) {
    if (constructor === undefined || constructor === null) errors().validateFunction(constructor, "ctor");
    if (superConstructor === undefined || superConstructor === null) errors().validateFunction(superConstructor, "superCtor");
    if (superConstructor.prototype === undefined) errors().validateObject(undefined, "superCtor.prototype");
    Object.defineProperty(constructor, "super_", { value: superConstructor, writable: true, configurable: true });
    Object.setPrototypeOf(constructor.prototype, superConstructor.prototype);
  },

  /** @type {(...values: unknown[]) => string} */
  format: (...values) => inspection().format(...values),

  /** @type {(options: object, ...values: unknown[]) => string} */
  formatWithOptions(options, ...values) {
    errors().validateObject(options, "inspectOptions", { array: true });
    return inspection().formatWithOptions(options, ...values);
  },

  /** @type {(a: unknown, b: unknown, options?: boolean | { skipPrototype?: boolean }) => boolean} */
  isDeepStrictEqual: (a, b, options) =>
    require("./deep_equal.js").isDeepEqual(a, b, "strict", Boolean(typeof options === "object" ? options?.skipPrototype : options)),

  /** @type {(actual: string | string[], expected: string | string[]) => [number, string][]} */
  diff(actual, expected) {
    if (actual === expected) return [];
    for (const [name, value] of Object.entries({ actual, expected })) {
      if (Array.isArray(value)) errors().validateStringArray(value, name);
      else errors().validateString(value, name);
    }
    return require("./diff.js").shortestEdit(actual, expected);
  },

  /** @returns {Map<number, [code: string, description: string]>} */
  getSystemErrorMap: () =>
    new Map(Object.entries(errors().systemErrors()).map(([code, [errno, description] = [0, ""]]) => [errno, [code, description]])),

  /** @type {(errno: number) => string} */
  getSystemErrorName: (errno) => describeErrno(errno)[0],

  /** @type {(errno: number) => string} */
  getSystemErrorMessage: (errno) => describeErrno(errno)[1],

  /** @type {(errno: number, syscall: string, remark?: string) => Error} */
  _errnoException: (errno, syscall, remark) => errors().errnoError({ code: describeErrno(errno)[0], errno }, syscall, remark),

  /** @type {(errno: number, syscall: string, address?: string, port?: number, local?: string) => Error} */
  _exceptionWithHostPort: (errno, syscall, address, port, local) =>
    errors().connectError({ code: describeErrno(errno)[0], errno }, syscall, address, port, local),

  /** @param {string} signal */
  convertProcessSignalToExitCode(signal) {
    /** @type {Record<string, number>} */
    const numbers = require("../os").constants.signals;
    errors().validateOneOf(signal, "signalCode", Object.keys(numbers));
    return 128 + numbers[signal];
  },

  /** @param {string} text */
  stripVTControlCharacters(text) {
    errors().validateString(text, "str");
    return require("../../web/console/colors.js").stripEscapes(text);
  },

  /** @param {unknown} value */
  toUSVString: (value) => `${value}`.toWellFormed(),

  /** @param {Promise<unknown>} promise */
  markPromiseAsHandled(promise) {
    if (!require("./types.js").isPromise(promise)) throw errors().ERR_INVALID_ARG_TYPE("promise", "Promise", promise);
    Promise.prototype.then.call(promise, undefined, () => {});
  },

  /** @type {(signal: any, resource: object) => Promise<void>} */
  async aborted(signal, resource) {
    errors().validateAbortSignal(signal ?? null, "signal");
    errors().validateObject(resource, "resource", { array: true, function: true });
    if (!signal.aborted) await new Promise((resolve) => require("../events/promises.js").addAbortListener(signal, resolve));
  },

  // With no other thread to send a signal to, there is nothing to mark.
  transferableAbortController: () => new (signals().AbortController)(),

  /** @param {unknown} signal */
  transferableAbortSignal(signal) {
    if (!signals().isAbortSignal(signal)) throw errors().ERR_INVALID_ARG_TYPE("signal", "AbortSignal", signal);
    return signal;
  },

  /** @param {unknown} value */
  isArray(value) {
    warnOfUse("isArray", "`Array.isArray()`", "DEP0044");
    return Array.isArray(value);
  },

  /** @type {(target: any, source: any) => any} */
  _extend(target, source) {
    warnOfUse("_extend", "Object.assign()", "DEP0060");
    for (const key of typeof source === "object" && source !== null ? Object.keys(source) : []) target[key] = source[key];
    return target;
  },
};

const loadedLater = {
  inspect: () => require("./inspect.js").inspect,
  types: () => require("./types.js"),
  promisify: () => require("./promisify.js").promisify,
  callbackify: () => require("./promisify.js").callbackify,
  deprecate: () => require("../errors/warnings.js").deprecate,
  debuglog: () => require("./debuglog.js").debuglog,
  debug: () => require("./debuglog.js").debuglog,
  styleText: () => require("./style.js").styleText,
  getCallSites: () => require("./call_sites.js").getCallSites,
  parseArgs: () => require("./parse_args.js").parseArgs,
  parseEnv: () => require("./parse_env.js").parseEnv,
  MIMEType: () => require("./mime.js").MIMEType,
  MIMEParams: () => require("./mime.js").MIMEParams,
  TextDecoder: () => require("../../web/encoding").TextDecoder,
  TextEncoder: () => require("../../web/encoding").TextEncoder,
};
defineLazily(util, loadedLater);

module.exports = /** @type {typeof util & { [Name in keyof typeof loadedLater]: ReturnType<(typeof loadedLater)[Name]> }} */ (util);
