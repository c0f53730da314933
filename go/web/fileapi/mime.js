// MIME types: https://mimesniff.spec.whatwg.org/#understanding-mime-types
"use strict";

/** @typedef {{ essence: string, parameters: Map<string, string> }} MIMEType */

const token = /^[!#$%&'*+.^_`|~0-9A-Za-z-]+$/;
const quotable = /^[\t -~\x80-\xff]*$/;
/** A name, and then a quoted value with whatever follows it, or a plain one. */
const parameter = /;[\t\n\r ]*([^;=]*)(?:=(?:"((?:[^"\\]|\\[^]?)*)[^;]*|([^;]*)))?/g;

/** @param {number} code */
const isWhitespace = (code) => code === 0x20 || code === 0x09 || code === 0x0a || code === 0x0d;

/**
 * Removes HTTP whitespace from the end.
 * @param {string} text
 */
function trimEnd(text) {
  let end = text.length;
  while (end > 0 && isWhitespace(text.charCodeAt(end - 1))) end--;
  return text.slice(0, end);
}

/**
 * Removes HTTP whitespace from both ends.
 * @param {string} text
 */
function trim(text) {
  let start = 0;
  while (start < text.length && isWhitespace(text.charCodeAt(start))) start++;
  return trimEnd(text.slice(start));
}

/**
 * https://mimesniff.spec.whatwg.org/#parse-a-mime-type
 * @param {string} input
 * @returns {MIMEType | null}
 */
function parseMIMEType(input) {
  const text = trim(input);
  const essence = trimEnd(text.split(";", 1)[0]);
  const slash = essence.indexOf("/");
  if (slash < 0 || !token.test(essence.slice(0, slash)) || !token.test(essence.slice(slash + 1))) return null;

  const parameters = new Map();
  for (const [, name, quoted, plain] of text.matchAll(parameter)) {
    const value = quoted?.replace(/\\([^])/g, "$1") ?? (trimEnd(plain ?? "") || undefined);
    if (value === undefined || !token.test(name) || !quotable.test(value)) continue;
    if (!parameters.has(name.toLowerCase())) parameters.set(name.toLowerCase(), value);
  }
  return { essence: essence.toLowerCase(), parameters };
}

/**
 * https://mimesniff.spec.whatwg.org/#serialize-a-mime-type
 * @param {MIMEType} type
 */
function serializeMIMEType({ essence, parameters }) {
  let text = essence;
  for (const [name, value] of parameters) text += `;${name}=${token.test(value) ? value : `"${value.replace(/["\\]/g, "\\$&")}"`}`;
  return text;
}

/**
 * https://fetch.spec.whatwg.org/#concept-header-extract-mime-type
 * @param {string | null} header the combined value of Content-Type
 */
function extractMIMEType(header) {
  /** @type {MIMEType | null} */
  let type = null;
  let charset;
  for (const [value] of (header ?? "").matchAll(/(?:[^",]|"(?:[^"\\]|\\[^]?)*"?)+/g)) {
    const next = parseMIMEType(value);
    if (next === null || next.essence === "*/*") continue;
    if (next.essence !== type?.essence) charset = next.parameters.get("charset");
    else if (charset !== undefined && !next.parameters.has("charset")) next.parameters.set("charset", charset);
    type = next;
  }
  return type;
}

exports.extractMIMEType = extractMIMEType;
exports.parseMIMEType = parseMIMEType;
exports.serializeMIMEType = serializeMIMEType;
exports.token = token;
exports.trim = trim;
