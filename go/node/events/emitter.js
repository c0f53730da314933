// https://nodejs.org/api/events.html#class-eventemitter
// Packages read `_events`, `_eventsCount` and `_maxListeners`, so these keep their meaning: an entry is a listener or an array of them.
"use strict";

const loop = require("../../builtin/loop");
const { callable, receiverOf, makeEnumerable } = require("../errors/callable.js");

/** @typedef {((...args: any[]) => any) & { listener?: Function }} Listener */
/** @typedef {string | symbol} Name */

const errors = () => require("../errors");
const errorMonitor = Symbol("events.errorMonitor");
const captureRejectionSymbol = Symbol.for("nodejs.rejection");
const captures = Symbol("kCapture");

const defaults = { maxListeners: 10 };

/** @param {unknown} listener */
function requireListener(listener) {
  if (typeof listener !== "function") errors().validateFunction(listener, "listener");
}

/** @type {(stored: Listener, listener: Function) => boolean} */
const standsFor = (stored, listener) => stored === listener || stored.listener === listener;

/** @type {(emitter: any, name: Name) => Listener[]} Not a copy. */
function storedListeners(emitter, name) {
  const entry = emitter._events?.[name];
  return entry === undefined ? [] : typeof entry === "function" ? [entry] : entry;
}

/** @type {(emitter: any, name: Name, count: number, limit: number) => void} */
function warnOfLeak(emitter, name, count, limit) {
  const shown = require("../../web/console/inspect.js").inspect(emitter, { depth: -1 });
  const warning = new Error(
    `Possible EventEmitter memory leak detected. ${count} ${String(name)} listeners added to ${shown}. ` +
      `MaxListeners is ${limit}. Use emitter.setMaxListeners() to increase limit`,
  );
  errors().emitWarning(Object.assign(warning, { name: "MaxListenersExceededWarning", emitter, type: name, count }));
}

/** @type {(emitter: any, name: Name, listener: Listener, first: boolean) => any} */
function add(emitter, name, listener, first) {
  requireListener(listener);
  if (emitter._events === undefined) {
    emitter._events = Object.create(null);
    emitter._eventsCount = 0;
  } else if (emitter._events.newListener !== undefined) {
    emitter.emit("newListener", name, listener.listener ?? listener);
  }

  const events = emitter._events;
  let entry = events[name];
  if (entry === undefined) {
    events[name] = listener;
    emitter._eventsCount++;
    return emitter;
  }
  if (typeof entry === "function") entry = events[name] = [entry];
  if (first) entry.unshift(listener);
  else entry.push(listener);

  const limit = emitter._maxListeners ?? defaults.maxListeners;
  if (entry.length > limit && limit > 0 && !entry.warned) {
    entry.warned = true;
    warnOfLeak(emitter, name, entry.length, limit);
  }
  return emitter;
}

/** @type {(emitter: any, name: Name) => void} */
function forget(emitter, name) {
  const events = emitter._events;
  emitter._eventsCount--;
  // Streams lay their table out in advance, as a plain object, and it is faster for keeping its keys.
  if (Object.getPrototypeOf(events) !== null) events[name] = undefined;
  else if (emitter._eventsCount === 0) emitter._events = Object.create(null);
  else delete events[name];
}

/** @type {(emitter: EventEmitter, name: Name, listener: Listener) => Listener} */
function forOneCall(emitter, name, listener) {
  requireListener(listener);
  let called = false;
  /** @type {Listener} */
  const onceWrapper = (...args) => {
    if (called) return undefined;
    called = true;
    emitter.removeListener(name, onceWrapper);
    return listener.apply(emitter, args);
  };
  onceWrapper.listener = listener;
  return onceWrapper;
}

/** @type {(emitter: any, result: any, name: Name, args: unknown[]) => void} */
function watchForRejection(emitter, result, name, args) {
  /** @param {unknown} reason */
  function report(reason) {
    if (typeof emitter[captureRejectionSymbol] === "function") return emitter[captureRejectionSymbol](reason, name, ...args);
    // A listener for errors that itself rejects must not come back here.
    const before = emitter[captures];
    emitter[captures] = false;
    try {
      emitter.emit("error", reason);
    } finally {
      emitter[captures] = before;
    }
  }
  try {
    const { then } = result;
    if (typeof then === "function") then.call(result, undefined, (/** @type {unknown} */ reason) => loop.nextTick(() => report(reason)));
  } catch (error) {
    emitter.emit("error", error);
  }
}

/** @type {(value: any) => unknown} What to throw for an error event that nothing listens to. */
function unhandled(value) {
  if (value instanceof Error) return value;
  let shown;
  try {
    shown = require("../../web/console/inspect.js").inspect(value);
  } catch {
    shown = value;
  }
  return errors().codedError(Error, "ERR_UNHANDLED_ERROR", `Unhandled error. (${shown})`, { context: value });
}

class EventEmitter {
  /** @param {{ captureRejections?: boolean }} [options] */
  constructor(options) {
    const emitter = receiverOf(new.target) ?? this;
    Callable.init.call(emitter, options);
    return emitter;
  }

  /**
   * @this {any}
   * @param {{ captureRejections?: boolean }} [options]
   */
  static init(options) {
    // A table that is inherited would be shared by all instances.
    if (this._events === undefined || this._events === Object.getPrototypeOf(this)?._events) {
      this._events = Object.create(null);
      this._eventsCount = 0;
    }
    this._maxListeners ||= undefined;
    if (options?.captureRejections) errors().validateBoolean(options.captureRejections, "options.captureRejections");
    this[captures] = options?.captureRejections || prototype[captures];
  }

  /** @param {number} limit */
  setMaxListeners(limit) {
    if (!(typeof limit === "number" && limit >= 0)) errors().validateNumber(limit, "setMaxListeners", 0);
    /** @type {any} */ (this)._maxListeners = limit;
    return this;
  }

  /** @returns {number} */
  getMaxListeners() {
    return /** @type {any} */ (this)._maxListeners ?? defaults.maxListeners;
  }

  /**
   * @this {any}
   * @param {Name} name
   * @param {any[]} args
   * @returns {boolean}
   */
  emit(name, ...args) {
    const events = this._events;
    if (name === "error") {
      if (events?.[errorMonitor] !== undefined) this.emit(errorMonitor, ...args);
      if (events?.error === undefined) throw unhandled(args[0]);
    }
    const entry = events?.[name];
    if (entry === undefined) return false;
    if (typeof entry === "function") {
      const result = entry.apply(this, args);
      if (result !== undefined && result !== null && this[captures]) watchForRejection(this, result, name, args);
      return true;
    }
    const listeners = entry.slice();
    for (let i = 0; i < listeners.length; i++) {
      const result = listeners[i].apply(this, args);
      if (result !== undefined && result !== null && this[captures]) watchForRejection(this, result, name, args);
    }
    return true;
  }

  /**
   * @param {Name} name
   * @param {Listener} listener
   * @returns {this}
   */
  addListener(name, listener) {
    return add(this, name, listener, false);
  }

  /**
   * Replaced below by addListener itself.
   * @param {Name} name
   * @param {Listener} listener
   * @returns {this}
   */
  on(name, listener) {
    return this.addListener(name, listener);
  }

  /**
   * @param {Name} name
   * @param {Listener} listener
   * @returns {this}
   */
  prependListener(name, listener) {
    return add(this, name, listener, true);
  }

  /**
   * @param {Name} name
   * @param {Listener} listener
   * @returns {this}
   */
  once(name, listener) {
    this.on(name, forOneCall(this, name, listener));
    return this;
  }

  /**
   * @param {Name} name
   * @param {Listener} listener
   * @returns {this}
   */
  prependOnceListener(name, listener) {
    this.prependListener(name, forOneCall(this, name, listener));
    return this;
  }

  /**
   * @param {Name} name
   * @param {Listener} listener
   * @returns {this}
   */
  removeListener(name, listener) {
    requireListener(listener);
    const events = /** @type {any} */ (this)._events;
    const entry = events?.[name];
    if (entry === undefined) return this;
    let removed = entry;
    if (typeof entry === "function") {
      if (!standsFor(entry, listener)) return this;
      forget(this, name);
    } else {
      let index = entry.length - 1;
      while (index >= 0 && !standsFor(entry[index], listener)) index--;
      if (index < 0) return this;
      removed = entry.splice(index, 1)[0];
      if (entry.length === 1) events[name] = entry[0];
    }
    if (events.removeListener !== undefined) this.emit("removeListener", name, removed.listener ?? listener);
    return this;
  }

  /**
   * Replaced below by removeListener itself.
   * @param {Name} name
   * @param {Listener} listener
   * @returns {this}
   */
  off(name, listener) {
    return this.removeListener(name, listener);
  }

  /**
   * @param {Name} [name]
   * @returns {this}
   */
  removeAllListeners(name) {
    const emitter = /** @type {any} */ (this);
    if (emitter._events === undefined) return this;
    const isWatched = emitter._events.removeListener !== undefined;
    if (arguments.length === 0) {
      if (isWatched) {
        const others = Reflect.ownKeys(emitter._events).filter((other) => other !== "removeListener");
        for (const other of [...others, "removeListener"]) this.removeAllListeners(other);
      }
      emitter._events = Object.create(null);
      emitter._eventsCount = 0;
      return this;
    }
    const key = /** @type {Name} */ (name);
    if (isWatched) for (const listener of storedListeners(this, key).toReversed()) this.removeListener(key, listener);
    else if (emitter._events[key] !== undefined) forget(this, key);
    return this;
  }

  /** @param {Name} name */
  listeners(name) {
    return storedListeners(this, name).map((stored) => /** @type {Listener} */ (stored.listener ?? stored));
  }

  /** @param {Name} name */
  rawListeners(name) {
    return [...storedListeners(this, name)];
  }

  /**
   * @param {Name} name
   * @param {Function} [listener]
   * @returns {number}
   */
  listenerCount(name, listener) {
    const entry = /** @type {any} */ (this)._events?.[name];
    if (entry === undefined) return 0;
    if (listener === undefined || listener === null) return typeof entry === "function" ? 1 : entry.length;
    return storedListeners(this, name).filter((stored) => standsFor(stored, listener)).length;
  }

  /** @returns {Name[]} */
  eventNames() {
    const events = /** @type {any} */ (this)._events;
    return events === undefined ? [] : Reflect.ownKeys(events).filter((name) => events[name] !== undefined);
  }
}

/** @type {any} */
const prototype = EventEmitter.prototype;
Object.assign(prototype, {
  _events: undefined,
  _eventsCount: 0,
  _maxListeners: undefined,
  on: prototype.addListener,
  off: prototype.removeListener,
});
Object.defineProperty(prototype, captures, { value: false, writable: true });
makeEnumerable(prototype);

const Callable = callable(EventEmitter, () => true);

Object.defineProperties(Callable, {
  defaultMaxListeners: {
    enumerable: true,
    get: () => defaults.maxListeners,
    set(limit) {
      errors().validateNumber(limit, "defaultMaxListeners", 0);
      defaults.maxListeners = limit;
    },
  },
  captureRejections: {
    enumerable: true,
    get: () => prototype[captures],
    set(enabled) {
      errors().validateBoolean(enabled, "EventEmitter.captureRejections");
      prototype[captures] = enabled;
    },
  },
});

exports.EventEmitter = Callable;
exports.errorMonitor = errorMonitor;
exports.captureRejectionSymbol = captureRejectionSymbol;
