// Colour on terminals: https://nodejs.org/api/util.html#utilstyletextformat-text-options
"use strict";

const { colors } = require("../../web/console/colors.js");
const {
  ERR_INVALID_ARG_TYPE,
  ERR_INVALID_ARG_VALUE,
  validateBoolean,
  validateObject,
  validateOneOf,
  validateString,
} = require("../errors");

/** @returns {any} */
const currentProcess = () => require("../process");

/** @type {(stream: any) => boolean} */
function takesColor(stream) {
  const forced = currentProcess().env.FORCE_COLOR;
  if (forced !== undefined) return ["", "1", "2", "3", "true"].includes(forced);
  return Boolean(stream?.isTTY) && (typeof stream.getColorDepth !== "function" || stream.getColorDepth() > 2);
}

/** @type {(format: any) => [on: number | string, off: number]} */
function codesOf(format) {
  if (typeof format !== "string" || !format.startsWith("#")) {
    if (typeof format !== "string" || colors[format] === undefined) validateOneOf(format, "format", Object.getOwnPropertyNames(colors));
    return colors[format];
  }
  if (!/^#(?:[\da-f]{3}){1,2}$/i.test(format)) throw ERR_INVALID_ARG_VALUE("format", format, "must be a valid hex color (#RGB or #RRGGBB)");
  const digits = format.length === 4 ? format.slice(1).replace(/./g, "$&$&") : format.slice(1);
  return [`38;2;${[0, 2, 4].map((at) => parseInt(digits.slice(at, at + 2), 16)).join(";")}`, 39];
}

/** @type {(format: string | string[], text: string, options?: { validateStream?: boolean, stream?: any }) => string} */
function styleText(format, text, options = {}) {
  validateString(text, "text");
  validateObject(options, "options");
  const { validateStream = true } = options;
  validateBoolean(validateStream, "options.validateStream");
  const stream = validateStream ? (options.stream ?? currentProcess().stdout) : undefined;
  if (validateStream && !["write", "pipe", "getReader", "getWriter"].some((method) => typeof stream[method] === "function")) {
    throw ERR_INVALID_ARG_TYPE("stream", ["ReadableStream", "WritableStream", "Stream"], stream);
  }
  const codes = [format]
    .flat()
    .filter((name) => name !== "none")
    .map(codesOf);
  if (validateStream && !takesColor(stream)) return text;

  let [opening, body, closing] = ["", text, ""];
  for (const [on, off] of codes) {
    const [start, end] = [`\x1b[${on}m`, `\x1b[${off}m`];
    // Where a style inside the text ends, this one starts again. Bold and dim add up, so the other must still end.
    body = body.replaceAll(end, (_, at, whole) => (at + end.length === whole.length ? end : off === 22 ? end + start : start));
    opening += start;
    closing = end + closing;
  }
  return opening + body + closing;
}

exports.takesColor = takesColor;
exports.styleText = styleText;
