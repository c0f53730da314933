// The three kinds of deep equality: https://nodejs.org/api/assert.html#comparison-details
"use strict";

const { kindOf, namedKeys, peekEntries } = require("../../web/console/native");
const { typedArrayName } = require("../../web/console/types.js");
const bytes = require("../buffer/native");

/** @typedef {"loose" | "strict" | "partial"} Mode In "partial", the second value may lack parts of the first. */

const { propertyIsEnumerable, toString } = Object.prototype;
const wrappers = { Number, String, Boolean, BigInt, Symbol };

/** @type {(value: unknown) => value is object} */
const isObject = (value) => typeof value === "object" && value !== null;

/** @type {(object: object) => (string | symbol)[]} */
const enumerableSymbols = (object) => Object.getOwnPropertySymbols(object).filter((key) => propertyIsEnumerable.call(object, key));

/** @type {(value: any) => string} A proxy counts as what it looks like. */
function kindFor(value) {
  if (Array.isArray(value)) return "Array";
  const kind = kindOf(value);
  if (kind !== "Object" && kind !== "Proxy" && kind !== "Module") return kind;
  return value instanceof Error ? "Error" : "Object";
}

/** @type {(a: any, b: any) => boolean} */
function haveSameClass(a, b) {
  if (Object.getPrototypeOf(a) === Object.getPrototypeOf(b)) return true;
  return a.constructor !== undefined && a.constructor === b.constructor && !Object.hasOwn(a, "constructor");
}

/** @type {(whole: ArrayLike<any>, part: ArrayLike<any>, same: (a: any, b: any) => boolean) => boolean} */
function hasSubsequence(whole, part, same) {
  let found = 0;
  for (let i = 0; found < part.length && whole.length - i >= part.length - found; i++) if (same(whole[i], part[found])) found++;
  return found === part.length;
}

/** @type {(value: any) => Uint8Array} */
const bytesOf = (value) =>
  ArrayBuffer.isView(value) ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : new Uint8Array(value);

/** @type {(array: unknown[]) => string[]} */
const indicesOf = (array) => Object.keys(array).filter((key) => `${Number(key) >>> 0}` === key);

/** @type {(collection: object) => [key: any, value: any][]} A Set's values are its keys. */
function entriesOf(collection) {
  const [items, paired] = peekEntries(collection);
  return paired
    ? Array.from({ length: items.length / 2 }, (_, i) => [items[2 * i], items[2 * i + 1]])
    : items.map((item) => [item, undefined]);
}

/** @type {Record<string, ((value: any) => unknown) | undefined>} What identifies an instance of a built-in class that has private state. */
const hiddenState = {
  "[object URL]": (url) => url.href,
  "[object URLSearchParams]": String,
  "[object KeyObject]": (key) => [
    key.type,
    key.export(key.type === "secret" ? undefined : { type: key.type === "public" ? "spki" : "pkcs8", format: "der" }),
  ],
  "[object CryptoKey]": (key) => [key.algorithm, key.extractable, key.usages, require("../crypto").KeyObject.from(key)],
};

class Comparer {
  /** @type {Set<object>} The objects that are being compared, of both sides. */
  #open = new Set();
  #isLoose;
  #isPartial;
  #checksClass;

  /**
   * @param {Mode} mode
   * @param {boolean} skipPrototype
   */
  constructor(mode, skipPrototype) {
    this.#isLoose = mode === "loose";
    this.#isPartial = mode === "partial";
    this.#checksClass = mode === "strict" && !skipPrototype;
  }

  /** @type {(a: any, b: any) => boolean} */
  equal = (a, b) => {
    if (Object.is(a, b)) return true;
    // oxlint-disable-next-line eqeqeq
    if (!isObject(a) || !isObject(b)) return this.#isLoose && !isObject(a) && !isObject(b) && a == b;
    if (this.#checksClass && !haveSameClass(a, b)) return false;
    const kind = kindFor(a);
    const tag = toString.call(a);
    if (kind !== kindFor(b) || tag !== toString.call(b)) return false;

    const open = this.#open;
    if (open.has(a) || open.has(b)) return open.has(a) && open.has(b);
    open.add(a).add(b);
    const result = this.#sameContents(a, b, kind, tag) && this.#sameProperties(a, b, kind);
    open.delete(a);
    open.delete(b);
    return result;
  };

  /**
   * @param {number} a
   * @param {number} b
   */
  #sizesFit(a, b) {
    return this.#isPartial ? a >= b : a === b;
  }

  /**
   * @param {any} a
   * @param {any} b
   * @param {string} kind
   * @param {string} tag
   * @returns {boolean}
   */
  #sameContents(a, b, kind, tag) {
    switch (kind) {
      case "Object": {
        const stateOf = hiddenState[tag];
        return stateOf === undefined || isDeepEqual(stateOf(a), stateOf(b), "strict");
      }
      case "Array":
        return this.#sizesFit(a.length, b.length) && this.#sameElements(a, b);
      case "Date":
        return Object.is(Date.prototype.getTime.call(a), Date.prototype.getTime.call(b));
      case "RegExp":
        return a.source === b.source && a.flags === b.flags && a.lastIndex === b.lastIndex;
      case "Error":
        return ["message", "name", "cause", "errors"].every((key) => this.#sameErrorPart(a, b, key));
      case "TypedArray":
      case "DataView":
      case "ArrayBuffer":
      case "SharedArrayBuffer":
        if (typedArrayName(a) !== typedArrayName(b)) return false;
        if (this.#isLoose && tag.startsWith("[object Float")) return a.length === b.length && hasSubsequence(a, b, (x, y) => x === y);
        if (!this.#isPartial) return bytes.compare(a, b) === 0;
        return kind === "TypedArray" ? hasSubsequence(a, b, Object.is) : hasSubsequence(bytesOf(a), bytesOf(b), Object.is);
      case "Map":
      case "Set":
        return this.#sameEntries(entriesOf(a), entriesOf(b));
      case "WeakMap":
      case "WeakSet":
      case "Promise":
        return false;
      case "Number":
      case "String":
      case "Boolean":
      case "BigInt":
      case "Symbol": {
        const valueOf = /** @type {() => unknown} */ (wrappers[kind].prototype.valueOf);
        return Object.is(valueOf.call(a), valueOf.call(b));
      }
    }
    return true;
  }

  /**
   * @param {any} a
   * @param {any} b
   * @param {string} key
   */
  #sameErrorPart(a, b, key) {
    if (key === "cause" && Object.hasOwn(a, key) !== Object.hasOwn(b, key)) return this.#isPartial && Object.hasOwn(a, key);
    if (this.#isPartial && (b[key] === undefined || (key === "message" && b[key] === ""))) return true;
    return propertyIsEnumerable.call(b, key) || this.equal(a[key], b[key]);
  }

  /**
   * @param {any[]} a
   * @param {any[]} b
   */
  #sameElements(a, b) {
    if (this.#isPartial)
      return hasSubsequence(
        .../** @type {[any[], any[]]} */ ([a, b].map((array) => indicesOf(array).map((i) => array[Number(i)]))),
        this.equal,
      );
    for (let i = 0; i < a.length; i++) {
      if (!this.equal(a[i], b[i])) return false;
      if ((a[i] === undefined || b[i] === undefined) && Object.hasOwn(a, i) !== Object.hasOwn(b, i)) return false;
      // A sparse array can be far longer than what it holds.
      if (a[i] === undefined && a.length > 2 ** 16 && !Object.hasOwn(a, i)) return this.#sameValues(a, b, indicesOf(a), indicesOf(b));
    }
    return true;
  }

  /**
   * Pairs each entry of b with an entry of a of its own.
   * @param {[any, any][]} a
   * @param {[any, any][]} b
   */
  #sameEntries(a, b) {
    if (!this.#sizesFit(a.length, b.length)) return false;
    const unpaired = new Map(a);
    const sought = b.filter(([key, value]) => !(unpaired.has(key) && this.equal(unpaired.get(key), value) && unpaired.delete(key)));
    const offered = [...unpaired];
    /** @type {number[]} Which of the sought has each of the offered. */
    const takers = [];
    /** @type {(taker: number, offer: number) => boolean} */
    const suits = (taker, offer) => this.equal(offered[offer][0], sought[taker][0]) && this.equal(offered[offer][1], sought[taker][1]);
    /** @type {(taker: number, tried: Set<number>) => boolean} */
    const place = (taker, tried) => {
      let offer = offered.findIndex((_, i) => takers[i] === undefined && suits(taker, i));
      // Partial equality is not transitive, so an earlier choice may have to give way.
      if (offer < 0 && this.#isPartial)
        offer = offered.findIndex((_, i) => !tried.has(i) && suits(taker, i) && place(takers[i], tried.add(i)));
      if (offer >= 0) takers[offer] = taker;
      return offer >= 0;
    };
    return sought.every((_, taker) => place(taker, new Set()));
  }

  /**
   * @param {object} a
   * @param {object} b
   * @param {string} kind
   */
  #sameProperties(a, b, kind) {
    const isIndexed = (kind === "Array" || kind === "TypedArray") && kindOf(a) !== "Proxy" && kindOf(b) !== "Proxy";
    /** @param {object} object */
    const keysOf = (object) => {
      if (isIndexed) return namedKeys(object, false).filter((key) => !this.#isLoose || typeof key === "string");
      return this.#isLoose ? Object.keys(object) : [...Object.keys(object), ...enumerableSymbols(object)];
    };
    return this.#sameValues(a, b, keysOf(a), keysOf(b));
  }

  /**
   * @param {any} a
   * @param {any} b
   * @param {(string | symbol)[]} keysOfA
   * @param {(string | symbol)[]} keysOfB
   */
  #sameValues(a, b, keysOfA, keysOfB) {
    if (!this.#sizesFit(keysOfA.length, keysOfB.length)) return false;
    for (const key of keysOfB) if (!propertyIsEnumerable.call(a, key) || !this.equal(a[key], b[key])) return false;
    return true;
  }
}

/** @type {(actual: unknown, expected: unknown, mode: Mode, skipPrototype?: boolean) => boolean} */
function isDeepEqual(actual, expected, mode, skipPrototype = false) {
  return Object.is(actual, expected) || new Comparer(mode, skipPrototype).equal(actual, expected);
}

exports.isDeepEqual = isDeepEqual;
