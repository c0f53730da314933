// What timers say of bad arguments.
"use strict";

const warned = new Set();

/** @type {(name: string, problem: string) => void} */
function warn(name, problem) {
  require("../process").emitWarning(`${problem}\nTimeout duration was set to 1.`, name);
}

/** @type {typeof warn} */
function warnOnce(name, problem) {
  if (!warned.has(name)) warn(name, problem);
  warned.add(name);
}

/** @param {number} delay */
exports.warnOfDelay = (delay) => {
  if (delay > 0) warn("TimeoutOverflowWarning", `${delay} does not fit into a 32-bit signed integer.`);
  else if (delay < 0) warnOnce("TimeoutNegativeWarning", `${delay} is a negative number.`);
  else warnOnce("TimeoutNaNWarning", `${delay} is not a number.`);
};

/** @param {unknown} callback */
exports.validateCallback = (callback) => require("../errors").validateFunction(callback, "callback");
