// Ending a stream from outside: by a signal, or because its pipeline has failed.
"use strict";

const { nextTick } = require("../../builtin/loop");
const errors = require("./errors.js");
const kinds = require("./kinds.js");

/** @param {any} signal */
const abortError = (signal) => new errors.AbortError(undefined, { cause: signal.reason });

/**
 * Calls the listener when the signal aborts, even if an earlier one stops the event.
 * @param {any} signal
 * @param {() => void} listener
 * @returns {() => void} Stops listening.
 */
function onAbort(signal, listener) {
  const { resistStopPropagation } = require("../../web/dom/event_target.js");
  signal.addEventListener("abort", listener, { once: true, [resistStopPropagation]: true });
  return () => signal.removeEventListener("abort", listener);
}

/**
 * https://nodejs.org/api/stream.html#streamaddabortsignalsignal-stream
 * @param {any} signal
 * @param {any} stream
 */
function addAbortSignal(signal, stream) {
  if (typeof signal !== "object" || signal === null || !("aborted" in signal))
    throw errors.ERR_INVALID_ARG_TYPE("signal", "AbortSignal", signal);
  const isNodeStream = kinds.isNodeStream(stream);
  if (!isNodeStream && !kinds.isWebReadable(stream) && !kinds.isWebWritable(stream)) {
    throw errors.ERR_INVALID_ARG_TYPE("stream", ["ReadableStream", "WritableStream", "Stream"], stream);
  }
  const abort = () =>
    isNodeStream ? stream.destroy(abortError(signal)) : require("../../web/streams").errorStream(stream, abortError(signal));
  if (signal.aborted) abort();
  else require("./finished.js").finished(stream, onAbort(signal, abort));
  return stream;
}

/**
 * Destroys a stream of any age or make. One that is not yet over gets an error.
 * @param {any} stream
 * @param {any} [error]
 */
function tearDown(stream, error) {
  if (!stream || kinds.isDestroyed(stream)) return;
  if (!error && (kinds.isReadable(stream) || kinds.isWritable(stream))) error = new errors.AbortError();
  if (kinds.isServerRequest(stream)) {
    // The connection stays, so that the server can still answer.
    stream.socket = null;
    stream.destroy(error);
  } else if (kinds.isClientRequest(stream)) {
    stream.abort();
  } else if (kinds.isClientRequest(stream.req)) {
    stream.req.abort();
  } else if (typeof stream.destroy === "function") {
    stream.destroy(error);
  } else if (typeof stream.close === "function") {
    stream.close();
  } else {
    nextTick(() => {
      if (error) stream.emit("error", error);
      stream.emit("close");
    });
  }
}

exports.abortError = abortError;
exports.addAbortSignal = addAbortSignal;
exports.onAbort = onAbort;
exports.tearDown = tearDown;
