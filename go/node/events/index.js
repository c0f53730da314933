// node:events
"use strict";

const { EventEmitter, errorMonitor, captureRejectionSymbol } = require("./emitter.js");

const targets = () => require("../../web/dom/event_target.js");

/** @type {(value: unknown, name: string) => any} Returns the functions for event targets, if the value is one. */
function requireTarget(value, name) {
  if (!targets().isEventTarget(value)) throw require("../errors").ERR_INVALID_ARG_TYPE(name, ["EventEmitter", "EventTarget"], value);
  return targets();
}

const settings = /** @type {typeof EventEmitter & { defaultMaxListeners: number, captureRejections: boolean }} */ (EventEmitter);

/** @type {(source: any, name: string | symbol) => Function[]} */
function getEventListeners(source, name) {
  return typeof source?.listeners === "function"
    ? source.listeners(name)
    : requireTarget(source, "emitter").getEventListeners(source, name);
}

const functions = {
  /** @type {(signal: any, listener: (event?: any) => void) => { [Symbol.dispose](): void }} */
  addAbortListener: (signal, listener) => require("./promises.js").addAbortListener(signal, listener),

  /** @type {(source: any, name: string | symbol, options?: object) => Promise<any[]>} */
  once: (source, name, options) => require("./promises.js").once(source, name, options),

  /** @type {(source: any, name: string | symbol, options?: object) => AsyncIterableIterator<any[]>} */
  on: (source, name, options = {}) => require("./promises.js").iterateEvents(source, name, options, (args) => args),

  getEventListeners,

  /** @type {(source: any) => number} */
  getMaxListeners: (source) =>
    typeof source?.getMaxListeners === "function" ? source.getMaxListeners() : requireTarget(source, "emitter").getMaxListeners(source),

  /** @type {(source: any, name: string | symbol) => number} */
  listenerCount: (source, name) =>
    typeof source?.listenerCount === "function" ? source.listenerCount(name) : getEventListeners(source, name).length,

  /** @type {(limit?: number, ...sources: any[]) => void} */
  setMaxListeners(limit = settings.defaultMaxListeners, ...sources) {
    require("../errors").validateNumber(limit, "setMaxListeners", 0);
    if (sources.length === 0) settings.defaultMaxListeners = limit;
    for (const source of sources) {
      if (typeof source?.setMaxListeners === "function") source.setMaxListeners(limit);
      else requireTarget(source, "eventTargets").setMaxListeners(source, limit);
    }
  },
};

Object.defineProperty(EventEmitter, "EventEmitterAsyncResource", {
  enumerable: true,
  configurable: true,
  get: () => require("./async_resource.js").EventEmitterAsyncResource,
});

module.exports = Object.assign(settings, functions, { EventEmitter, usingDomains: false, captureRejectionSymbol, errorMonitor });
