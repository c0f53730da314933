// node:punycode: https://www.rfc-editor.org/rfc/rfc3492. Go's idna package does not export the bare encoding.
"use strict";

const DIGITS = "abcdefghijklmnopqrstuvwxyz0123456789";
const [BASE, T_MIN, T_MAX, SKEW, DAMP, INITIAL_BIAS, INITIAL_N] = [36, 1, 26, 38, 700, 72, 128];

/** @type {(position: number, bias: number) => number} A digit below this ends a number. */
const threshold = (position, bias) => Math.min(Math.max(BASE * (position + 1) - bias, T_MIN), T_MAX);

/** @type {(delta: number, length: number, isFirst: boolean) => number} https://www.rfc-editor.org/rfc/rfc3492#section-6.1 */
function adapt(delta, length, isFirst) {
  let scaled = Math.floor(delta / (isFirst ? DAMP : 2));
  scaled += Math.floor(scaled / length);
  let bias = 0;
  for (; scaled > ((BASE - T_MIN) * T_MAX) / 2; bias += BASE) scaled = Math.floor(scaled / (BASE - T_MIN));
  return bias + Math.floor(((BASE - T_MIN + 1) * scaled) / (scaled + SKEW));
}

/** @type {(value: number, bias: number) => string} */
function writeNumber(value, bias) {
  for (let text = "", position = 0; ; position++) {
    const t = threshold(position, bias);
    if (value < t) return text + DIGITS[value];
    text += DIGITS[t + ((value - t) % (BASE - t))];
    value = Math.floor((value - t) / (BASE - t));
  }
}

const ucs2 = {
  decode: (/** @type {string} */ text) => Array.from(text, (character) => Number(character.codePointAt(0))),
  encode: (/** @type {number[]} */ points) => points.map((point) => String.fromCodePoint(point)).join(""),
};

/** @param {string} text */
function encode(text) {
  const points = ucs2.decode(text);
  const basic = points.filter((point) => point < INITIAL_N);
  let output = basic.length > 0 ? `${ucs2.encode(basic)}-` : "";
  let [n, delta, bias, placed] = [INITIAL_N, 0, INITIAL_BIAS, basic.length];
  for (const next of [...new Set(points)].filter((point) => point >= INITIAL_N).sort((a, b) => a - b)) {
    delta += (next - n) * (placed + 1);
    for (const point of points) {
      if (point < next) delta++;
      if (point !== next) continue;
      output += writeNumber(delta, bias);
      bias = adapt(delta, placed + 1, placed === basic.length);
      [delta, placed] = [0, placed + 1];
    }
    [n, delta] = [next + 1, delta + 1];
  }
  return output;
}

/** @param {string} text */
function decode(text) {
  const delimiter = Math.max(text.lastIndexOf("-"), 0);
  const points = ucs2.decode(text.slice(0, delimiter));
  if (points.some((point) => point >= INITIAL_N)) throw new RangeError("Illegal input >= 0x80 (not a basic code point)");
  let [n, index, bias] = [INITIAL_N, 0, INITIAL_BIAS];
  for (let at = delimiter && delimiter + 1; at < text.length;) {
    let delta = 0;
    for (let position = 0, weight = 1; ; position++) {
      const digit = /[a-z\d]/i.test(text[at] ?? "") ? DIGITS.indexOf(text[at++].toLowerCase()) : -1;
      if (digit < 0) throw new RangeError("Invalid input");
      if ((delta += digit * weight) >= 2 ** 31) throw new RangeError("Overflow: input needs wider integers to process");
      if (digit < threshold(position, bias)) break;
      weight *= BASE - threshold(position, bias);
    }
    const length = points.length + 1;
    bias = adapt(delta, length, index === 0);
    n += Math.floor((index + delta) / length);
    index = (index + delta) % length;
    points.splice(index++, 0, n);
  }
  return ucs2.encode(points);
}

/** @type {(name: string, convert: (label: string) => string) => string} What comes before an @ is left alone. */
function convertLabels(name, convert) {
  const start = name.indexOf("@") + 1;
  const labels = name.slice(start).split(/[.\u3002\uff0e\uff61]/);
  return name.slice(0, start) + labels.map(convert).join(".");
}

/** @param {string} name */
const toASCII = (name) => convertLabels(name, (label) => (/[\u0080-\uffff]/.test(label) ? `xn--${encode(label)}` : label));

/** @param {string} name */
const toUnicode = (name) => convertLabels(name, (label) => (label.startsWith("xn--") ? decode(label.slice(4).toLowerCase()) : label));

module.exports = { version: "2.1.0", ucs2, decode, encode, toASCII, toUnicode };
