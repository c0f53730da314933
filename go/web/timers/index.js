// Timers and microtasks: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timers
"use strict";

const loop = require("../../builtin/loop");
const { requireArguments, typeError } = require("../webidl/errors.js");

/** @type {Map<number, import("../../builtin/loop").Pending>} */
const active = new Map();
let lastId = 0;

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

/**
 * @param {any} handler
 * @param {any} timeout
 * @param {...unknown} args
 */
function setTimeout(handler, timeout = 0, ...args) {
  if (handler === undefined) requireArguments(arguments.length, 1, "setTimeout");
  const callback = toCallback(handler);
  const id = ++lastId;
  const run = () => {
    active.delete(id);
    Reflect.apply(callback, globalThis, args);
  };
  active.set(id, loop.setTimer(Math.max(timeout | 0, 0), run));
  return id;
}

/**
 * @param {any} handler
 * @param {any} timeout
 * @param {...unknown} args
 */
function setInterval(handler, timeout = 0, ...args) {
  if (handler === undefined) requireArguments(arguments.length, 1, "setInterval");
  const callback = toCallback(handler);
  const delay = Math.max(timeout | 0, 0);
  const id = ++lastId;
  const run = () => {
    try {
      Reflect.apply(callback, globalThis, args);
    } finally {
      // Without a pause, an interval would keep virtual time from ever reaching a later timer.
      if (active.has(id)) active.set(id, loop.setTimer(Math.max(delay, 1), run));
    }
  };
  active.set(id, loop.setTimer(delay, run));
  return id;
}

/** @param {any} id */
function clearTimeout(id = 0) {
  id |= 0;
  active.get(id)?.cancel();
  active.delete(id);
}

/** @param {any} id */
function clearInterval(id = 0) {
  clearTimeout(id);
}

/** @param {() => void} callback */
function queueMicrotask(callback) {
  if (typeof callback !== "function") throw typeError('The "callback" argument must be of type function');
  loop.queueMicrotask(callback);
}

exports.setTimeout = setTimeout;
exports.setInterval = setInterval;
exports.clearTimeout = clearTimeout;
exports.clearInterval = clearInterval;
exports.queueMicrotask = queueMicrotask;
