// node:vm.
"use strict";

const errors = require("../errors");
const { constants, contextOf, countContexts, isContext, makeContext, newContextFor } = require("./context.js");
const { Script, compileFunction } = require("./script.js");

/** @param {any} options */
const asOptions = (options) => (typeof options === "string" ? { filename: options } : { ...options });

/** @type {(contextObject?: any, options?: object) => any} */
function createContext(contextObject, options) {
  return makeContext(contextObject, options);
}

/** @type {(code: string, options?: any) => Script} */
function createScript(code, options) {
  return new Script(code, options);
}

/** @type {(code: string, contextifiedObject: object, options?: any) => any} */
function runInContext(code, contextifiedObject, options) {
  contextOf(contextifiedObject);
  options = asOptions(options);
  return new Script(code, options).runInContext(contextifiedObject, options);
}

/** @type {(code: string, contextObject?: object, options?: any) => any} */
function runInNewContext(code, contextObject, options) {
  options = asOptions(options);
  return runInContext(code, newContextFor(contextObject, options), options);
}

/** @type {(code: string, options?: any) => any} */
function runInThisContext(code, options) {
  options = asOptions(options);
  return new Script(code, options).runInThisContext(options);
}

/**
 * All contexts share one heap, so each is only known to take between none and all of it.
 * @param {{ mode?: string, execution?: string }} [options]
 */
function measureMemory(options = {}) {
  errors.warnExperimental("vm.measureMemory");
  errors.validateObject(options, "options");
  const { mode = "summary", execution = "default" } = options;
  errors.validateOneOf(mode, "options.mode", ["summary", "detailed"]);
  errors.validateOneOf(execution, "options.execution", ["default", "eager"]);
  const { heapUsed } = require("../process").memoryUsage();
  const share = (/** @type {number} */ jsMemoryEstimate) => ({ jsMemoryEstimate, jsMemoryRange: [0, heapUsed] });
  if (mode === "summary") return Promise.resolve({ total: share(heapUsed) });
  return Promise.resolve({
    total: share(heapUsed),
    current: share(heapUsed),
    other: Array.from({ length: countContexts() }, () => share(0)),
  });
}

module.exports = {
  Script,
  compileFunction,
  constants,
  createContext,
  createScript,
  isContext,
  measureMemory,
  runInContext,
  runInNewContext,
  runInThisContext,
};
