// https://nodejs.org/api/querystring.html
"use strict";

const { codedError } = require("../errors");

/** @param {any} value */
function escape(value) {
  const text = typeof value === "string" ? value : `${value}`;
  if (text.isWellFormed()) return encodeURIComponent(text);
  // Node takes any surrogate, with whatever follows it, for a pair.
  const paired = text.replace(/[\ud800-\udfff][^]/g, (pair) =>
    String.fromCharCode(0xd800 | (pair.charCodeAt(0) & 0x3ff), 0xdc00 | (pair.charCodeAt(1) & 0x3ff)),
  );
  if (!paired.isWellFormed()) throw codedError(URIError, "ERR_INVALID_URI", "URI malformed");
  return encodeURIComponent(paired);
}

/** @param {string} text */
const unescapeBytes = (text) => text.replace(/%[0-9a-f]{2}/gi, (escaped) => String.fromCharCode(parseInt(escaped.slice(1), 16)));

/**
 * @param {string} text
 * @param {boolean} [decodeSpaces]
 */
function unescapeBuffer(text, decodeSpaces) {
  return require("../buffer").Buffer.from(unescapeBytes(decodeSpaces ? text.replaceAll("+", " ") : text), "latin1");
}

/**
 * @param {string} text
 * @param {boolean} [decodeSpaces]
 * @returns {string}
 */
function unescape(text, decodeSpaces) {
  try {
    return decodeURIComponent(text);
  } catch {
    return querystring.unescapeBuffer(text, decodeSpaces).toString();
  }
}

/** @param {unknown} value */
function textOf(value) {
  return typeof value === "string" || typeof value === "bigint" || typeof value === "boolean" || Number.isFinite(value) ? `${value}` : "";
}

/**
 * @param {any} object
 * @param {any} [separator]
 * @param {any} [equals]
 * @param {any} [options]
 */
function stringify(object, separator, equals, options) {
  if (typeof object !== "object" || object === null) return "";
  const encode = typeof options?.encodeURIComponent === "function" ? options.encodeURIComponent : querystring.escape;
  const fields = [];
  for (const key of Object.keys(object)) {
    const value = object[key];
    const name = encode(key) + (equals || "=");
    for (const item of Array.isArray(value) ? value : [value]) fields.push(name + encode(textOf(item)));
  }
  return fields.join(separator || "&");
}

/** @param {any} options */
function decoderFor(options) {
  const decode = typeof options?.decodeURIComponent === "function" ? options.decodeURIComponent : querystring.unescape;
  if (decode === unescape) {
    return (/** @type {string} */ text) => {
      text = text.replaceAll("+", " ");
      return text.includes("%") && /%[0-9a-f]{2}/i.test(text) ? unescape(text) : text;
    };
  }
  return (/** @type {string} */ text) => {
    text = text.replaceAll("+", "%20");
    try {
      return text && decode(text);
    } catch {
      return querystring.unescape(text, true);
    }
  };
}

/**
 * @param {any} query
 * @param {any} [separator]
 * @param {any} [equals]
 * @param {any} [options]
 * @returns {Record<string, string | string[]>}
 */
function parse(query, separator, equals, options) {
  const result = Object.create(null);
  if (typeof query !== "string" || query === "") return result;
  separator = separator ? String(separator) : "&";
  equals = equals ? String(equals) : "=";
  const maxKeys = typeof options?.maxKeys === "number" ? options.maxKeys : 1000;
  const decode = decoderFor(options);

  const fields = separator === "" ? [query] : query.split(separator, maxKeys > 0 && maxKeys < 2 ** 32 ? maxKeys : undefined);
  for (const field of fields) {
    if (field === "") continue;
    const at = field.indexOf(equals);
    const key = decode(at < 0 ? field : field.slice(0, at));
    const value = at < 0 ? "" : decode(field.slice(at + equals.length));
    const earlier = result[key];
    if (earlier === undefined) result[key] = value;
    else if (Array.isArray(earlier)) earlier.push(value);
    else result[key] = [earlier, value];
  }
  return result;
}

// Scripts may replace escape and unescape, which the others therefore look up here.
const querystring = { unescapeBuffer, unescape, escape, stringify, encode: stringify, parse, decode: parse };

module.exports = querystring;
