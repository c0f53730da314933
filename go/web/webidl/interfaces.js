// Gives classes the shape of interfaces, and tells structuredClone about them:
// https://webidl.spec.whatwg.org/#js-interfaces
"use strict";

const { callback, isObject } = require("./convert.js");
const { invalidThis, requireArguments } = require("./errors.js");

const inspectHook = Symbol.for("nodejs.util.inspect.custom");

/**
 * The name of each interface, by its prototype.
 * @type {Map<object, string>}
 */
const interfaceNames = new Map();

/**
 * @param {object} target
 * @param {string[]} except
 */
function makeEnumerable(target, except) {
  for (const key of Object.getOwnPropertyNames(target)) {
    if (!except.includes(key)) Object.defineProperty(target, key, { enumerable: true });
  }
}

/**
 * @param {object} target
 * @param {PropertyKey} key
 * @param {unknown} value
 */
function defineHidden(target, key, value) {
  Object.defineProperty(target, key, { value, writable: true, configurable: true });
}

/**
 * @typedef {object} Shape
 * @property {Record<string, number>} [constants]
 * @property {number} [length] the constructor's count of required arguments, where its parameters do not say it
 * @property {string[] | ((instance: any) => object)} [inspect] the attributes that a console shows, or what gives them
 */

/**
 * Call this once, after the class. Every public member becomes part of the interface.
 * @param {Function} Class
 * @param {Shape} [shape]
 */
function defineInterface(Class, { constants, length, inspect } = {}) {
  const { name, prototype } = Class;
  interfaceNames.set(prototype, name);
  makeEnumerable(Class, ["length", "name", "prototype"]);
  makeEnumerable(prototype, ["constructor"]);
  Object.defineProperty(prototype, Symbol.toStringTag, { value: name, configurable: true });
  if (length !== undefined) Object.defineProperty(Class, "length", { value: length });
  for (const [key, value] of Object.entries(constants ?? {})) {
    Object.defineProperty(Class, key, { value, enumerable: true });
    Object.defineProperty(prototype, key, { value, enumerable: true });
  }
  if (inspect) defineInspection(prototype, name, inspect);
}

/**
 * @param {object} prototype
 * @param {string} name
 * @param {NonNullable<Shape["inspect"]>} shown
 */
function defineInspection(prototype, name, shown) {
  /**
   * @this {any}
   * @param {number | null} depth
   * @param {any} options
   * @param {(value: unknown, options: object) => string} inspect
   */
  function hook(depth, options, inspect) {
    const label = this.constructor?.name || name;
    if (depth !== null && depth < 0) return `[${label}]`;
    const fields = typeof shown === "function" ? shown(this) : Object.fromEntries(shown.map((key) => [key, this[key]]));
    return `${label} ${inspect(fields, { ...options, depth })}`;
  }
  defineHidden(prototype, inspectHook, hook);
}

/**
 * Adds what `iterable<K, V>` declares: https://webidl.spec.whatwg.org/#js-iterable
 * @param {Function} Class
 * @param {(instance: any) => ReadonlyArray<readonly any[]>} pairsOf gives the current [key, value] pairs, at every step. It must
 *   throw a TypeError for anything but an instance, as reading a private field does.
 */
function definePairIterable(Class, pairsOf) {
  const name = `${Class.name} Iterator`;

  class PairIterator {
    #target;
    #select;
    #index = 0;

    /**
     * @param {unknown} target
     * @param {(pair: readonly any[]) => unknown} select
     */
    constructor(target, select) {
      pairsOf(target);
      this.#target = target;
      this.#select = select;
    }

    next() {
      if (!isObject(this) || !(#target in this)) throw invalidThis(name.replace(" ", ""));
      const pairs = pairsOf(this.#target);
      if (this.#index >= pairs.length) return { value: undefined, done: true };
      return { value: this.#select(pairs[this.#index++]), done: false };
    }

    static {
      /** @param {PairIterator} iterator */
      const remaining = (iterator) => pairsOf(iterator.#target).slice(iterator.#index).map(iterator.#select);
      /** @type {(this: PairIterator, depth: number, options: any, inspect: Function) => string} */
      const hook = function (depth, options, inspect) {
        return `${name} {${inspect(remaining(this), { ...options, depth }).slice(1, -1)}}`;
      };
      defineHidden(this.prototype, inspectHook, hook);
    }
  }
  Object.setPrototypeOf(PairIterator.prototype, Iterator.prototype);
  Reflect.deleteProperty(PairIterator.prototype, "constructor");
  makeEnumerable(PairIterator.prototype, []);
  Object.defineProperty(PairIterator.prototype, Symbol.toStringTag, { value: name, configurable: true });

  const methods = {
    entries() {
      return new PairIterator(this, (pair) => [pair[0], pair[1]]);
    },
    keys() {
      return new PairIterator(this, (pair) => pair[0]);
    },
    values() {
      return new PairIterator(this, (pair) => pair[1]);
    },
    /**
     * @param {unknown} visitor
     * @param {unknown} thisArg
     */
    forEach(visitor, thisArg = undefined) {
      let pairs = pairsOf(this);
      requireArguments(arguments.length, 1, `${Class.name}.forEach`);
      const visit = callback(visitor, "The callback");
      for (let i = 0; i < pairs.length; i++) {
        Reflect.apply(visit, thisArg, [pairs[i][1], pairs[i][0], this]);
        pairs = pairsOf(this);
      }
    },
  };
  Object.assign(Class.prototype, methods);
  defineHidden(Class.prototype, Symbol.iterator, methods.entries);
}

/**
 * https://html.spec.whatwg.org/multipage/structured-data.html#serializable-objects
 * @typedef {object} Serializable
 * @property {(value: any) => boolean} is is given only objects
 * @property {(value: any) => any} serialize gives the state, in a form that nothing will change. It is not copied again.
 * @property {(state: any) => object} deserialize may be called more than once for a state
 */

/**
 * https://html.spec.whatwg.org/multipage/structured-data.html#transferable-objects
 * @typedef {object} Transferable
 * @property {(value: any) => boolean} is is given only objects
 * @property {(value: any) => boolean} canTransfer is false if the value is detached or locked
 * @property {(value: any) => object} transfer detaches the value, and gives the object that takes its place
 */

/** @type {Serializable[]} */
const serializables = [];
/** @type {Transferable[]} */
const transferables = [];

/**
 * Register a class before its subclasses.
 * @param {Serializable} steps
 */
function registerSerializable(steps) {
  serializables.unshift(steps);
}

/** @param {Transferable} steps */
function registerTransferable(steps) {
  transferables.unshift(steps);
}

exports.defineInterface = defineInterface;
exports.definePairIterable = definePairIterable;
exports.registerSerializable = registerSerializable;
exports.registerTransferable = registerTransferable;
exports.interfaceNames = interfaceNames;
exports.serializables = serializables;
exports.transferables = transferables;
