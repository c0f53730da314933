// node:stream/consumers: the whole of a stream or async iterable as one value.
"use strict";

const { Buffer } = require("../buffer");
const { ERR_INVALID_ARG_TYPE } = require("../errors");

/** @param {any} stream */
async function blob(stream) {
  const parts = [];
  for await (const chunk of stream) parts.push(chunk);
  return new (require("../../web/fileapi").Blob)(parts);
}

/** @param {any} stream */
async function arrayBuffer(stream) {
  return (await blob(stream)).arrayBuffer();
}

/** @param {any} stream */
async function buffer(stream) {
  return Buffer.from(await arrayBuffer(stream));
}

/** @param {any} stream */
async function bytes(stream) {
  return new Uint8Array(await arrayBuffer(stream));
}

/** @param {any} stream */
async function text(stream) {
  const decoder = new (require("../../web/encoding").TextDecoder)();
  let result = "";
  for await (const chunk of stream) {
    if (typeof chunk === "string") result += chunk;
    else if (ArrayBuffer.isView(chunk) || chunk instanceof ArrayBuffer) result += decoder.decode(chunk, { stream: true });
    else throw ERR_INVALID_ARG_TYPE("chunk", ["string", "ArrayBuffer", "ArrayBufferView"], chunk);
  }
  return result + decoder.decode();
}

/** @param {any} stream */
async function json(stream) {
  return JSON.parse(await text(stream));
}

module.exports = { arrayBuffer, blob, buffer, bytes, text, json };
