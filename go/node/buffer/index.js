// node:buffer
"use strict";

const native = require("./native");
const { Buffer, maxLength } = require("./class.js");
const { normalizeEncoding } = require("./encodings.js");
const { inspection } = require("./methods.js");

const errors = () => require("../errors");
const maxStringLength = 2 ** 29 - 24;

/** @param {any} input */
function requireInput(input) {
  const types = require("../../web/console/types.js");
  const buffer = types.isTypedArray(input) ? input.buffer : input;
  if (!types.isAnyArrayBuffer(buffer)) throw errors().ERR_INVALID_ARG_TYPE("input", ["ArrayBuffer", "Buffer", "TypedArray"], input);
  if (/** @type {ArrayBuffer} */ (buffer).detached) throw errors().ERR_INVALID_STATE("Cannot validate on a detached buffer");
  return input;
}

/** @type {Record<string, RegExp | undefined>} What each encoding has no character for. */
const unrepresentable = { ascii: /[^\0-\x7f]/gu, latin1: /[^\0-\xff]/gu }; // oxlint-disable-line no-control-regex

/** @type {(source: Uint8Array, from: string, to: string) => Uint8Array} */
function transcode(source, from, to) {
  if (!native.isBytes(source)) throw errors().ERR_INVALID_ARG_TYPE("source", ["Buffer", "Uint8Array"], source);
  if (source.length === 0) return Buffer.alloc(0);
  const [reading, writing] = [from, to].map((name) => normalizeEncoding(name) ?? "");
  if (![reading, writing].every((name) => ["ascii", "latin1", "utf8", "utf16le"].includes(name))) {
    const code = "U_ILLEGAL_ARGUMENT_ERROR";
    throw Object.assign(new Error(`Unable to transcode Buffer [${code}]`), { code, errno: 1 });
  }
  const text = native.share(source).toString(reading === "ascii" ? "latin1" : reading);
  const lacking = unrepresentable[writing];
  return Buffer.from(lacking ? text.replace(lacking, "?") : text, writing);
}

/** @type {Record<string, () => unknown>} */
const fromTheWeb = {
  atob: () => require("../../web/encoding").atob,
  btoa: () => require("../../web/encoding").btoa,
  Blob: () => require("../../web/fileapi").Blob,
  File: () => require("../../web/fileapi").File,
};

module.exports = {
  Buffer,
  transcode,
  /** @param {unknown} input */
  isUtf8: (input) => native.isUtf8(requireInput(input)),
  /** @param {unknown} input */
  isAscii: (input) => native.isAscii(requireInput(input)),
  kMaxLength: maxLength,
  kStringMaxLength: maxStringLength,
  constants: Object.freeze({ MAX_LENGTH: maxLength, MAX_STRING_LENGTH: maxStringLength }),
  get INSPECT_MAX_BYTES() {
    return inspection.maxBytes;
  },
  set INSPECT_MAX_BYTES(count) {
    errors().validateNumber(count, "INSPECT_MAX_BYTES", 0);
    inspection.maxBytes = count;
  },
  /** @param {unknown} url */
  resolveObjectURL: (url) => require("../../web/fileapi/blob_url.js").resolveObjectURL(`${url}`),
};

require("../errors/lazy.js").defineLazily(module.exports, fromTheWeb);
