// Node streams over web streams.
"use strict";

const { nextTick } = require("../../builtin/loop");
const { Buffer } = require("../buffer");
const { Duplex } = require("./duplex.js");
const errors = require("./errors.js");
const kinds = require("./kinds.js");
const { Readable } = require("./readable.js");
const { Writable } = require("./writable.js");

/** @typedef {import("./lifecycle.js").Done} Done */

/**
 * Calls back outside the promise's job, so that what the callback throws is an uncaught exception.
 * @param {Promise<any>} promise
 * @param {Done} done
 */
function callBack(promise, done) {
  promise.then(
    () => nextTick(done),
    (error) => nextTick(() => done(error ?? new errors.AbortError())),
  );
}

/**
 * @param {new (options: any) => any} Class
 * @param {any} readable
 * @param {any} writable
 * @param {any} options
 */
function adapt(Class, readable, writable, options = {}) {
  errors.validateObject(options, "options");
  const { allowHalfOpen = false, decodeStrings = true, objectMode = false, encoding, highWaterMark, signal } = options;
  errors.validateBoolean(objectMode, "options.objectMode");
  if (writable) errors.validateBoolean(decodeStrings, "options.decodeStrings");
  if (readable && encoding !== undefined && !Buffer.isEncoding(encoding)) throw errors.ERR_INVALID_ARG_VALUE("options.encoding", encoding);

  const reader = readable?.getReader();
  const writer = writable?.getWriter();
  let readerOpen = Boolean(reader);
  let writerOpen = Boolean(writer);
  /** @param {any} error */
  const broken = (error) => stream.destroy(error ?? new errors.AbortError());

  const stream = new Class({
    allowHalfOpen,
    decodeStrings,
    encoding,
    highWaterMark,
    objectMode,
    signal,
    read() {
      reader.read().then((/** @type {any} */ step) => stream.push(step.done ? null : step.value), broken);
    },
    writev(/** @type {{ chunk: any }[]} */ writes, /** @type {Done} */ done) {
      callBack(
        writer.ready.then(() => Promise.all(writes.map(({ chunk }) => writer.write(chunk)))),
        done,
      );
    },
    final(/** @type {Done} */ done) {
      if (writerOpen) callBack(writer.close(), done);
      else done();
    },
    destroy(/** @type {any} */ error, /** @type {Done} */ done) {
      const endings = [];
      if (writerOpen) endings.push(error ? writer.abort(error) : writer.close());
      if (readerOpen) endings.push(reader.cancel(error));
      if (endings.length === 0) done(error);
      else callBack(Promise.all(endings), (late) => done(error ?? late));
    },
  });

  reader?.closed.then(
    () => (readerOpen = false),
    (/** @type {any} */ error) => {
      readerOpen = false;
      broken(error);
    },
  );
  writer?.closed.then(
    () => {
      writerOpen = false;
      if (!stream.writableEnded) stream.destroy(errors.ERR_STREAM_PREMATURE_CLOSE());
    },
    (/** @type {any} */ error) => {
      writerOpen = false;
      broken(error);
    },
  );
  return stream;
}

/** @type {(stream: any, options?: any) => any} */
exports.readableFromWeb = (stream, options) => {
  if (!kinds.isWebReadable(stream)) throw errors.ERR_INVALID_ARG_TYPE("readableStream", "ReadableStream", stream);
  return adapt(Readable, stream, undefined, options);
};

/** @type {(stream: any, options?: any) => any} */
exports.writableFromWeb = (stream, options) => {
  if (!kinds.isWebWritable(stream)) throw errors.ERR_INVALID_ARG_TYPE("writableStream", "WritableStream", stream);
  return adapt(Writable, undefined, stream, options);
};

/** @type {(pair: any, options?: any) => any} */
exports.duplexFromWeb = (pair = {}, options = undefined) => {
  errors.validateObject(pair, "pair");
  const { readable, writable } = pair;
  if (!kinds.isWebReadable(readable)) throw errors.ERR_INVALID_ARG_TYPE("pair.readable", "ReadableStream", readable);
  if (!kinds.isWebWritable(writable)) throw errors.ERR_INVALID_ARG_TYPE("pair.writable", "WritableStream", writable);
  return adapt(Duplex, readable, writable, options);
};
