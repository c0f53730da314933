// inspect and format, which print values as Node does: https://nodejs.org/api/util.html#utilformatformat-args
"use strict";

const { kindOf, proxyParts } = require("./native");
const { colors, styles } = require("./colors.js");
const { numberText } = require("./inspect_primitives.js");
const { Inspector, custom, isStandardPrototype } = require("./inspector.js");

/** @typedef {import("./inspector.js").Options} Options */

/** @type {Options} */
const defaults = Object.seal({
  showHidden: false,
  depth: 2,
  colors: false,
  customInspect: true,
  showProxy: false,
  maxArrayLength: 100,
  maxStringLength: 10000,
  breakLength: 80,
  compact: 3,
  sorted: false,
  getters: false,
  numericSeparator: false,
});

/**
 * @param {unknown} value
 * @param {Partial<Options> | boolean | null} [options] Or showHidden, followed by depth and colors.
 * @param {any[]} older
 * @returns {string}
 */
function inspect(value, options, ...older) {
  const settings = { ...defaults };
  if (older[0] !== undefined) settings.depth = older[0];
  if (older[1] !== undefined) settings.colors = older[1];
  if (typeof options === "boolean") settings.showHidden = options;
  else Object.assign(settings, options);
  return new Inspector(settings, inspect).show(value, 0);
}

inspect.custom = custom;
inspect.defaultOptions = defaults;
inspect.colors = colors;
inspect.styles = styles;

/** @type {(value: any) => boolean} Whether a script has said how the object becomes a string. */
function convertsItself(value) {
  while (kindOf(value) === "Proxy") value = proxyParts(value)[0];
  const keys = ["toString", Symbol.toPrimitive].filter((key) => typeof value?.[key] === "function");
  for (let holder = value; holder !== null; holder = Object.getPrototypeOf(holder)) {
    if (keys.some((key) => Object.hasOwn(holder, key))) return holder === value || !isStandardPrototype(holder);
  }
  return false;
}

/** @typedef {(value: any, options: Partial<Options> | undefined) => string} Conversion */

/** @type {Conversion} */
const asNumber = (value, options) => numberText(value, options?.numericSeparator ?? defaults.numericSeparator);

/** @type {Record<string, Conversion | undefined>} */
const conversions = {
  s(value, options) {
    if (typeof value === "number" || typeof value === "bigint") return asNumber(value, options);
    if (typeof value !== "object" || value === null || convertsItself(value)) return String(value);
    return inspect(value, { ...options, depth: 0, colors: false, compact: 3 });
  },
  d: (value, options) => asNumber(typeof value === "bigint" ? value : typeof value === "symbol" ? NaN : Number(value), options),
  i: (value, options) => asNumber(typeof value === "bigint" ? value : typeof value === "symbol" ? NaN : parseInt(value), options),
  f: (value, options) => asNumber(typeof value === "symbol" ? NaN : parseFloat(value), options),
  j(value) {
    try {
      return `${JSON.stringify(value)}`;
    } catch (error) {
      if (error instanceof TypeError && /circular/i.test(error.message)) return "[Circular]";
      throw error;
    }
  },
  o: (value, options) => inspect(value, { ...options, showHidden: true, showProxy: true, depth: 4 }),
  O: (value, options) => inspect(value, options),
  c: () => "",
};

/** @type {(options: Partial<Options> | undefined, values: unknown[]) => string} */
function formatValues(options, values) {
  let text = "";
  let used = 0;
  const template = values[0];
  if (typeof template === "string") {
    used = 1;
    let copied = 0;
    for (let at = values.length > 1 ? template.indexOf("%") : -1; at >= 0; at = template.indexOf("%", at + 2)) {
      const letter = template[at + 1];
      const convert = used < values.length ? conversions[letter] : undefined;
      if (convert === undefined && letter !== "%") continue;
      text += template.slice(copied, at) + (convert ? convert(values[used++], options) : "%");
      copied = at + 2;
    }
    text += template.slice(copied);
  }
  for (; used < values.length; used++) {
    const value = values[used];
    text += (used > 0 ? " " : "") + (typeof value === "string" ? value : inspect(value, options));
  }
  return text;
}

/** @param {unknown[]} values */
function format(...values) {
  return formatValues(undefined, values);
}

/**
 * @param {Partial<Options> | undefined} options
 * @param {unknown[]} values
 */
function formatWithOptions(options, ...values) {
  return formatValues(options, values);
}

exports.inspect = inspect;
exports.format = format;
exports.formatWithOptions = formatWithOptions;
