// The chunks that a stream of bytes accepts.
"use strict";

const { Buffer } = require("../buffer");
const { asBuffer: share } = require("../buffer/class.js");
const errors = require("./errors.js");

/**
 * A Buffer over the view's own memory.
 * @param {ArrayBufferView} view
 * @returns {any}
 */
function asBuffer(view) {
  if (view instanceof Buffer) return view;
  return view instanceof Uint8Array ? share(view) : Buffer.from(view.buffer, view.byteOffset, view.byteLength);
}

/** @param {any} chunk */
function invalidChunk(chunk) {
  return errors.ERR_INVALID_ARG_TYPE("chunk", ["string", "Buffer", "TypedArray", "DataView"], chunk);
}

exports.asBuffer = asBuffer;
exports.invalidChunk = invalidChunk;
