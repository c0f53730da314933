// AsyncResource, and the hooks that watch it. The runtime's own timers, sockets and promises are not resources.
"use strict";

const loop = require("../../builtin/loop");
const errors = require("../errors");
const { runIn } = require("./storage.js");

/** @typedef {{ id: number, trigger: number, resource: object }} Scope */

/** @type {Scope} */
let current = { id: 1, trigger: 0, resource: {} };
let lastId = 1;

/** @type {Set<Record<string, Function | undefined>>} The callbacks of each hook that is enabled. */
const enabled = new Set();

/** @type {(event: string, ...args: unknown[]) => void} */
function notify(event, ...args) {
  if (enabled.size > 0) for (const callbacks of Array.from(enabled)) callbacks[event]?.(...args);
}

class AsyncHook {
  /** @type {Record<string, Function | undefined>} */
  #callbacks = {};

  /** @param {Record<string, any>} callbacks */
  constructor(callbacks) {
    for (const event of ["init", "before", "after", "destroy", "promiseResolve"]) {
      const callback = callbacks[event];
      if (callback !== undefined && typeof callback !== "function") {
        throw errors.codedError(TypeError, "ERR_ASYNC_CALLBACK", `hook.${event} must be a function`);
      }
      this.#callbacks[event] = callback?.bind(this);
    }
  }

  enable() {
    enabled.add(this.#callbacks);
    return this;
  }

  disable() {
    enabled.delete(this.#callbacks);
    return this;
  }
}

class AsyncResource {
  #context = loop.getContext();
  /** @type {Scope} */
  #scope;

  /**
   * @param {string} type
   * @param {number | { triggerAsyncId?: number, requireManualDestroy?: boolean }} [options]
   */
  constructor(type, options = {}) {
    errors.validateString(type, "type");
    const { triggerAsyncId: trigger = current.id } = typeof options === "number" ? { triggerAsyncId: options } : options;
    if (!Number.isSafeInteger(trigger) || trigger < -1) {
      throw errors.codedError(RangeError, "ERR_INVALID_ASYNC_ID", `Invalid triggerAsyncId value: ${trigger}`);
    }
    if (type === "" && enabled.size > 0) throw errors.codedError(TypeError, "ERR_ASYNC_TYPE", `Invalid name for async "type": ${type}`);
    this.#scope = { id: ++lastId, trigger, resource: this };
    notify("init", lastId, type, trigger, this);
  }

  /** @type {(fn: Function, type?: string, thisArg?: unknown) => Function} */
  static bind(fn, type, thisArg) {
    errors.validateFunction(fn, "fn");
    return new AsyncResource(type || fn.name || "bound-anonymous-fn").bind(fn, thisArg);
  }

  /** @type {(fn: Function, thisArg?: unknown, ...args: unknown[]) => any} */
  runInAsyncScope(fn, thisArg, ...args) {
    const outer = current;
    current = this.#scope;
    notify("before", current.id);
    try {
      return runIn(this.#context, fn, thisArg, args);
    } finally {
      notify("after", this.#scope.id);
      current = outer;
    }
  }

  /** @type {(fn: Function, thisArg?: unknown) => Function} */
  bind(fn, thisArg) {
    errors.validateFunction(fn, "fn");
    const run = this.runInAsyncScope.bind(this, fn);
    /** @type {(this: unknown, ...args: unknown[]) => any} */
    const bound = function (...args) {
      return run(thisArg === undefined ? this : thisArg, ...args);
    };
    return Object.defineProperty(bound, "length", { value: fn.length });
  }

  emitDestroy() {
    if (enabled.size > 0) loop.setImmediate(() => notify("destroy", this.#scope.id));
    return this;
  }

  asyncId() {
    return this.#scope.id;
  }

  triggerAsyncId() {
    return this.#scope.trigger;
  }
}

exports.AsyncResource = AsyncResource;
exports.createHook = (/** @type {Record<string, any>} */ callbacks) => new AsyncHook(callbacks);
exports.executionAsyncId = () => current.id;
exports.executionAsyncResource = () => current.resource;
exports.triggerAsyncId = () => current.trigger;
