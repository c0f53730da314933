// The schemes that need no network: https://fetch.spec.whatwg.org/#scheme-fetch
"use strict";

const { forgivingBase64Decode, utf8Decode } = require("../encoding");
const { concatenate, sliceContents } = require("../fileapi");
const { parseMIMEType, serializeMIMEType, trim } = require("../fileapi/mime.js");
const native = require("./native");

/** @typedef {import("./native").Head} Head */

/**
 * @param {[string, string][]} headers
 * @param {Uint8Array<ArrayBuffer>} chunk
 * @returns {Head}
 */
function answer(headers, chunk, status = 200, statusText = "OK") {
  return { status, statusText, headers, chunk, body: 0, decoded: false };
}

/**
 * https://fetch.spec.whatwg.org/#data-url-processor
 * @param {string} href without a fragment
 */
function fetchData(href) {
  const comma = href.indexOf(",");
  if (comma < 0) throw new Error("The data URL has no comma");
  let type = trim(href.slice("data:".length, comma));
  /** @type {Uint8Array<ArrayBuffer> | null} */
  let bytes = native.percentDecode(href.slice(comma + 1));
  const marker = /; *base64$/i.exec(type);
  if (marker !== null) {
    // A byte order mark is no more base64 than other bytes outside ASCII are.
    bytes = bytes[0] === 0xef ? null : forgivingBase64Decode(utf8Decode(bytes));
    if (bytes === null) throw new Error("The data URL is not valid base64");
    type = type.slice(0, marker.index);
  }
  const parsed = parseMIMEType(type.startsWith(";") ? `text/plain${type}` : type);
  return answer([["content-type", parsed === null ? "text/plain;charset=US-ASCII" : serializeMIMEType(parsed)]], bytes);
}

/**
 * https://fetch.spec.whatwg.org/#simple-range-header-value, applied to a size
 * @param {string} range
 * @param {number} size
 */
function resolveRange(range, size) {
  const [, from = "", to = ""] = /^bytes[\t ]*=[\t ]*(\d*)[\t ]*-[\t ]*(\d*)$/.exec(range) ?? [];
  const first = from === "" ? Math.max(size - Number(to), 0) : Number(from);
  const last = from === "" || to === "" ? size - 1 : Math.min(Number(to), size - 1);
  if (first > last) throw new Error(`The range ${range} is not one of the blob's`);
  return [first, last];
}

/** @param {import("./request.js").RequestState} request */
function fetchBlob({ method, headers, blob }) {
  if (method !== "GET") throw new Error("A blob URL can only be fetched with GET");
  if (blob === undefined) throw new Error("The blob URL has been revoked, or was never made");
  const range = headers.get("range");
  const [first, last] = range === null ? [0, blob.size - 1] : resolveRange(range, blob.size);
  const { parts, size, type } = sliceContents(blob, first, last + 1, blob.type);
  /** @type {[string, string][]} */
  const fields = [
    ["content-length", `${size}`],
    ["content-type", type],
  ];
  if (range === null) return answer(fields, concatenate(parts, size));
  return answer([...fields, ["content-range", `bytes ${first}-${last}/${blob.size}`]], concatenate(parts, size), 206, "Partial Content");
}

/**
 * @param {import("./request.js").RequestState} request
 * @param {string} href its URL without a fragment
 */
function fetchLocal(request, href) {
  if (href.startsWith("data:")) return fetchData(href);
  if (href.startsWith("blob:")) return fetchBlob(request);
  throw new Error(`The scheme ${href.slice(0, href.indexOf(":"))} cannot be fetched`);
}

exports.fetchLocal = fetchLocal;
