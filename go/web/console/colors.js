// The colours of a terminal, and which kind of value gets which: https://nodejs.org/api/util.html#customizing-utilinspect-colors
"use strict";

/** @type {Record<string, [on: number, off: number]>} */
const colors = Object.assign(Object.create(null), {
  reset: [0, 0],
  bold: [1, 22],
  dim: [2, 22],
  italic: [3, 23],
  underline: [4, 24],
  blink: [5, 25],
  inverse: [7, 27],
  hidden: [8, 28],
  strikethrough: [9, 29],
  doubleunderline: [21, 24],
});

const hues = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
const brightHues = hues.map((hue) => (hue === "black" ? "gray" : `${hue}Bright`));
/** @param {string} hue */
const behind = (hue) => `bg${hue[0].toUpperCase()}${hue.slice(1)}`;
hues.forEach((hue, i) => (colors[hue] = [30 + i, 39]));
hues.forEach((hue, i) => (colors[behind(hue)] = [40 + i, 49]));
colors.framed = [51, 54];
colors.overlined = [53, 55];
brightHues.forEach((hue, i) => (colors[hue] = [90 + i, 39]));
brightHues.forEach((hue, i) => (colors[behind(hue)] = [100 + i, 49]));

const aliases = {
  grey: "gray",
  blackBright: "gray",
  bgGrey: "bgGray",
  bgBlackBright: "bgGray",
  faint: "dim",
  crossedout: "strikethrough",
  strikeThrough: "strikethrough",
  crossedOut: "strikethrough",
  conceal: "hidden",
  swapColors: "inverse",
  swapcolors: "inverse",
  doubleUnderline: "doubleunderline",
};
for (const [alias, name] of Object.entries(aliases)) {
  Object.defineProperty(colors, alias, {
    get: () => colors[name],
    set(codes) {
      colors[name] = codes;
    },
    configurable: true,
  });
}

/** @type {(text: string, color: string) => string} */
function paint(text, color) {
  const codes = colors[color];
  return codes === undefined ? text : `\x1b[${codes[0]}m${text}\x1b[${codes[1]}m`;
}

const depthColors = ["green", "red", "yellow", "cyan", "magenta"];

/** @param {string} literal */
function highlightRegExp(literal) {
  return require("./inspect_regexp.js").highlight(
    literal,
    highlightRegExp.colors?.length > 0 ? highlightRegExp.colors : depthColors,
    paint,
  );
}
highlightRegExp.colors = [...depthColors];

/** @type {Record<string, string | ((text: string) => string) | undefined>} */
const styles = Object.assign(Object.create(null), {
  special: "cyan",
  number: "yellow",
  bigint: "yellow",
  boolean: "yellow",
  undefined: "grey",
  null: "bold",
  string: "green",
  symbol: "green",
  date: "magenta",
  regexp: highlightRegExp,
  module: "underline",
});

// An operating system command up to its terminator, or a control sequence: ECMA-48, sections 5.4 and 8.3.89.
// oxlint-disable-next-line no-control-regex
const escapeSequence = /(?:\x1b\]|\x9d)[^\x07\x1b\x9c]*(?:\x07|\x1b\\|\x9c)|(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b[ -/]*[0-~]/g;

/** @param {string} text */
const stripEscapes = (text) => (text.includes("\x1b") || text.includes("\x9b") ? text.replace(escapeSequence, "") : text);

exports.colors = colors;
exports.styles = styles;
exports.paint = paint;
exports.stripEscapes = stripEscapes;
