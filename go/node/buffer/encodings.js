// The names of https://nodejs.org/api/buffer.html#buffers-and-character-encodings
"use strict";

/** @typedef {"utf8" | "utf16le" | "latin1" | "ascii" | "hex" | "base64" | "base64url"} Encoding */

/** @type {Encoding[]} In the order of the codecs in codecs.go. */
const names = ["utf8", "utf16le", "latin1", "ascii", "hex", "base64", "base64url"];

/** @type {Record<string, number | undefined>} */
const codecs = Object.assign(Object.create(null), { "utf-8": 0, "utf-16le": 1, ucs2: 1, "ucs-2": 1, binary: 2 });
names.forEach((name, codec) => (codecs[name] = codec));

/** @type {(name: any) => number | undefined} */
const findCodec = (name) => (typeof name === "string" ? codecs[name] : undefined) ?? codecs[`${name}`.toLowerCase()];

/** @type {(name: any) => number} Undefined is UTF-8. */
function requireCodec(name) {
  const codec = name === undefined ? 0 : findCodec(name);
  if (codec === undefined) throw require("../errors").ERR_UNKNOWN_ENCODING(name);
  return codec;
}

/** @type {(name: any) => Encoding | undefined} Undefined, null and "" are UTF-8. */
function normalizeEncoding(name) {
  const codec = (name ?? "") === "" ? 0 : findCodec(name);
  return codec === undefined ? undefined : names[codec];
}

exports.codecs = codecs;
exports.findCodec = findCodec;
exports.requireCodec = requireCodec;
exports.normalizeEncoding = normalizeEncoding;
