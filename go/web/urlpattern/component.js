// Compiles the pattern of one component of a URL: https://urlpattern.spec.whatwg.org/#pattern-strings
"use strict";

const { namePart, patternError, tokenize } = require("./tokenizer.js");

/**
 * @typedef {{ delimiter: string, prefix: string, ignoreCase?: boolean }} Options
 * @typedef {object} Part
 * @property {"fixed-text" | "regexp" | "segment-wildcard" | "full-wildcard"} type
 * @property {string} value the text, or the source of what the group matches
 * @property {string} modifier "", "?", "*" or "+"
 * @property {string} name
 * @property {string} prefix
 * @property {string} suffix
 */

const fullWildcard = ".*";

/** @param {string} text */
const escapeRegExp = (text) => text.replace(/[.+*?^${}()[\]|/\\]/g, "\\$&");

/** @param {string} text */
const escapePattern = (text) => text.replace(/[+*?:{}()\\]/g, "\\$&");

/** @param {Options} options */
const segmentWildcard = (options) => `[^${escapeRegExp(options.delimiter)}]+?`;

/**
 * https://urlpattern.spec.whatwg.org/#parse-a-pattern-string
 * @param {string} input
 * @param {Options} options
 * @param {(text: string) => string} encode
 */
function parse(input, options, encode) {
  const tokens = tokenize(input, "strict");
  /** @type {Part[]} */
  const parts = [];
  let index = 0;
  let pendingText = "";
  let nextNumber = 0;

  /** @param {import("./tokenizer.js").TokenType} type */
  const take = (type) => (tokens[index].type === type ? tokens[index++].value : undefined);

  /** @param {import("./tokenizer.js").TokenType} type */
  function expect(type) {
    if (take(type) === undefined) throw patternError(`"${input}" has something unexpected at index ${tokens[index].index}`);
  }

  /** @param {string | undefined} name */
  const takeMatcher = (name) => take("regexp") ?? (name === undefined && take("asterisk") ? fullWildcard : undefined);

  function takeText() {
    let text = "";
    for (let next; (next = take("char") ?? take("escaped-char"));) text += next;
    return text;
  }

  /**
   * @param {string} text
   * @param {string} modifier
   */
  function addText(text, modifier) {
    if (text !== "") parts.push({ type: "fixed-text", value: encode(text), modifier, name: "", prefix: "", suffix: "" });
  }

  function flushText() {
    addText(pendingText, "");
    pendingText = "";
  }

  /**
   * @param {string} prefix
   * @param {string | undefined} name
   * @param {string | undefined} matcher
   * @param {string} suffix
   */
  function addPart(prefix, name, matcher, suffix) {
    const modifier = take("other-modifier") ?? take("asterisk") ?? "";
    const isText = name === undefined && matcher === undefined;
    if (isText && modifier === "") {
      pendingText += prefix;
      return;
    }
    flushText();
    if (isText) return addText(prefix, modifier);
    const value = matcher ?? segmentWildcard(options);
    const type = value === segmentWildcard(options) ? "segment-wildcard" : value === fullWildcard ? "full-wildcard" : "regexp";
    name ??= `${nextNumber++}`;
    if (parts.some((part) => part.name === name)) throw patternError(`"${input}" has two groups named "${name}"`);
    parts.push({ type, value, modifier, name, prefix: prefix && encode(prefix), suffix: suffix && encode(suffix) });
  }

  while (index < tokens.length) {
    const character = take("char");
    const name = take("name");
    const matcher = takeMatcher(name);
    if (name !== undefined || matcher !== undefined) {
      const prefix = character === options.prefix ? character : "";
      if (prefix === "") pendingText += character ?? "";
      addPart(prefix, name, matcher, "");
      continue;
    }
    const text = character ?? take("escaped-char");
    if (text !== undefined) {
      pendingText += text;
    } else if (take("open")) {
      const prefix = takeText();
      const innerName = take("name");
      const innerMatcher = takeMatcher(innerName);
      const suffix = takeText();
      expect("close");
      addPart(prefix, innerName, innerMatcher, suffix);
    } else {
      flushText();
      expect("end");
    }
  }
  return parts;
}

/**
 * https://urlpattern.spec.whatwg.org/#generate-a-regular-expression-and-name-list
 * @param {Part} part
 */
function toRegExpSource({ type, value, modifier, prefix, suffix }) {
  if (type === "fixed-text") return modifier === "" ? escapeRegExp(value) : `(?:${escapeRegExp(value)})${modifier}`;
  const repeats = modifier === "*" || modifier === "+";
  const before = escapeRegExp(prefix);
  const after = escapeRegExp(suffix);
  if (before === "" && after === "") return repeats ? `((?:${value})${modifier})` : `(${value})${modifier}`;
  if (!repeats) return `(?:${before}(${value})${after})${modifier}`;
  return `(?:${before}((?:${value})(?:${after}${before}(?:${value}))*)${after})${modifier === "*" ? "?" : ""}`;
}

/** @param {Part} part */
const isNumbered = (part) => /^[0-9]/.test(part.name);

/**
 * https://urlpattern.spec.whatwg.org/#generate-a-pattern-string
 * @param {Part} part
 * @param {Part | undefined} previous
 * @param {Part | undefined} next
 * @param {Options} options
 */
function toPatternString(part, previous, next, options) {
  const { type, value, modifier, name, prefix, suffix } = part;
  if (type === "fixed-text") return modifier === "" ? escapePattern(value) : `{${escapePattern(value)}}${modifier}`;

  const named = !isNumbered(part);
  let grouped = suffix !== "" || (prefix !== "" && prefix !== options.prefix);
  if (named && type === "segment-wildcard" && modifier === "" && next?.prefix === "" && next.suffix === "") {
    grouped ||= next.type === "fixed-text" ? namePart.test(next.value) : isNumbered(next);
  }
  grouped ||= prefix === "" && previous?.type === "fixed-text" && previous.value.at(-1) === options.prefix;

  let text = escapePattern(prefix) + (named ? `:${name}` : "");
  if (
    type === "full-wildcard" &&
    !named &&
    (!previous || previous.type === "fixed-text" || previous.modifier !== "" || grouped || prefix !== "")
  ) {
    text += "*";
  } else if (type !== "segment-wildcard" || !named) {
    text += `(${value})`;
  } else if (namePart.test(suffix)) {
    text += "\\";
  }
  text += escapePattern(suffix);
  return (grouped ? `{${text}}` : text) + modifier;
}

/** https://urlpattern.spec.whatwg.org/#compile-a-component */
class Component {
  /**
   * @param {string} input
   * @param {(text: string) => string} encode
   * @param {Options} options
   */
  constructor(input, encode, options = { delimiter: "", prefix: "" }) {
    const parts = parse(input, options, encode);
    try {
      this.regexp = new RegExp(`^${parts.map(toRegExpSource).join("")}$`, options.ignoreCase ? "vi" : "v");
    } catch (error) {
      throw patternError(error.message);
    }
    this.names = parts.filter((part) => part.type !== "fixed-text").map((part) => part.name);
    this.pattern = parts.map((part, i) => toPatternString(part, parts[i - 1], parts[i + 1], options)).join("");
    this.hasRegExpGroups = parts.some((part) => part.type === "regexp");
  }

  /** @param {string} input */
  match(input) {
    const found = this.regexp.exec(input);
    return found && { groups: Object.fromEntries(this.names.map((name, i) => [name, found[i + 1]])), input };
  }
}

exports.Component = Component;
exports.escapePattern = escapePattern;
