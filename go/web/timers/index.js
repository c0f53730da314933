// Timers and microtasks: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timers
"use strict";

const loop = require("../../builtin/loop");
const { typeError } = require("../webidl/errors.js");
const native = require("./native");

/**
 * @param {unknown} handler a function, or else the text of a script
 * @returns {Function}
 */
function toCallback(handler) {
  if (typeof handler === "function") return handler;
  const source = `${handler}`;
  // oxlint-disable-next-line no-eval
  return () => (0, eval)(source);
}

/** @param {() => void} callback */
function queueMicrotask(callback) {
  if (typeof callback !== "function") throw typeError('The "callback" argument must be of type function');
  loop.queueMicrotask(callback);
}

exports.setTimeout = native.setTimeout;
exports.setInterval = native.setInterval;
exports.clearTimeout = native.clearTimeout;
exports.clearInterval = native.clearInterval;
exports.queueMicrotask = queueMicrotask;
exports.toCallback = toCallback;
