// The global object as an event target: https://html.spec.whatwg.org/multipage/webappapis.html#runtime-script-errors
// An error or a rejection ends the run unless a listener cancels its event.
"use strict";

const loop = require("../../builtin/loop");
const { ErrorEvent } = require("../dom/error_event.js");
const { Event, EventInit } = require("../dom/event.js");
const { EventTarget, adoptGlobal, fire, getEventHandler, setEventHandler } = require("../dom/event_target.js");
const webidl = require("../webidl");
const { positionOf } = require("./native");

const toRejectionEventInit = webidl.dictionary("PromiseRejectionEventInit", EventInit, {
  promise: { type: webidl.object, required: true },
  reason: webidl.any,
});

class PromiseRejectionEvent extends Event {
  /** @type {{ promise: object, reason: any }} */
  #init;

  /**
   * @param {any} type
   * @param {any} init
   */
  constructor(type, init) {
    webidl.requireArguments(arguments.length, 2, "PromiseRejectionEvent");
    super(`${type}`, (init = toRejectionEventInit(init)));
    this.#init = init;
  }

  get promise() {
    return this.#init.promise;
  }

  get reason() {
    return this.#init.reason;
  }
}
webidl.defineInterface(PromiseRejectionEvent, { inspect: ["type", "promise", "reason"] });

/**
 * Describes a thrown value without calling the getters of a plain object.
 * @param {any} thrown
 */
function describe(thrown) {
  if (webidl.isObject(thrown) && !Error.isError(thrown)) return "Uncaught exception";
  try {
    return `Uncaught ${webidl.isObject(thrown) ? Error.prototype.toString.call(thrown) : String(thrown)}`;
  } catch {
    return "Uncaught exception";
  }
}

/** The reasons of the rejections that have been reported. */
const reported = new WeakMap();
let reporting = false;

const global = globalThis;
adoptGlobal(global);
loop.setHooks({
  uncaught(error) {
    if (reporting) return false;
    reporting = true;
    try {
      return !fire(global, new ErrorEvent("error", { cancelable: true, message: describe(error), error, ...positionOf(error) }));
    } finally {
      reporting = false;
    }
  },
  unhandledRejection(promise, reason) {
    reported.set(promise, reason);
    return !fire(global, new PromiseRejectionEvent("unhandledrejection", { cancelable: true, promise, reason }));
  },
  rejectionHandled(promise) {
    if (!reported.has(promise)) return;
    const reason = reported.get(promise);
    reported.delete(promise);
    fire(global, new PromiseRejectionEvent("rejectionhandled", { promise, reason }));
  },
});

/**
 * Makes a function of the global object from a method of EventTarget.
 * @param {Function} method
 */
function globalOperation(method) {
  const { [method.name]: operation } = {
    /** @param {unknown[]} args */
    [method.name](...args) {
      return Reflect.apply(method, this ?? global, args);
    },
  };
  return Object.defineProperty(operation, "length", { value: method.length });
}

/** @param {unknown} error */
function reportError(error) {
  webidl.requireArguments(arguments.length, 1, "reportError");
  loop.reportUncaught(error);
}

/**
 * onerror has arguments and a result of its own: https://html.spec.whatwg.org/#the-event-handler-processing-algorithm
 * @param {Function} handler
 * @param {Event} event
 */
function processError(handler, event) {
  const special = event instanceof ErrorEvent;
  const args = special ? [event.message, event.filename, event.lineno, event.colno, event.error] : [event];
  if (Reflect.apply(handler, global, args) === special) event.preventDefault();
}

/** @param {unknown} receiver */
function checked(receiver) {
  if ((receiver ?? global) !== global) throw webidl.invalidThis("the global object");
  return global;
}

exports.PromiseRejectionEvent = PromiseRejectionEvent;
exports.addEventListener = globalOperation(EventTarget.prototype.addEventListener);
exports.removeEventListener = globalOperation(EventTarget.prototype.removeEventListener);
exports.dispatchEvent = globalOperation(EventTarget.prototype.dispatchEvent);
exports.reportError = reportError;

/** @type {(receiver: unknown, type: string) => unknown} */
exports.getHandler = (receiver, type) => getEventHandler(checked(receiver), type);
/** @type {(receiver: unknown, type: string, handler: unknown) => void} */
exports.setHandler = (receiver, type, handler) =>
  setEventHandler(checked(receiver), type, handler, type === "error" ? processError : undefined);
