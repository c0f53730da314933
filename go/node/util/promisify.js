// Between callbacks and promises: https://nodejs.org/api/util.html#utilpromisifyoriginal
"use strict";

const loop = require("../../builtin/loop");

const errors = () => require("../errors");
const custom = Symbol.for("nodejs.util.promisify.custom");

/** On a function whose callback has several results, their names. The promise then gives an object. */
const resultNames = Symbol("customPromisifyArgs");

/** @type {(promisified: Function) => any} Makes promisifying it again change nothing. */
const markAsOwnForm = (promisified) => Object.defineProperty(promisified, custom, { value: promisified, configurable: true });

/** @type {(original: any) => (...args: any[]) => Promise<any>} */
function promisify(original) {
  if (typeof original !== "function") errors().validateFunction(original, "original");
  if (original[custom]) {
    errors().validateFunction(original[custom], "util.promisify.custom");
    return markAsOwnForm(original[custom]);
  }

  /** @type {string[] | undefined} */
  const names = original[resultNames];
  /** @type {(this: unknown, ...args: unknown[]) => Promise<unknown>} */
  const promisified = function (...args) {
    return new Promise((resolve, reject) => {
      const returned = original.call(this, ...args, (/** @type {unknown} */ error, /** @type {unknown[]} */ ...results) => {
        if (error) reject(error);
        else resolve(names && results.length > 1 ? Object.fromEntries(names.map((name, i) => [name, results[i]])) : results[0]);
      });
      if (returned instanceof Promise) {
        errors().emitWarning(
          "Calling promisify on a function that returns a Promise is likely a mistake.",
          "DeprecationWarning",
          "DEP0174",
        );
      }
    });
  };
  Object.setPrototypeOf(promisified, Object.getPrototypeOf(original));
  return Object.defineProperties(markAsOwnForm(promisified), Object.getOwnPropertyDescriptors(original));
}
promisify.custom = custom;

/** @type {(original: (...args: any[]) => PromiseLike<unknown>) => (...args: any[]) => void} */
function callbackify(original) {
  errors().validateFunction(original, "original");

  /** @type {(this: unknown, ...args: any[]) => void} */
  const callbackified = function (...args) {
    const callback = args.pop();
    errors().validateFunction(callback, "last argument");
    original.apply(this, args).then(
      (result) => loop.nextTick(() => callback.call(this, null, result)),
      (reason) =>
        loop.nextTick(() => {
          callback.call(
            this,
            reason || errors().codedError(Error, "ERR_FALSY_VALUE_REJECTION", "Promise was rejected with falsy value", { reason }),
          );
        }),
    );
  };

  /** @type {PropertyDescriptorMap} */
  const properties = Object.getOwnPropertyDescriptors(original);
  if (typeof properties.length?.value === "number") properties.length.value++;
  if (typeof properties.name?.value === "string") properties.name.value += "Callbackified";
  return Object.defineProperties(callbackified, properties);
}

exports.promisify = promisify;
exports.callbackify = callbackify;
exports.resultNames = resultNames;
