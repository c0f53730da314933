// A stream's construction, failure and destruction, which concern both of its sides.
"use strict";

const { nextTick } = require("../../builtin/loop");
const errors = require("./errors.js");

/** @typedef {(error?: any) => void} Done */

/**
 * The destructions that wait for _construct to end.
 * @type {WeakMap<object, (constructError: any) => void>}
 */
const postponed = new WeakMap();

/** An emitter keeps the keys of a table that has a prototype, and this one adds no names. */
const nothing = Object.create(null);

/** @param {any} stream */
function eitherSide(stream) {
  return stream._writableState ?? stream._readableState;
}

/**
 * @param {any} stream
 * @param {string} flag
 * @param {boolean} value
 */
function mark(stream, flag, value) {
  if (stream._readableState) stream._readableState[flag] = value;
  if (stream._writableState) stream._writableState[flag] = value;
}

/**
 * Keeps the first error of each side.
 * @param {any} stream
 * @param {any} error
 */
function recordError(stream, error) {
  if (!error) return;
  if (stream._readableState) stream._readableState.errored ||= error;
  if (stream._writableState) stream._writableState.errored ||= error;
}

/**
 * @param {any} stream
 * @param {any} error
 */
function announceError(stream, error) {
  if (stream._readableState?.errorEmitted || stream._writableState?.errorEmitted) return;
  mark(stream, "errorEmitted", true);
  stream.emit("error", error);
}

/** @param {any} stream */
function isDestroyed(stream) {
  return Boolean(stream._readableState?.destroyed || stream._writableState?.destroyed);
}

/**
 * @param {any} stream
 * @param {any} cause
 * @param {Done} [callback]
 */
function release(stream, cause, callback) {
  let answered = false;
  /** @type {Done} */
  const released = (error) => {
    if (answered) return;
    answered = true;
    recordError(stream, error);
    mark(stream, "closed", true);
    if (typeof callback === "function") callback(error);
    nextTick(() => {
      if (error) announceError(stream, error);
      mark(stream, "closeEmitted", true);
      if (stream._readableState?.emitClose || stream._writableState?.emitClose) stream.emit("close");
    });
  };
  try {
    stream._destroy(cause || null, released);
  } catch (error) {
    released(error);
  }
}

/**
 * @param {any} stream
 * @param {any} [error]
 * @param {Done} [callback]
 */
function destroy(stream, error, callback) {
  if (isDestroyed(stream)) {
    if (typeof callback === "function") callback();
    return;
  }
  recordError(stream, error);
  mark(stream, "destroyed", true);
  if (eitherSide(stream)?.constructed === false) postponed.set(stream, (late) => release(stream, joinErrors(late, error), callback));
  else release(stream, error, callback);
}

/**
 * One error that stands for both, with the code and message of the second.
 * @param {any} later
 * @param {any} first
 */
function joinErrors(later, first) {
  if (!later || !first || later === first) return later || first;
  if (Array.isArray(first.errors)) {
    first.errors.push(later);
    return first;
  }
  return Object.assign(new AggregateError([first, later], first.message), { code: first.code });
}

/**
 * Ends a stream with an error: by destroying it or, without autoDestroy, by the event alone.
 * @param {any} stream
 * @param {any} error
 * @param {boolean} [later] Whether the event must wait for the next tick.
 */
function fail(stream, error, later) {
  if (isDestroyed(stream)) return;
  if (stream._readableState?.autoDestroy || stream._writableState?.autoDestroy) {
    stream.destroy(error);
  } else if (error) {
    recordError(stream, error);
    if (later) nextTick(() => announceError(stream, error));
    else announceError(stream, error);
  }
}

/**
 * Runs the stream's _construct on the next tick, and holds both sides until it is done.
 * @param {any} stream
 */
function construct(stream) {
  mark(stream, "constructed", false);
  let answered = false;
  /** @type {Done} */
  const settle = (error) => {
    if (answered) return fail(stream, error ?? errors.ERR_MULTIPLE_CALLBACK());
    answered = true;
    mark(stream, "constructed", true);
    if (isDestroyed(stream)) {
      postponed.get(stream)?.(error);
    } else if (error) {
      fail(stream, error, true);
    } else {
      stream._readableState?.start();
      stream._writableState?.start();
    }
  };
  nextTick(() => {
    try {
      stream._construct((/** @type {any} */ error) => nextTick(() => settle(error)));
    } catch (error) {
      nextTick(() => settle(error));
    }
  });
}

/**
 * Applies the options that every kind of stream takes. The sides exist by now.
 * @param {any} stream
 * @param {any} options
 */
function begin(stream, options) {
  if (typeof options.destroy === "function") stream._destroy = options.destroy;
  if (typeof options.construct === "function") stream._construct = options.construct;
  if (options.signal) require("./abort.js").addAbortSignal(options.signal, stream);
  if (typeof stream._construct === "function") construct(stream);
}

/** @param {any} stream */
function revive(stream) {
  stream._readableState?.revive();
  stream._writableState?.revive();
}

/**
 * Destroys the stream unless it is over, and resolves when it has closed.
 * @param {any} stream
 * @param {boolean} complete
 * @returns {Promise<void>}
 */
function dispose(stream, complete) {
  const cause = stream.destroyed || complete ? null : new errors.AbortError();
  if (!stream.destroyed) stream.destroy(cause);
  const { finished } = require("./finished.js");
  return new Promise((resolve, reject) => {
    finished(stream, (/** @type {any} */ error) => (error && error.name !== "AbortError" && error !== cause ? reject(error) : resolve()));
  });
}

/**
 * Gives a stream's usual events their places, so that streams share one layout and eventNames() has Node's order.
 * @param {any} stream
 * @param {boolean} reads
 * @param {boolean} writes
 */
function reserveEvents(stream, reads, writes) {
  if (stream._eventsCount !== 0) return;
  const none = undefined;
  if (!writes) stream._events = { __proto__: nothing, close: none, error: none, data: none, end: none, readable: none };
  else if (!reads) stream._events = { __proto__: nothing, close: none, error: none, prefinish: none, finish: none, drain: none };
  else
    stream._events = {
      __proto__: nothing,
      close: none,
      error: none,
      prefinish: none,
      finish: none,
      drain: none,
      data: none,
      end: none,
      readable: none,
    };
}

/**
 * Makes the methods of a prototype enumerable, but not its accessors, for packages that copy with for-in.
 * @param {object} prototype
 */
function exposeMethods(prototype) {
  for (const [key, { writable }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (writable && key !== "constructor") Object.defineProperty(prototype, key, { enumerable: true });
  }
}

exports.exposeMethods = exposeMethods;
exports.reserveEvents = reserveEvents;
exports.begin = begin;
exports.destroy = destroy;
exports.dispose = dispose;
exports.fail = fail;
exports.joinErrors = joinErrors;
exports.recordError = recordError;
exports.revive = revive;
