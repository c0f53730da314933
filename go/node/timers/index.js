// node:timers.
"use strict";

const { counts } = require("../process/resources.js");
const native = require("./native");

const { setTimeout, clearTimeout, setImmediate, clearImmediate, setInterval, clearInterval } = native;

Object.defineProperties(counts, { Timeout: { get: native.countTimeouts }, Immediate: { get: native.countImmediates } });

/**
 * The underscored properties are accessors, which a console would leave out.
 * @param {Function} Class
 * @param {string[]} keys
 */
function showFields(Class, keys) {
  /** @type {(this: any, depth: number | null, options: any, inspect: Function) => string} */
  const value = function (depth, options, inspect) {
    if (depth !== null && depth < 0) return options.stylize(`[${Class.name}]`, "special");
    const fields = Object.fromEntries(keys.map((key) => [key, this[key]]));
    return `${Class.name} ${inspect(fields, { ...options, depth: depth ?? 2 })}`;
  };
  Object.defineProperty(Class.prototype, Symbol.for("nodejs.util.inspect.custom"), { value, writable: true, configurable: true });
}
showFields(native.Timeout, ["_idleTimeout", "_onTimeout", "_timerArgs", "_repeat", "_destroyed"]);
showFields(native.Immediate, ["_onImmediate", "_argv", "_destroyed"]);

/** @returns {any} */
const promises = () => require("./promises.js");

const promisified = Symbol.for("nodejs.util.promisify.custom");
Object.defineProperty(setTimeout, promisified, { enumerable: true, get: () => promises().setTimeout });
Object.defineProperty(setImmediate, promisified, { enumerable: true, get: () => promises().setImmediate });

module.exports = {
  setTimeout,
  clearTimeout,
  setImmediate,
  clearImmediate,
  setInterval,
  clearInterval,
  get promises() {
    return promises();
  },
};
