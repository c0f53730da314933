// MIMEType and MIMEParams, after https://mimesniff.spec.whatwg.org/#parsing-a-mime-type
"use strict";

const { codedError } = require("../errors");

const notToken = /[^!#$%&'*+\-.^_`|~A-Za-z0-9]/;
const notQuotable = /[^\t -~\x80-\xff]/;
const parameter = /[\t\n\r ]*(?<name>[^;=]*)(?:=(?:"(?<quoted>(?:[^"\\]|\\[^]?)*)[^;]*|(?<bare>[^;]*)))?(?:;|$)/g;

/** @param {string} text */
const trimEnd = (text) => text.slice(0, text.split("").findLastIndex((character) => !"\t\n\r ".includes(character)) + 1);

/** @type {(part: string, whole: string, index: number) => Error} */
const badSyntax = (part, whole, index) =>
  codedError(
    TypeError,
    "ERR_INVALID_MIME_SYNTAX",
    `The MIME syntax for a ${part} in "${whole}" is invalid${index < 0 ? "" : ` at ${index}`}`,
  );

/** @type {(text: string, part: string, whole?: string) => string} */
function requireToken(text, part, whole = text) {
  if (text === "" || notToken.test(text)) throw badSyntax(part, whole, text.search(notToken));
  return text;
}

class MIMEParams {
  /** @type {Map<string, string>} */
  #values = new Map();

  /** @param {string} name */
  delete(name) {
    this.#values.delete(`${name}`.toLowerCase());
  }

  /** @param {string} name */
  get(name) {
    return this.#values.get(`${name}`.toLowerCase()) ?? null;
  }

  /** @param {string} name */
  has(name) {
    return this.#values.has(`${name}`.toLowerCase());
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  set(name, value) {
    const key = requireToken(`${name}`, "parameter name").toLowerCase();
    const text = `${value}`;
    if (notQuotable.test(text)) throw badSyntax("parameter value", text, text.search(notQuotable));
    this.#values.set(key, text);
  }

  *entries() {
    yield* this.#values;
  }

  *keys() {
    yield* this.#values.keys();
  }

  *values() {
    yield* this.#values.values();
  }

  toString() {
    /** @param {string} value */
    const written = (value) => (value === "" || notToken.test(value) ? `"${value.replace(/["\\]/g, "\\$&")}"` : value);
    return Array.from(this.#values, ([name, value]) => `${name}=${written(value)}`).join(";");
  }
}

class MIMEType {
  #type;
  #subtype;
  #params = new MIMEParams();

  /** @param {string} input */
  constructor(input) {
    const text = `${input}`;
    const [start, type, subtype] = /^[\t\n\r ]*([^/]*)\/([^;]*);?/.exec(text) ?? [];
    if (start === undefined) throw badSyntax("type", text, text.trimStart().search(notToken));
    this.#type = requireToken(type, "type", text).toLowerCase();
    this.#subtype = requireToken(trimEnd(subtype), "subtype", text).toLowerCase();
    for (const { groups: { name, quoted, bare = "" } = {} } of trimEnd(text.slice(start.length)).matchAll(parameter)) {
      const value = quoted?.replace(/\\([^])/g, "$1") ?? trimEnd(bare);
      const isValid = name !== "" && !notToken.test(name) && (quoted !== undefined || value !== "") && !notQuotable.test(value);
      if (isValid && !this.#params.has(name)) this.#params.set(name, value);
    }
  }

  /** @param {string} input */
  static parse(input) {
    const text = `${input}`;
    try {
      return new MIMEType(text);
    } catch {
      return null;
    }
  }

  get type() {
    return this.#type;
  }

  set type(value) {
    this.#type = requireToken(`${value}`, "type").toLowerCase();
  }

  get subtype() {
    return this.#subtype;
  }

  set subtype(value) {
    this.#subtype = requireToken(`${value}`, "subtype").toLowerCase();
  }

  get essence() {
    return `${this.#type}/${this.#subtype}`;
  }

  get params() {
    return this.#params;
  }

  toString() {
    const params = this.#params.toString();
    return params === "" ? this.essence : `${this.essence};${params}`;
  }
}

/** @type {(prototype: object, key: string | symbol, value: Function) => void} */
const alias = (prototype, key, value) => void Object.defineProperty(prototype, key, { value, writable: true, configurable: true });
alias(MIMEParams.prototype, Symbol.iterator, MIMEParams.prototype.entries);
for (const { prototype } of [MIMEParams, MIMEType]) alias(prototype, "toJSON", prototype.toString);

exports.MIMEParams = MIMEParams;
exports.MIMEType = MIMEType;
