// What inspect calls an object, and which brackets, entries and keys it has, by its kind.
"use strict";

const { formerPrototype, kindOf, namedKeys } = require("./native");
const { showPrimitive } = require("./inspect_primitives.js");
const { isError, showError } = require("./inspect_error.js");
const list = require("./inspect_entries.js");

/** @typedef {import("./inspector.js").Inspector} Inspector */

/**
 * @typedef {object} Outline
 * @property {string} head
 * @property {string} open
 * @property {string} close
 * @property {(string | symbol)[]} keys
 * @property {(level: number) => string[]} [entries] Absent if there are none.
 * @property {ArrayLike<unknown>} [list]
 * @property {string} [summary] What stands for the object beyond the depth, if not the name of its class.
 */

/** @type {(prototype: object, key: string | symbol) => (object: unknown) => any} */
function getterOf(prototype, key) {
  const get = /** @type {() => unknown} */ (Object.getOwnPropertyDescriptor(prototype, key)?.get);
  return (object) => get.call(object);
}

const typedArrayPrototype = Object.getPrototypeOf(Uint8Array.prototype);
const typedArrayLength = getterOf(typedArrayPrototype, "length");
const typedArrayName = getterOf(typedArrayPrototype, Symbol.toStringTag);
const sizes = { Map: getterOf(Map.prototype, "size"), Set: getterOf(Set.prototype, "size") };
const wrappers = { Number, String, Boolean, BigInt, Symbol };

/** @type {(value: object, constructor: any) => boolean} */
function isInstance(value, constructor) {
  try {
    return value instanceof constructor;
  } catch {
    return false;
  }
}

/** @type {(value: any, kind: string) => string} What an object would be called if it had its first prototype. */
function kindName(value, kind) {
  if (kind === "TypedArray") return typedArrayName(value);
  const former = kind === "Object" || kind === "Error" ? formerPrototype(value) : undefined;
  return (former && Object.getOwnPropertyDescriptor(former, "constructor")?.value?.name) || kind;
}

/** The class and the tag of an object. */
class Identity {
  /**
   * @param {Inspector} inspector
   * @param {any} value
   * @param {number} level
   */
  constructor(inspector, value, level) {
    /** @type {string | null} The name of the nearest constructor, or null without a prototype. */
    this.name = className(inspector, value, level);
    /** Symbol.toStringTag, unless it repeats the name or will be listed as a property. */
    this.tag = "";
    try {
      const tag = value[Symbol.toStringTag];
      if (typeof tag !== "string" || tag === this.name) return;
      const own = Object.getOwnPropertyDescriptor(value, Symbol.toStringTag);
      if (!own || !(own.enumerable || inspector.options.showHidden)) this.tag = tag;
    } catch {
      // A getter that throws gives no tag.
    }
  }

  /**
   * Such as "Stock(2) [Map]" or "[Map(2): null prototype]".
   * @param {string} kind Stands in for a missing name.
   * @param {number} [size]
   */
  label(kind, size) {
    const count = size === undefined ? "" : `(${size})`;
    if (this.name === null) return `[${kind}${count}: null prototype]${this.tag && this.tag !== kind ? ` [${this.tag}]` : ""}`;
    return `${this.name}${count}${this.tag && !mentions(this.name, this.tag) ? ` [${this.tag}]` : ""}`;
  }
}

/** @type {(name: string, word: string) => boolean} Whether a name in camel case has the word, and not just its letters. */
function mentions(name, word) {
  const at = name.indexOf(word);
  return at >= 0 && !/^[a-z]/.test(name.slice(at + word.length));
}

/** @type {(inspector: Inspector, value: object, level: number) => string | null} */
function className(inspector, value, level) {
  for (let holder = value; holder !== null; holder = Object.getPrototypeOf(holder)) {
    const constructor = Object.getOwnPropertyDescriptor(holder, "constructor")?.value;
    if (typeof constructor === "function" && constructor.name !== "" && isInstance(value, constructor)) return String(constructor.name);
  }
  const prototype = Object.getPrototypeOf(value);
  if (prototype === null) return null;
  const kind = kindName(value, kindOf(value));
  if (inspector.isTooDeep(level)) return `${kind} <Complex prototype>`;
  return `${kind} <${className(inspector, prototype, level + 1) ?? inspector.fork({ depth: -1, customInspect: false }).show(prototype, 0)}>`;
}

/** @type {(value: any, kind: string, identity: Identity) => string} */
function functionHead(value, kind, { name: className, tag }) {
  const suffix = tag ? ` [${tag}]` : "";
  if (kind === "Class") {
    const name = (Object.hasOwn(value, "name") && value.name) || "(anonymous)";
    if (className === null) return `[class ${String(name)}${suffix} extends [null prototype]]`;
    const parent = Object.getPrototypeOf(value).name;
    return `[class ${String(name)}${className === "Function" ? "" : ` [${className}]`}${suffix}${parent ? ` extends ${parent}` : ""}]`;
  }
  const { name } = value;
  const shown = name === "" ? " (anonymous)" : `: ${typeof name === "string" ? name : require("./inspect.js").inspect(name)}`;
  return `[${kind}${className === null ? " (null prototype)" : ""}${shown}]${className === null || className === kind ? "" : ` ${className}`}${suffix}`;
}

/** @type {(inspector: Inspector, value: any, kind: keyof typeof wrappers, identity: Identity) => string} */
function boxHead(inspector, value, kind, { name, tag }) {
  const primitive = /** @type {() => unknown} */ (wrappers[kind].prototype.valueOf).call(value);
  const plain = inspector.fork({ colors: false, stylize: undefined });
  return `[${kind}${name === kind ? "" : ` (${name ?? "null prototype"})`}: ${showPrimitive(plain, primitive)}]${tag ? ` [${tag}]` : ""}`;
}

/** @type {(object: object, all: boolean) => (string | symbol)[]} */
function keysOf(object, all) {
  if (all) return Reflect.ownKeys(object);
  const symbols = Object.getOwnPropertySymbols(object).filter((key) => Object.prototype.propertyIsEnumerable.call(object, key));
  return symbols.length === 0 ? Object.keys(object) : [...Object.keys(object), ...symbols];
}

/**
 * @param {Inspector} inspector
 * @param {any} value
 * @param {Identity} identity
 * @returns {Outline}
 */
function outlineOf(inspector, value, identity) {
  const { showHidden } = inspector.options;
  const { name, tag } = identity;
  /** @type {string} */
  let kind = kindOf(value);
  if (["Array", "TypedArray", "Map", "Set"].includes(kind) && name !== null && !(Symbol.iterator in value)) kind = "Object";
  if (name === "Object" && (kind === "Date" || kind === "RegExp")) kind = "Object";
  const skipsIndices = kind === "Array" || kind === "TypedArray" || kind === "String";
  const keys = kind === "Module" ? [] : skipsIndices ? namedKeys(value, showHidden) : keysOf(value, showHidden);

  /** @type {(label: string, lister?: list.Lister) => Outline} */
  const braced = (label, lister) => ({
    head: "",
    open: label ? `${label} {` : "{",
    close: "}",
    keys,
    entries: lister && ((level) => lister(inspector, value, level)),
  });
  /** @type {(head: string, style?: string) => Outline} */
  const headed = (head, style) => ({ head: style && keys.length === 0 ? inspector.style(head, style) : head, open: "{", close: "}", keys });
  const prefix = name === kind && !tag ? "" : `${identity.label(kind)} `;

  switch (kind) {
    case "Array": {
      const open = prefix ? `${identity.label(kind, value.length)} [` : "[";
      const entries = value.length === 0 ? undefined : (/** @type {number} */ level) => list.arrayEntries(inspector, value, level);
      return { head: "", open, close: "]", keys, entries, list: value };
    }
    case "TypedArray": {
      const length = typedArrayLength(value);
      const entries =
        length === 0 && !showHidden ? undefined : (/** @type {number} */ level) => list.typedArrayEntries(inspector, value, length, level);
      return { head: "", open: `${identity.label(typedArrayName(value), length)} [`, close: "]", keys, entries, list: value };
    }
    case "Map":
    case "Set": {
      const size = sizes[kind](value);
      return braced(identity.label(kind, size), size === 0 ? undefined : list.collectionEntries);
    }
    case "MapIterator":
    case "SetIterator": {
      const own = `${kind.slice(0, 3)} ${require("./native").peekEntries(value)[1] ? "Entries" : "Iterator"}`;
      return braced(tag && tag !== `${kind.slice(0, 3)} Iterator` ? `[${tag}] [${own}]` : `[${own}]`, list.iteratorEntries);
    }
    case "WeakMap":
    case "WeakSet":
      return braced(identity.label(kind), () => [inspector.style("<items unknown>", "special")]);
    case "Promise":
      return braced(identity.label(kind), list.promiseEntries);
    case "Module":
      return braced(identity.label(kind), list.exportEntries);
    case "Arguments":
      return braced(name === "Object" ? "[Arguments]" : identity.label("Object"));
    case "ArrayBuffer":
    case "SharedArrayBuffer":
      keys.unshift("byteLength");
      return braced(identity.label(kind), value === inspector.viewed ? undefined : list.bufferEntries);
    case "DataView":
      keys.unshift("byteLength", "byteOffset", "buffer");
      return braced(identity.label(kind));
    case "RegExp": {
      const literal = prefix + RegExp.prototype.toString.call(name === null ? new RegExp(value) : value);
      const summary = inspector.style(literal, "regexp");
      return { ...headed(summary), summary };
    }
    case "Date":
      return headed(
        prefix + (Number.isNaN(Date.prototype.getTime.call(value)) ? "Invalid Date" : Date.prototype.toISOString.call(value)),
        "date",
      );
    case "Number":
    case "String":
    case "Boolean":
    case "BigInt":
    case "Symbol":
      return headed(boxHead(inspector, value, kind, identity), kind.toLowerCase());
  }
  if (typeof value === "function") return headed(functionHead(value, kind, identity), "special");
  if (name !== "Object" && isError(value)) return headed(showError(inspector, value, identity, keys));
  // Without its custom inspector, a URL would otherwise show nothing.
  if (name !== "Object" && (tag || name) === "URL" && !inspector.options.customInspect && typeof value.href === "string")
    return headed(value.href);
  return braced(name === "Object" && !tag ? "" : identity.label(name === null ? kindName(value, "Object") : "Object"));
}

exports.Identity = Identity;
exports.kindName = kindName;
exports.outlineOf = outlineOf;
