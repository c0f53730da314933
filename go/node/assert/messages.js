// What an AssertionError says of two values.
"use strict";

const loop = require("../../builtin/loop");
const { paint } = require("../../web/console/colors.js");
const { inspect } = require("../../web/console/inspect.js");
const { shortestEdit } = require("../util/diff.js");

/** @type {Record<string, string | undefined>} */
const headings = {
  deepStrictEqual: "Expected values to be strictly deep-equal:",
  partialDeepStrictEqual: "Expected values to be partially and strictly deep-equal:",
  strictEqual: "Expected values to be strictly equal:",
  notDeepStrictEqual: 'Expected "actual" not to be strictly deep-equal to:',
  notStrictEqual: 'Expected "actual" to be strictly unequal to:',
};

/** One line for each part, in an order that does not depend on how the value was built. */
const lineByLine = {
  compact: false,
  customInspect: false,
  depth: 1000,
  maxArrayLength: Infinity,
  showHidden: false,
  showProxy: false,
  sorted: true,
  getters: true,
  hidesProxies: true,
};

/** @param {unknown} value */
const show = (value) => inspect(value, lineByLine);

/** @param {unknown} value */
const isObject = (value) => Object(value) === value;

/** @type {(text: string, color: string) => string} */
function tint(text, color) {
  /** @type {any} */
  const stderr = loop.isTerminal(2) ? require("../process").stderr : undefined;
  return stderr && require("../util/style.js").takesColor(stderr) ? paint(text, color) : text;
}

/** @type {(value: any) => unknown} An error without its stack, which would differ in any case. */
function withoutStack(value) {
  const copy = Object.assign(Object.create(Object.getPrototypeOf(value)), value);
  for (const key of ["message", "cause"]) {
    if (key in value) Object.defineProperty(copy, key, { value: value[key] instanceof Error ? withoutStack(value[key]) : value[key] });
  }
  return copy;
}

/** @type {(a: string, b: string) => boolean} The last entry of a list lacks the comma. */
const sameButForComma = (a, b) => a === b || `${a},` === b || a === `${b},`;

/** @type {(edits: import("../util/diff.js").Edit[]) => { text: string, skipped: boolean }} Shortens long runs of equal lines. */
function printEdits(edits) {
  /** @type {string[]} */
  const lines = [];
  /** @type {string[]} */
  let run = [];
  let skipped = false;
  for (const [side, line] of edits) {
    if (side === 0) {
      run.push(`  ${line}`);
      continue;
    }
    if (run.length > 7) [run, skipped] = [[...run.slice(0, 5), tint("...", "blue"), run[run.length - 1]], true];
    lines.push(...run.splice(0), `${side > 0 ? tint("+", "green") : tint("-", "red")} ${line}`);
  }
  return { text: [...lines, ...run.slice(0, 5)].join("\n"), skipped };
}

/** @type {(actual: string, expected: string) => string} Both lines, and a mark under the first difference. */
function stacked(actual, expected) {
  const text = `${tint("+", "green")} ${actual}\n${tint("-", "red")} ${expected}`;
  const at = actual.length + expected.length > 80 ? -1 : actual.split("").findIndex((character, i) => character !== expected[i]);
  return at < 3 ? text : `${text}\n${" ".repeat(at + 2)}^`;
}

/** @type {(actual: any, expected: any, operator: string, message: string | undefined, isFull: boolean) => string} */
function describeDifference(actual, expected, operator, message, isFull) {
  if (actual instanceof Error && expected instanceof Error && "stack" in actual && "stack" in expected) {
    [actual, expected] = [withoutStack(actual), withoutStack(expected)];
  }
  const byReference = operator === "strictEqual" && isObject(actual) && isObject(expected) && typeof actual === typeof expected;
  const heading = message || (byReference ? 'Expected "actual" to be reference-equal to "expected":' : headings[operator]);
  const legend = `${tint("+ actual", "green")} ${tint("- expected", "red")}`;
  const shown = [show(actual), show(expected)];
  const [left, right] = shown.map((text) => text.split("\n"));

  if (left.length === 1 && right.length === 1 && !(typeof actual === "object" && actual && typeof expected === "object" && expected)) {
    const quotes = 2 * [actual, expected].filter((value) => typeof value === "string").length;
    const isShort = shown[0].length + shown[1].length - quotes <= 12 && !(actual === 0 && expected === 0);
    return isShort ? `${heading}\n\n${shown[0]} !== ${shown[1]}\n` : `${heading}\n${legend}\n\n${stacked(shown[0], shown[1])}\n`;
  }
  if (shown[0] === shown[1]) {
    const start = message || "Values have same structure but are not reference-equal:";
    return left.length > 50 && !isFull
      ? `${start}\n... Skipped lines\n\n${left.slice(0, 50).join("\n")}\n...}\n`
      : `${start}\n\n${shown[0]}\n`;
  }
  const { text, skipped } = printEdits(shortestEdit(left, right, typeof actual === "object" && actual ? sameButForComma : Object.is));
  return `${heading}\n${legend}${skipped ? "\n... Skipped lines" : ""}\n\n${text}\n`;
}

/** @type {(actual: unknown, operator: string, isFull: boolean) => string} */
function describeSameness(actual, operator, isFull) {
  const heading =
    operator === "notStrictEqual" && isObject(actual) ? 'Expected "actual" not to be reference-equal to "expected":' : headings[operator];
  const lines = show(actual).split("\n");
  if (lines.length === 1) return `${heading}${lines[0].length > 5 ? "\n\n" : " "}${lines[0]}`;
  return `${heading}\n\n${(lines.length > 50 && !isFull ? [...lines.slice(0, 46), tint("...", "blue")] : lines).join("\n")}\n`;
}

/** @type {(actual: unknown, expected: unknown, operator: string | undefined, isFull: boolean) => string} */
function describeLoosely(actual, expected, operator, isFull) {
  /** @type {(text: string, most: number) => string} */
  const cut = (text, most) => (text.length > most && !isFull ? `${text.slice(0, most - 3)}...` : text);
  const shown = [show(actual), show(expected)];
  if (operator === "notDeepEqual" && shown[0] === shown[1])
    return `Expected "actual" not to be loosely deep-equal to:\n\n${cut(shown[0], 1024)}`;
  const [left, right] = shown.map((text) => cut(text, 512));
  if (operator !== "deepEqual" && operator !== "notDeepEqual") return `${left} ${operator} ${right}`;
  const not = operator === "deepEqual" ? "" : "not ";
  return `Expected values ${not}to be loosely deep-equal:\n\n${left}\n\nshould ${not}loosely deep-equal\n\n${right}`;
}

/** @type {(actual: unknown, expected: unknown, operator: string | undefined, message: unknown, isFull: boolean) => string} */
function composeMessage(actual, expected, operator = undefined, message = undefined, isFull = false) {
  const given = message === undefined || message === null ? undefined : String(message);
  if (operator === "strictEqual" || operator === "deepStrictEqual" || operator === "partialDeepStrictEqual") {
    return describeDifference(actual, expected, operator, given, isFull);
  }
  if (given !== undefined) return given;
  if (operator === "notStrictEqual" || operator === "notDeepStrictEqual") return describeSameness(actual, operator, isFull);
  return describeLoosely(actual, expected, operator, isFull);
}

exports.composeMessage = composeMessage;
