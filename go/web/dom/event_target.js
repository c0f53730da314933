// EventTarget, and event handler attributes: https://dom.spec.whatwg.org/#interface-eventtarget
"use strict";

const { reportUncaught } = require("../../builtin/loop");
const webidl = require("../webidl");
const { Event, isEvent, stateOf } = require("./event.js");

/**
 * @typedef {object} Listener
 * @property {any} callback
 * @property {boolean} capture
 * @property {boolean} [once]
 * @property {boolean} [passive]
 * @property {boolean} [unstoppable]
 * @property {boolean} [removed]
 * @property {any} [handler] the value of the event handler attribute that this listener stands for
 * @property {() => void} [leaveSignal]
 */

/** An option of addEventListener: the listener runs even after stopImmediatePropagation. */
const resistStopPropagation = Symbol("resistStopPropagation");

/** What Node's `events` module sets. */
const hooks = {
  defaultMaxListeners: 10,
  /** @type {((target: object, type: string, count: number, limit: number) => void) | undefined} */
  warn: undefined,
};

/** The listeners of one target. */
class Listeners {
  /**
   * A list is only appended to or replaced, so a dispatch needs no copy of it.
   * @type {Map<string, Listener[]>}
   */
  byType = new Map();
  /** @type {number | undefined} */
  limit;
  warned = false;
  /** @type {((type: string, count: number) => void) | undefined} */
  watcher;

  /** @param {object} target */
  constructor(target) {
    this.target = target;
  }

  /**
   * @param {string} type
   * @param {unknown} callback
   * @param {boolean} capture
   */
  find(type, callback, capture) {
    return this.byType.get(type)?.find((listener) => listener.callback === callback && listener.capture === capture);
  }

  /**
   * @param {string} type
   * @param {Listener} listener
   */
  add(type, listener) {
    let list = this.byType.get(type);
    if (!list) this.byType.set(type, (list = []));
    const count = list.push(listener);
    const limit = this.limit ?? hooks.defaultMaxListeners;
    if (limit > 0 && count > limit && !this.warned) {
      this.warned = true;
      hooks.warn?.(this.target, type, count, limit);
    }
    this.watcher?.(type, count);
  }

  /**
   * @param {string} type
   * @param {Listener | undefined} listener
   */
  remove(type, listener) {
    if (!listener || listener.removed) return;
    listener.removed = true;
    listener.leaveSignal?.();
    const rest = /** @type {Listener[]} */ (this.byType.get(type)).filter((other) => other !== listener);
    if (rest.length > 0) this.byType.set(type, rest);
    else this.byType.delete(type);
    this.watcher?.(type, rest.length);
  }

  /**
   * https://dom.spec.whatwg.org/#concept-event-dispatch
   * @param {Event} event
   * @param {boolean} trusted
   */
  dispatch(event, trusted) {
    const state = stateOf(event);
    state.trusted = trusted;
    state.target = this.target;
    state.dispatching = true;
    this.#invoke(event, state, true);
    this.#invoke(event, state, false);
    state.dispatching = state.stopped = state.stoppedImmediately = false;
    return !state.canceled;
  }

  /**
   * @param {Event} event
   * @param {import("./event.js").EventState} state
   * @param {boolean} capturing
   */
  #invoke(event, state, capturing) {
    const list = this.byType.get(state.type);
    if (!list) return;
    const stoppedEarlier = state.stopped;
    for (let i = 0, count = list.length; i < count; i++) {
      const listener = list[i];
      if (listener.removed || listener.capture !== capturing) continue;
      if ((stoppedEarlier || state.stoppedImmediately) && !listener.unstoppable) continue;
      if (listener.once) this.remove(state.type, listener);
      state.inPassiveListener = listener.passive === true;
      try {
        const { callback } = listener;
        if (typeof callback === "function") Reflect.apply(callback, this.target, [event]);
        else callback.handleEvent(event);
      } catch (error) {
        reportUncaught(error);
      }
      state.inPassiveListener = false;
    }
  }
}

/** @type {Listeners | undefined} */
let globalListeners;
/** @type {(value: any) => boolean} */
let isEventTarget;
/** @type {(target: any) => Listeners} */
let listenersOf;

/** @param {unknown} value */
const toListener = (value) => (value === null || value === undefined ? null : webidl.object(value, "The listener"));

/** @param {any} options */
const captureOf = (options) => !!(webidl.isObject(options) ? options.capture : options);

class EventTarget {
  /** @type {Listeners | undefined} */
  #listeners;

  /**
   * @param {any} type
   * @param {any} callback
   * @param {any} options
   */
  addEventListener(type, callback, options = undefined) {
    const listeners = listenersOf(this);
    webidl.requireArguments(arguments.length, 2, "EventTarget.addEventListener");
    type = `${type}`;
    /** @type {Listener} */
    const listener = { callback: toListener(callback), capture: captureOf(options) };
    let signal;
    if (webidl.isObject(options)) {
      listener.once = !!options.once;
      listener.passive = !!options.passive;
      signal = options.signal;
      listener.unstoppable = !!options[resistStopPropagation];
    }
    const abort = signal === undefined ? undefined : require("./abort.js");
    if (abort && abort.isAborted(abort.toAbortSignal(signal, "The signal option"))) return;
    if (listener.callback === null || listeners.find(type, callback, listener.capture)) return;
    listeners.add(type, listener);
    if (abort) listener.leaveSignal = abort.addAbortAlgorithm(signal, () => listeners.remove(type, listener));
  }

  /**
   * @param {any} type
   * @param {any} callback
   * @param {any} options
   */
  removeEventListener(type, callback, options = undefined) {
    const listeners = listenersOf(this);
    webidl.requireArguments(arguments.length, 2, "EventTarget.removeEventListener");
    type = `${type}`;
    listeners.remove(type, listeners.find(type, toListener(callback), captureOf(options)));
  }

  /** @param {Event} event */
  dispatchEvent(event) {
    const listeners = listenersOf(this);
    webidl.requireArguments(arguments.length, 1, "EventTarget.dispatchEvent");
    if (!isEvent(event)) throw webidl.typeError('The "event" argument must be an instance of Event');
    if (stateOf(event).dispatching) throw webidl.domException("The event is already being dispatched", "InvalidStateError");
    return listeners.dispatch(event, false);
  }

  static {
    isEventTarget = (value) => webidl.isObject(value) && (#listeners in value || value === globalListeners?.target);
    listenersOf = (target) => {
      if (webidl.isObject(target) && #listeners in target) return (target.#listeners ??= new Listeners(target));
      if (globalListeners && target === globalListeners.target) return globalListeners;
      throw webidl.invalidThis("EventTarget");
    };
  }
}
webidl.defineInterface(EventTarget);

/**
 * Lets the global object, which no constructor makes, be an event target.
 * @param {object} global
 */
function adoptGlobal(global) {
  globalListeners ??= new Listeners(global);
}

/**
 * Dispatches a trusted event: https://dom.spec.whatwg.org/#concept-event-fire
 * @param {object} target
 * @param {Event | string} event or the type of a plain one
 * @returns {boolean} false if a listener canceled it
 */
function fire(target, event) {
  const listeners = listenersOf(target);
  if (typeof event !== "string") return listeners.dispatch(event, true);
  return !listeners.byType.has(event) || listeners.dispatch(new Event(event), true);
}

/**
 * @param {object} target
 * @param {string} type
 * @returns {any}
 */
function getEventHandler(target, type) {
  return handlerListener(listenersOf(target), type)?.handler ?? null;
}

/**
 * @param {Listeners} listeners
 * @param {string} type
 */
const handlerListener = (listeners, type) => listeners.byType.get(type)?.find((listener) => listener.handler !== undefined);

/**
 * @param {Function} handler
 * @param {Event} event
 */
function processEvent(handler, event) {
  if (Reflect.apply(handler, event.currentTarget, [event]) === false) event.preventDefault();
}

/**
 * https://html.spec.whatwg.org/multipage/webappapis.html#event-handler-idl-attributes
 * @param {object} target
 * @param {string} type
 * @param {unknown} handler
 * @param {(handler: Function, event: any) => void} process calls the handler
 */
function setEventHandler(target, type, handler, process = processEvent) {
  const listeners = listenersOf(target);
  const active = handlerListener(listeners, type);
  if (!webidl.isObject(handler)) {
    listeners.remove(type, active);
  } else if (active) {
    active.handler = handler;
  } else {
    /** @type {Listener} */
    const listener = {
      handler,
      capture: false,
      callback: (/** @type {Event} */ event) => typeof listener.handler === "function" && process(listener.handler, event),
    };
    listeners.add(type, listener);
  }
}

/**
 * Gives a class an attribute such as `onload` for each type of event.
 * @param {Function} Class
 * @param {string[]} types
 */
function defineEventHandlers(Class, types) {
  /** @param {object} target */
  function checked(target) {
    if (!(target instanceof Class)) throw webidl.invalidThis(Class.name);
    return target;
  }
  for (const type of types) {
    const attribute = {
      /** @returns {unknown} */
      get [`on${type}`]() {
        return getEventHandler(checked(this), type);
      },
      set [`on${type}`](/** @type {unknown} */ handler) {
        setEventHandler(checked(this), type, handler);
      },
    };
    Object.defineProperties(Class.prototype, Object.getOwnPropertyDescriptors(attribute));
  }
}

/**
 * @param {object} target
 * @param {string} type
 */
const getEventListeners = (target, type) =>
  (listenersOf(target).byType.get(type) ?? []).map(({ handler, callback }) => handler ?? callback);

/** @param {object} target */
const getMaxListeners = (target) => listenersOf(target).limit ?? hooks.defaultMaxListeners;

/**
 * @param {object} target
 * @param {number} limit
 */
function setMaxListeners(target, limit) {
  const listeners = listenersOf(target);
  listeners.limit = limit;
  listeners.warned = false;
}

/**
 * Tells the target's own class whenever a listener comes or goes.
 * @param {object} target
 * @param {(type: string, count: number) => void} watcher
 */
function watchListeners(target, watcher) {
  listenersOf(target).watcher = watcher;
}

exports.EventTarget = EventTarget;
exports.isEventTarget = isEventTarget;
exports.adoptGlobal = adoptGlobal;
exports.fire = fire;
exports.getEventHandler = getEventHandler;
exports.setEventHandler = setEventHandler;
exports.defineEventHandlers = defineEventHandlers;
exports.getEventListeners = getEventListeners;
exports.getMaxListeners = getMaxListeners;
exports.setMaxListeners = setMaxListeners;
exports.watchListeners = watchListeners;
exports.resistStopPropagation = resistStopPropagation;
exports.hooks = hooks;
