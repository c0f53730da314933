// Web streams over Node streams.
"use strict";

const { ReadableStream, WritableStream } = require("../../web/streams");
const { tearDown } = require("./abort.js");
const errors = require("./errors.js");
const { finished } = require("./finished.js");
const kinds = require("./kinds.js");

/**
 * Watches one side. To the web, a stream that closes early was aborted.
 * @param {any} stream
 * @param {object} side
 * @param {(error: any) => void} callback
 */
function whenOver(stream, side, callback) {
  finished(stream, side, (/** @type {any} */ error) => {
    callback(error?.code === "ERR_STREAM_PREMATURE_CLOSE" ? new errors.AbortError(undefined, { cause: error }) : error);
  });
}

/**
 * @param {boolean} objectMode
 * @param {number} highWaterMark
 */
function strategyFor(objectMode, highWaterMark) {
  return { highWaterMark, size: objectMode ? undefined : (/** @type {any} */ chunk) => chunk?.byteLength ?? chunk?.length ?? 1 };
}

/**
 * @param {any} stream
 * @param {any} [options]
 */
function readableToWeb(stream, options = {}) {
  if (typeof stream?._readableState !== "object") throw errors.ERR_INVALID_ARG_TYPE("streamReadable", "stream.Readable", stream);
  errors.validateObject(options, "options");
  const { type } = options;
  if (type !== undefined) errors.validateOneOf(type, "options.type", ["bytes", undefined]);
  const { readableObjectMode: objectMode, readableHighWaterMark: highWaterMark } = stream;
  if (!kinds.isReadable(stream)) {
    return new ReadableStream({
      type,
      start: (/** @type {any} */ controller) => (stream.errored ? controller.error(stream.errored) : controller.close()),
    });
  }

  let cancelled = false;
  const source = {
    type,
    /** @param {any} controller */
    start(controller) {
      stream.pause();
      whenOver(stream, { writable: false }, (error) => {
        if (cancelled) return;
        if (error) return controller.error(error);
        controller.close();
        controller.byobRequest?.respond(0);
      });
      stream.on("data", (/** @type {any} */ chunk) => {
        if (cancelled) return;
        // A copy, as a Buffer may share its memory with others.
        controller.enqueue(!objectMode && chunk instanceof Uint8Array ? new Uint8Array(chunk) : chunk);
        if (controller.desiredSize <= 0) stream.pause();
      });
    },
    pull: () => void stream.resume(),
    /** @param {any} reason */
    cancel(reason) {
      cancelled = true;
      tearDown(stream, reason);
    },
  };
  return new ReadableStream(source, type === "bytes" ? { highWaterMark } : (options.strategy ?? strategyFor(objectMode, highWaterMark)));
}

/** @param {any} stream */
function writableToWeb(stream) {
  if (typeof stream?.write !== "function" || typeof stream.on !== "function") {
    throw errors.ERR_INVALID_ARG_TYPE("streamWritable", "stream.Writable", stream);
  }
  if (!kinds.isWritable(stream)) {
    const closed = new WritableStream();
    closed.close();
    return closed;
  }

  /** @type {PromiseWithResolvers<void> | undefined} The write or close that waits for the stream. */
  let waiting;
  let closing = false;
  const wait = () => (waiting = Promise.withResolvers()).promise;
  stream.on("drain", () => closing || waiting?.resolve());
  const sink = {
    /** @param {any} controller */
    start(controller) {
      whenOver(stream, { readable: false }, (error) => {
        if (error) waiting?.reject(error);
        else waiting?.resolve();
        if (error || !closing) controller.error(error ?? new errors.AbortError());
      });
    },
    /** @param {any} chunk */
    write(chunk) {
      if (!stream.writableObjectMode && chunk instanceof ArrayBuffer) chunk = new Uint8Array(chunk);
      return stream.write(chunk) || stream.writableNeedDrain === false ? undefined : wait();
    },
    close() {
      closing = true;
      if (stream.writableFinished) return undefined;
      stream.end();
      return wait();
    },
    abort: (/** @type {any} */ reason) => tearDown(stream, reason),
  };
  return new WritableStream(sink, strategyFor(stream.writableObjectMode, stream.writableHighWaterMark));
}

/**
 * @param {any} stream
 * @param {any} [options]
 */
function duplexToWeb(stream, options = {}) {
  if (typeof stream?._readableState !== "object" || typeof stream._writableState !== "object") {
    throw errors.ERR_INVALID_ARG_TYPE("duplex", "stream.Duplex", stream);
  }
  errors.validateObject(options, "options");
  if (options.readableType == null && options.type != null) {
    errors.warnDeprecated(
      "Passing 'options.type' to Duplex.toWeb() is deprecated. To specify the ReadableStream type, use 'options.readableType'.",
      "DEP0201",
    );
  }
  return { writable: writableToWeb(stream), readable: readableToWeb(stream, { type: options.readableType ?? options.type }) };
}

exports.duplexToWeb = duplexToWeb;
exports.readableToWeb = readableToWeb;
exports.writableToWeb = writableToWeb;
