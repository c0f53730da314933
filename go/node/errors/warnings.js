// Warnings and deprecations, which go through process.emitWarning.
"use strict";

/** @returns {any} */
const currentProcess = () => require("../process");

/** @type {Set<string>} */
const warned = new Set();

/** @type {(warning: string | Error, ...rest: any[]) => void} Takes what process.emitWarning does. */
function emitWarning(warning, ...rest) {
  currentProcess().emitWarning(warning, ...rest);
}

/**
 * Emits a DeprecationWarning, once for each code.
 * @param {string} message
 * @param {string} [code] Such as "DEP0005".
 */
function warnDeprecated(message, code) {
  if (code !== undefined) {
    if (warned.has(code)) return;
    warned.add(code);
  }
  emitWarning(message, "DeprecationWarning", code);
}

/**
 * Emits an ExperimentalWarning, once for each feature.
 * @param {string} feature
 */
function warnExperimental(feature) {
  if (warned.has(feature)) return;
  warned.add(feature);
  emitWarning(`${feature} is an experimental feature and might change at any time`, "ExperimentalWarning");
}

/**
 * https://nodejs.org/api/util.html#utildeprecatefn-msg-code-options
 * @template {Function} F
 * @param {F} original
 * @param {string} message
 * @param {string} [code]
 * @param {{ modifyPrototype?: boolean }} [options]
 * @returns {F}
 */
function deprecate(original, message, code, { modifyPrototype = true } = {}) {
  if (code !== undefined) require("./validate.js").validateString(code, "code");
  let used = false;
  /** @type {(this: unknown, ...args: unknown[]) => unknown} */
  const deprecated = function (...args) {
    if (!used && !currentProcess().noDeprecation) {
      used = true;
      warnDeprecated(message, code);
    }
    return new.target ? Reflect.construct(original, args, new.target) : Reflect.apply(original, this, args);
  };
  if (modifyPrototype) {
    Object.setPrototypeOf(deprecated, original);
    if (original.prototype) deprecated.prototype = original.prototype;
    Object.defineProperty(deprecated, "length", { value: original.length });
  }
  return /** @type {any} */ (deprecated);
}

exports.emitWarning = emitWarning;
exports.warnDeprecated = warnDeprecated;
exports.warnExperimental = warnExperimental;
exports.deprecate = deprecate;
