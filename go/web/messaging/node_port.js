// What Node's MessagePort has besides the web's: https://nodejs.org/api/worker_threads.html#class-messageport
"use strict";

const { getEventListeners } = require("../dom/event_target.js");

/**
 * The event listener that stands for each of an emitter's kind, which takes the message and not the event.
 * @type {WeakMap<Function, (event: any) => void>}
 */
const adapters = new WeakMap();

/** @param {Function} listener */
function adapt(listener) {
  if (!adapters.has(listener)) adapters.set(listener, (event) => listener.call(event.target, event.data));
  return adapters.get(listener);
}

/** Nothing outside the runtime can send to a port, so there is never anything to wait for: this only answers hasRef. */
const referenced = new WeakMap();

/** @type {Record<string, (this: any, ...args: any[]) => unknown>} */
const methods = {
  on(type, listener) {
    this.addEventListener(type, adapt(listener));
    return this;
  },
  once(type, listener) {
    this.addEventListener(type, adapt(listener), { once: true });
    return this;
  },
  off(type, listener) {
    this.removeEventListener(type, adapt(listener));
    return this;
  },
  removeAllListeners(type) {
    for (const name of type === undefined ? ["message", "messageerror", "close"] : [type]) {
      for (const listener of getEventListeners(this, name)) this.removeEventListener(name, listener);
    }
    return this;
  },
  listenerCount(type) {
    return getEventListeners(this, type).length;
  },
  ref() {
    referenced.set(this, true);
  },
  unref() {
    referenced.set(this, false);
  },
  hasRef() {
    return referenced.get(this) ?? getEventListeners(this, "message").length > 0;
  },
};

/** @param {object} prototype */
exports.extend = (prototype) => Object.assign(prototype, methods, { addListener: methods.on, removeListener: methods.off });
