// AsyncLocalStorage. The loop's context is a map from storages to their stores, which is never changed once made.
"use strict";

const loop = require("../../builtin/loop");

/** @type {(context: unknown, f: Function, receiver: unknown, args: unknown[]) => any} */
function runIn(context, f, receiver, args) {
  const outer = loop.getContext();
  loop.setContext(context);
  try {
    return Reflect.apply(f, receiver, args);
  } finally {
    loop.setContext(outer);
  }
}

class AsyncLocalStorage {
  /** What the maps know this storage by. A new key leaves every earlier store behind. */
  #key = {};
  #defaultValue;
  #name = "";

  /** @param {{ defaultValue?: unknown, name?: string }} [options] */
  constructor(options) {
    if (options === undefined) return;
    require("../errors").validateObject(options, "options");
    this.#defaultValue = options.defaultValue;
    if (options.name !== undefined) this.#name = `${options.name}`;
  }

  /** @param {Function} fn */
  static bind(fn) {
    return require("./resource.js").AsyncResource.bind(fn);
  }

  static snapshot() {
    const context = loop.getContext();
    return (/** @type {Function} */ fn, /** @type {unknown[]} */ ...args) => runIn(context, fn, undefined, args);
  }

  get name() {
    return this.#name;
  }

  /** @param {unknown} store */
  #with(store) {
    return new Map(loop.getContext()).set(this.#key, store);
  }

  disable() {
    this.#key = {};
  }

  /** @param {unknown} store */
  enterWith(store) {
    loop.setContext(this.#with(store));
  }

  /** @type {(store: unknown, fn: Function, ...args: unknown[]) => any} */
  run(store, fn, ...args) {
    const outer = this.getStore();
    this.enterWith(store);
    try {
      return Reflect.apply(fn, null, args);
    } finally {
      this.enterWith(outer); // and not the whole context, as fn may have entered other storages
    }
  }

  /** @type {(fn: Function, ...args: unknown[]) => any} */
  exit(fn, ...args) {
    return this.run(undefined, fn, ...args);
  }

  getStore() {
    const stores = loop.getContext();
    return stores?.has(this.#key) ? stores.get(this.#key) : this.#defaultValue;
  }

  /** @param {unknown} store */
  withScope(store) {
    const outer = this.getStore();
    let isOpen = true;
    this.enterWith(store);
    const dispose = () => {
      if (isOpen) this.enterWith(outer);
      isOpen = false;
    };
    return { dispose, [Symbol.dispose]: dispose };
  }
}

exports.AsyncLocalStorage = AsyncLocalStorage;
exports.runIn = runIn;
