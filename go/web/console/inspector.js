// One walk of inspect over a value: depth, cycles, proxies, custom inspectors and properties.
"use strict";

const { kindOf, proxyParts } = require("./native");
const { paint, stripEscapes, styles } = require("./colors.js");
const { showPrimitive, showKey } = require("./inspect_primitives.js");
const { Identity, kindName, outlineOf } = require("./inspect_outline.js");
const { arrange } = require("./inspect_layout.js");

/**
 * https://nodejs.org/api/util.html#utilinspectobject-options
 * @typedef {object} Options
 * @property {boolean} showHidden
 * @property {number | null} depth
 * @property {boolean} colors
 * @property {boolean} customInspect
 * @property {boolean} showProxy
 * @property {number | null} maxArrayLength
 * @property {number | null} maxStringLength
 * @property {number} breakLength
 * @property {boolean | number} compact
 * @property {boolean | ((a: string, b: string) => number)} sorted
 * @property {boolean | "get" | "set"} getters
 * @property {boolean} numericSeparator
 * @property {boolean} [hidesProxies] For assert: a proxy is just its target.
 * @property {(text: string, style: string) => string} [stylize]
 */

const custom = Symbol.for("nodejs.util.inspect.custom");

/** Once this much text has been put together, counting it again at each level, the remaining objects are only named. */
const textBudget = 2 ** 30;

/** @type {(text: string, style: string) => string} */
function inColor(text, style) {
  const color = styles[style];
  if (color === undefined) return text;
  return typeof color === "function" ? color(text) : paint(text, color);
}

/** @type {(text: string) => string} */
const unstyled = (text) => text;

/** @type {(value: unknown) => value is object} */
const isObject = (value) => (typeof value === "object" && value !== null) || typeof value === "function";

/** @type {(prototype: object) => boolean} Whether it belongs to a class of the language. */
function isStandardPrototype(prototype) {
  const constructor = Object.getOwnPropertyDescriptor(prototype, "constructor")?.value;
  return (
    typeof constructor === "function" && /^function [A-Z]\w*\(\) \{ \[native code\] \}$/.test(Function.prototype.toString.call(constructor))
  );
}

class Inspector {
  /** The column at which the value being shown starts its later lines. */
  indent = 0;
  /** The level of the object that was opened last. */
  lastLevel = 0;
  /** @type {unknown} A buffer whose bytes a typed array has just listed. */
  viewed;
  /** @type {Set<object>} */
  #ancestors = new Set();
  /** @type {Map<object, number> | undefined} The number of each object that contains itself. */
  #references;
  #spent = 0;
  #inspect;

  /**
   * @param {Options} options
   * @param {Function} inspect What custom inspectors are given.
   */
  constructor(options, inspect) {
    this.options = options;
    this.#inspect = inspect;
    this.style = options.colors ? inColor : (options.stylize ?? unstyled);
  }

  /** @param {Partial<Options>} changes */
  fork(changes) {
    return new Inspector({ ...this.options, ...changes }, this.#inspect);
  }

  /** @param {number} level */
  isTooDeep(level) {
    return level > (this.options.depth ?? Infinity);
  }

  /** @param {string} text */
  indentLines(text) {
    return this.indent === 0 ? text : text.replaceAll("\n", `\n${" ".repeat(this.indent)}`);
  }

  /**
   * Runs a function that shows parts of an object.
   * @template T
   * @param {object} object
   * @param {() => T} showParts
   */
  within(object, showParts) {
    const { indent } = this;
    this.#ancestors.add(object);
    try {
      return showParts();
    } finally {
      this.#ancestors.delete(object);
      this.indent = indent;
    }
  }

  /**
   * @param {unknown} value
   * @param {number} level
   * @returns {string}
   */
  show(value, level) {
    if (!isObject(value)) return showPrimitive(this, value);
    let target = value;
    let proxies = 0;
    while (kindOf(target) === "Proxy") {
      const parts = proxyParts(target);
      if (parts[0] === null) return this.style("<Revoked Proxy>", "special");
      if (this.options.showProxy) return this.#showProxy(parts, level);
      target = parts[0];
      proxies++;
    }
    const text = this.#showCustom(target, value, level);
    if (text !== undefined) return text;
    const shown = this.#ancestors.has(target) ? this.#showCycle(target) : this.#showObject(target, level);
    return proxies === 0 || this.options.hidesProxies
      ? shown
      : this.style("Proxy(", "special").repeat(proxies) + shown + this.style(")", "special").repeat(proxies);
  }

  /**
   * @param {unknown} value
   * @param {number} level
   */
  showIndented(value, level, columns = 2) {
    this.indent += columns;
    const text = this.show(value, level);
    this.indent -= columns;
    return text;
  }

  /**
   * @param {any} holder
   * @param {string | symbol} key
   * @param {number} level
   * @param {object} [receiver] For a getter that is inherited.
   * @param {boolean} [inList]
   */
  showProperty(holder, key, level, receiver = holder, inList = false) {
    const descriptor = Object.getOwnPropertyDescriptor(holder, key) ?? { value: holder[key] };
    const hangs = this.options.compact === true && !inList;
    const text = this.showDescribed(descriptor, receiver, level, hangs ? 3 : 2);
    const isWide =
      hangs && descriptor.value !== undefined && (this.options.colors ? stripEscapes(text) : text).length > this.options.breakLength;
    return `${showKey(this, key, Boolean(descriptor.enumerable))}:${isWide ? `\n${" ".repeat(this.indent + 3)}` : " "}` + text;
  }

  /**
   * @param {PropertyDescriptor} descriptor
   * @param {object} receiver
   * @param {number} level
   * @param {number} columns
   */
  showDescribed({ value, get, set }, receiver, level, columns) {
    if (get === undefined) return set === undefined ? this.showIndented(value, level, columns) : this.style("[Setter]", "special");
    const label = set === undefined ? "Getter" : "Getter/Setter";
    const { getters } = this.options;
    if (getters !== true && getters !== (set === undefined ? "get" : "set")) return this.style(`[${label}]`, "special");
    /** @param {string} text */
    const inside = (text) => `${this.style(`[${label}:`, "special")} ${text}${this.style("]", "special")}`;
    let result;
    try {
      result = get.call(receiver);
    } catch (error) {
      return inside(`<Inspection threw (${this.showIndented(error, level)})>`);
    }
    const text = this.showIndented(result, level);
    return isObject(result) ? `${this.style(`[${label}]`, "special")} ${text}` : inside(text);
  }

  /**
   * @param {unknown[]} parts
   * @param {number} level
   */
  #showProxy(parts, level) {
    if (this.isTooDeep(level)) return this.style("Proxy [Array]", "special");
    const entries = parts.map((part) => this.showIndented(part, level + 1));
    return arrange(this, entries, { head: "", open: "Proxy [", close: "]" }, this.lastLevel - level - 1);
  }

  /**
   * @param {any} target
   * @param {object} receiver The target, or the proxy for it.
   * @param {number} level
   * @returns {string | undefined}
   */
  #showCustom(target, receiver, level) {
    const { customInspect, depth } = this.options;
    const method = customInspect ? target[custom] : undefined;
    if (typeof method !== "function" || method === this.#inspect) return undefined;
    if (Object.getOwnPropertyDescriptor(target, "constructor")?.value?.prototype === target) return undefined;
    const result = method.call(receiver, depth === null ? null : depth - level, { stylize: this.style, ...this.options }, this.#inspect);
    if (result === receiver) return undefined;
    return typeof result === "object" ? this.show(result, level) : this.indentLines(`${result}`);
  }

  /** @param {object} object */
  #showCycle(object) {
    this.#references ??= new Map();
    if (!this.#references.has(object)) this.#references.set(object, this.#references.size + 1);
    return this.style(`[Circular *${this.#references.get(object)}]`, "special");
  }

  /**
   * The accessors and data that an object inherits from up to three classes of a script's.
   * @param {object} object
   * @param {number} level
   */
  #inherited(object, level) {
    const entries = [];
    const seen = new Set(Reflect.ownKeys(object)).add("constructor");
    let prototype = Object.getPrototypeOf(object);
    for (let count = 0; count < 3 && prototype !== null && !isStandardPrototype(prototype); count++) {
      for (const key of Reflect.ownKeys(prototype)) {
        if (seen.has(key)) continue;
        seen.add(key);
        if (typeof Object.getOwnPropertyDescriptor(prototype, key)?.value === "function") continue;
        const entry = this.showProperty(prototype, key, level, object);
        entries.push(this.options.colors ? paint(entry, "dim") : entry);
      }
      prototype = Object.getPrototypeOf(prototype);
    }
    return entries;
  }

  /**
   * @param {object} object
   * @param {number} level
   */
  #showObject(object, level) {
    const { showHidden, sorted, compact } = this.options;
    const identity = new Identity(this, object, level);
    const inherited = showHidden && !this.isTooDeep(level) ? this.within(object, () => this.#inherited(object, level)) : [];
    const outline = outlineOf(this, object, identity);
    const { keys, list } = outline;
    if (keys.length === 0 && inherited.length === 0 && outline.entries === undefined) return outline.head || outline.open + outline.close;

    const label = () => identity.label(kindName(object, kindOf(object)));
    if (this.isTooDeep(level)) return outline.summary ?? this.style(identity.name === null ? label() : `[${label()}]`, "special");

    const inner = (this.lastLevel = level + 1);
    let entries;
    try {
      entries = this.within(object, () => {
        const all = outline.entries?.(inner) ?? [];
        for (const key of keys) all.push(this.showProperty(object, key, inner, object, list !== undefined));
        return all.concat(inherited);
      });
    } catch (error) {
      if (!(error instanceof RangeError && error.message.startsWith("Maximum call stack"))) throw error;
      return this.style(`[${label()}: Inspection interrupted prematurely. Maximum call stack size exceeded.]`, "special");
    }

    if (sorted) {
      const properties = entries.splice(list === undefined ? 0 : entries.length - keys.length);
      entries = entries.concat(properties.sort(sorted === true ? undefined : sorted));
    }
    const reference = this.#references?.get(object);
    if (reference !== undefined) {
      const mark = this.style(`<ref *${reference}>`, "special");
      if (compact === true) outline.open = `${mark} ${outline.open}`;
      else outline.head = outline.head ? `${mark} ${outline.head}` : mark;
    }
    const text = arrange(this, entries, outline, this.lastLevel - inner);
    this.#spent += text.length;
    if (this.#spent > textBudget) this.options = { ...this.options, depth: -1 };
    return text;
  }
}

exports.Inspector = Inspector;
exports.custom = custom;
exports.isStandardPrototype = isStandardPrototype;
