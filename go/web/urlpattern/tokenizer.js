// https://urlpattern.spec.whatwg.org/#tokenizing
"use strict";

/**
 * @typedef {"open" | "close" | "regexp" | "name" | "char" | "escaped-char" | "other-modifier" | "asterisk" | "end" | "invalid-char"} TokenType
 * @typedef {{ type: TokenType, index: number, value: string }} Token
 */

/** @type {Map<string, TokenType>} */
const punctuators = new Map([
  ["*", "asterisk"],
  ["+", "other-modifier"],
  ["?", "other-modifier"],
  ["{", "open"],
  ["}", "close"],
]);

const nameStart = /^[$_\p{ID_Start}]/u;
const namePart = /^[$\u200c\u200d\p{ID_Continue}]/u;

/** @param {string} problem */
const patternError = (problem) => Object.assign(new TypeError(`Invalid URLPattern: ${problem}`), { code: "ERR_INVALID_URL_PATTERN" });

/**
 * @param {string} input
 * @param {number} index
 */
const characterAt = (input, index) => (index < input.length ? String.fromCodePoint(/** @type {number} */ (input.codePointAt(index))) : "");

/**
 * @param {string} input
 * @param {number} start just after the opening parenthesis
 * @returns {number} the index of the closing one, or -1 if the group is not valid
 */
function findGroupEnd(input, start) {
  if (input[start] === "?" || input[start] === ")") return -1;
  for (let i = start, depth = 1; i < input.length; i++) {
    const c = input[i];
    if (c === "\\") i++;
    if (input[i] > "\x7f") break;
    if (c === ")" && --depth === 0) return i;
    // A group within may not capture.
    if (c === "(" && input[i + 1] !== "?") break;
    if (c === "(") depth++;
  }
  return -1;
}

/**
 * @param {string} input
 * @param {number} index
 * @returns {[type: TokenType, value: string, next: number]}
 */
function scan(input, index) {
  const c = characterAt(input, index);
  const next = index + c.length;
  if (c === "\\") {
    const escaped = characterAt(input, next);
    if (escaped) return ["escaped-char", escaped, next + escaped.length];
  } else if (c === ":") {
    let end = next;
    while ((end === next ? nameStart : namePart).test(characterAt(input, end))) end += characterAt(input, end).length;
    if (end > next) return ["name", input.slice(next, end), end];
  } else if (c === "(") {
    const end = findGroupEnd(input, next);
    if (end >= 0) return ["regexp", input.slice(next, end), end + 1];
  } else {
    return [punctuators.get(c) ?? "char", c, next];
  }
  return ["invalid-char", c, next];
}

/**
 * @param {string} input
 * @param {"strict" | "lenient"} policy
 */
function tokenize(input, policy) {
  /** @type {Token[]} */
  const tokens = [];
  for (let index = 0; index < input.length;) {
    const [type, value, next] = scan(input, index);
    if (type === "invalid-char" && policy === "strict")
      throw patternError(`nothing valid follows "${value}" at index ${index} of "${input}"`);
    tokens.push({ type, index, value });
    index = next;
  }
  tokens.push({ type: "end", index: input.length, value: "" });
  return tokens;
}

exports.tokenize = tokenize;
exports.patternError = patternError;
exports.namePart = namePart;
