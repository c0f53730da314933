// The runtime's blob URL store: https://w3c.github.io/FileAPI/#url
"use strict";

const { randomBytes } = require("../../builtin/loop");
const { apiOrigin, parseHref } = require("../url/url.js");
const { contentsOf, createBlob } = require("./index.js");

/** @type {Map<string, import("./index.js").Contents>} */
const store = new Map();

function randomUUID() {
  const bytes = randomBytes(16);
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  return bytes.toHex().replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

/** @param {unknown} blob */
function createObjectURL(blob) {
  const contents = contentsOf(blob, "The object");
  const url = `blob:${apiOrigin()}/${randomUUID()}`;
  store.set(url, contents);
  return url;
}

/** @param {string} url */
function revokeObjectURL(url) {
  store.delete(parseHref(url) ?? "");
}

/** @param {string} href a serialized URL */
function resolveBlobURL(href) {
  return store.get(href.split("#", 1)[0]);
}

/**
 * For Node's buffer module.
 * @param {string} url
 */
function resolveObjectURL(url) {
  const contents = resolveBlobURL(parseHref(url) ?? "");
  return contents && createBlob(contents);
}

exports.createObjectURL = createObjectURL;
exports.resolveBlobURL = resolveBlobURL;
exports.resolveObjectURL = resolveObjectURL;
exports.revokeObjectURL = revokeObjectURL;
