// node:stream. What few programs use is loaded when it is called.
"use strict";

const { asBuffer } = require("./chunk.js");
const { Duplex } = require("./duplex.js");
const kinds = require("./kinds.js");
const promises = require("./promises.js");
const { Readable } = require("./readable.js");
const { getDefaultHighWaterMark, setDefaultHighWaterMark } = require("./side.js");
const { Stream } = require("./stream.js");
const { PassThrough, Transform } = require("./transform.js");
const { Writable } = require("./writable.js");

const promisified = Symbol.for("nodejs.util.promisify.custom");

/** @type {(...stages: any[]) => any} */
const pipeline = (...stages) => require("./pipeline.js").pipeline(...stages);

/** @type {(...args: [stream: any, options: any, callback?: any]) => () => void} */
const finished = (...args) => require("./finished.js").finished(...args);

module.exports = Object.assign(Stream, {
  Stream,
  Readable,
  Writable,
  Duplex,
  Transform,
  PassThrough,
  pipeline: Object.assign(pipeline, { [promisified]: promises.pipeline }),
  finished: Object.assign(finished, { [promisified]: promises.finished }),
  compose: (/** @type {any[]} */ ...stages) => require("./compose.js").compose(...stages),
  duplexPair: (/** @type {any} */ options = undefined) => require("./duplex_pair.js").duplexPair(options),
  addAbortSignal: (/** @type {any} */ signal, /** @type {any} */ stream) => require("./abort.js").addAbortSignal(signal, stream),
  destroy: (/** @type {any} */ stream, /** @type {any} */ error = undefined) => require("./abort.js").tearDown(stream, error),
  isDestroyed: kinds.isDestroyed,
  isDisturbed: kinds.isDisturbed,
  isErrored: kinds.isErrored,
  isReadable: kinds.isReadable,
  isWritable: kinds.isWritable,
  getDefaultHighWaterMark,
  setDefaultHighWaterMark,
  promises,
  _isArrayBufferView: ArrayBuffer.isView,
  _isUint8Array: (/** @type {unknown} */ value) => value instanceof Uint8Array,
  _uint8ArrayToBuffer: asBuffer,
});
Object.assign(Readable, { isDisturbed: kinds.isDisturbed });
