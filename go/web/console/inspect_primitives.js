// How inspect writes primitives and property keys.
"use strict";

/** @typedef {import("./inspector.js").Inspector} Inspector */

// oxlint-disable-next-line no-control-regex
const unprintable = /[\x00-\x1f\x7f-\x9f\\'\ud800-\udfff]/gu;
/** @type {Record<string, string | undefined>} */
const shortEscapes = { "\b": "\\b", "\t": "\\t", "\n": "\\n", "\f": "\\f", "\r": "\\r", "\\": "\\\\", "'": "\\'" };

/** @type {(text: string, mark?: string) => string} Escapes what cannot stand between two such quotation marks. */
function escapeText(text, mark = "'") {
  return text.replace(unprintable, (character) => {
    if (character === "'" && mark !== "'") return character;
    const code = character.charCodeAt(0);
    return shortEscapes[character] ?? (code > 0xff ? `\\u${code.toString(16)}` : `\\x${code.toString(16).toUpperCase().padStart(2, "0")}`);
  });
}

/** @param {string} text */
function quote(text) {
  let mark = "'";
  if (text.includes("'")) {
    if (!text.includes('"')) mark = '"';
    else if (!text.includes("`") && !text.includes("${")) mark = "`";
  }
  return mark + escapeText(text, mark) + mark;
}

/** @type {(count: number, noun: string) => string} */
const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(value: number | bigint, separated?: boolean) => string} */
function numberText(value, separated) {
  let text = Object.is(value, -0) ? "-0" : `${value}`;
  if (separated && !/[a-z]/.test(text)) {
    const [whole, fraction] = text.split(".");
    text = whole.replace(/\B(?=(?:\d{3})+$)/g, "_");
    if (fraction !== undefined) text += `.${fraction.replace(/\d{3}(?=\d)/g, "$&_")}`;
  }
  return typeof value === "bigint" ? `${text}n` : text;
}

/** @type {(inspector: Inspector, value: string) => string} */
function showString(inspector, value) {
  const { maxStringLength, compact, breakLength } = inspector.options;
  const omitted = value.length - (maxStringLength ?? Infinity);
  const text = omitted > 0 ? value.slice(0, value.length - omitted) : value;
  const isLong = compact !== true && text.length > 16 && text.length > breakLength - inspector.indent - 4;
  const shown = isLong
    ? text
        .split(/(?<=\n)/)
        .map((line) => inspector.style(quote(line), "string"))
        .join(` +\n${" ".repeat(inspector.indent + 2)}`)
    : inspector.style(quote(text), "string");
  return omitted > 0 ? `${shown}... ${plural(omitted, "more character")}` : shown;
}

/** @type {(inspector: Inspector, value: unknown) => string} */
function showPrimitive(inspector, value) {
  if (typeof value === "string") return showString(inspector, value);
  if (typeof value === "number" || typeof value === "bigint") {
    return inspector.style(numberText(value, inspector.options.numericSeparator), typeof value);
  }
  return inspector.style(String(value), value === null ? "null" : typeof value);
}

/** @type {(inspector: Inspector, key: string | symbol, enumerable: boolean) => string} */
function showKey(inspector, key, enumerable) {
  let text;
  if (typeof key === "symbol") text = inspector.style(escapeText(key.toString()), "symbol");
  else if (key === "__proto__") return "['__proto__']";
  else if (/^[A-Za-z_]\w*$/.test(key)) text = inspector.style(key, "name");
  else text = inspector.style(quote(key), "string");
  return enumerable ? text : `[${text}]`;
}

exports.plural = plural;
exports.numberText = numberText;
exports.showPrimitive = showPrimitive;
exports.showKey = showKey;
