// Event and CustomEvent: https://dom.spec.whatwg.org/#interface-event
"use strict";

const { now } = require("../../builtin/loop");
const webidl = require("../webidl");

/**
 * What dispatching reads and writes of an event.
 * @typedef {object} EventState
 * @property {string} type
 * @property {boolean} bubbles
 * @property {boolean} cancelable
 * @property {boolean} composed
 * @property {number} timeStamp
 * @property {object | null} target
 * @property {boolean} trusted
 * @property {boolean} dispatching
 * @property {boolean} canceled
 * @property {boolean} inPassiveListener
 * @property {boolean} stopped
 * @property {boolean} stoppedImmediately
 */

const flag = { type: webidl.boolean, default: false };

/** The members of EventInit, for the dictionaries that inherit it. */
const EventInit = { bubbles: flag, cancelable: flag, composed: flag };
const toEventInit = webidl.dictionary("EventInit", EventInit);
const defaultInit = toEventInit(undefined);

/** @type {(value: any) => boolean} */
let isEvent;
/** @type {(event: any) => EventState} */
let stateOf;

/** isTrusted is unforgeable, so each event has it as a property of its own. */
const isTrustedProperty = {
  ...Object.getOwnPropertyDescriptor(
    {
      get isTrusted() {
        return stateOf(this).trusted;
      },
    },
    "isTrusted",
  ),
  configurable: false,
};

/** @param {EventState} state */
function cancel(state) {
  if (state.cancelable && !state.inPassiveListener) state.canceled = true;
}

class Event {
  /** @type {EventState} */
  #state;

  /**
   * @param {any} type
   * @param {any} init
   */
  constructor(type, init = undefined) {
    webidl.requireArguments(arguments.length, 1, "Event");
    type = `${type}`;
    const { bubbles, cancelable, composed } = init === undefined ? defaultInit : toEventInit(init);
    this.#state = {
      type,
      bubbles,
      cancelable,
      composed,
      timeStamp: now(),
      target: null,
      trusted: false,
      dispatching: false,
      canceled: false,
      inPassiveListener: false,
      stopped: false,
      stoppedImmediately: false,
    };
    Object.defineProperty(this, "isTrusted", isTrustedProperty);
  }

  get type() {
    return stateOf(this).type;
  }

  /** @returns {any} */
  get target() {
    return stateOf(this).target;
  }

  get srcElement() {
    return stateOf(this).target;
  }

  /** @returns {any} */
  get currentTarget() {
    const state = stateOf(this);
    return state.dispatching ? state.target : null;
  }

  composedPath() {
    const state = stateOf(this);
    return state.dispatching ? [state.target] : [];
  }

  // Without a tree, an event is only ever at its target.
  get eventPhase() {
    return stateOf(this).dispatching ? 2 : 0;
  }

  stopPropagation() {
    stateOf(this).stopped = true;
  }

  get cancelBubble() {
    return stateOf(this).stopped;
  }

  set cancelBubble(value) {
    stateOf(this).stopped ||= !!value;
  }

  stopImmediatePropagation() {
    const state = stateOf(this);
    state.stopped = state.stoppedImmediately = true;
  }

  get bubbles() {
    return stateOf(this).bubbles;
  }

  get cancelable() {
    return stateOf(this).cancelable;
  }

  get returnValue() {
    return !stateOf(this).canceled;
  }

  set returnValue(value) {
    const state = stateOf(this);
    if (!value) cancel(state);
  }

  preventDefault() {
    cancel(stateOf(this));
  }

  get defaultPrevented() {
    return stateOf(this).canceled;
  }

  get composed() {
    return stateOf(this).composed;
  }

  get timeStamp() {
    return stateOf(this).timeStamp;
  }

  /** @param {any} type */
  initEvent(type, bubbles = false, cancelable = false) {
    webidl.requireArguments(arguments.length, 1, "Event.initEvent");
    initialize(this, `${type}`, bubbles, cancelable);
  }

  static {
    isEvent = (value) => webidl.isObject(value) && #state in value;
    stateOf = (event) => {
      if (typeof event !== "object" || event === null || !(#state in event)) throw webidl.invalidThis("Event");
      return event.#state;
    };
  }
}

const shownAttributes = ["type", "defaultPrevented", "cancelable", "timeStamp"];
webidl.defineInterface(Event, { constants: { NONE: 0, CAPTURING_PHASE: 1, AT_TARGET: 2, BUBBLING_PHASE: 3 }, inspect: shownAttributes });

/**
 * https://dom.spec.whatwg.org/#concept-event-initialize
 * @param {Event} event
 * @param {string} type
 * @param {unknown} bubbles
 * @param {unknown} cancelable
 * @returns {boolean} false if the event is being dispatched, and so is left as it was
 */
function initialize(event, type, bubbles, cancelable) {
  const state = stateOf(event);
  if (state.dispatching) return false;
  Object.assign(state, { type, bubbles: !!bubbles, cancelable: !!cancelable, target: null });
  state.stopped = state.stoppedImmediately = state.canceled = state.trusted = false;
  return true;
}

const toCustomEventInit = webidl.dictionary("CustomEventInit", EventInit, { detail: { type: webidl.any, default: null } });

class CustomEvent extends Event {
  #detail;

  /**
   * @param {any} type
   * @param {any} init
   */
  constructor(type, init = undefined) {
    webidl.requireArguments(arguments.length, 1, "CustomEvent");
    super(`${type}`, (init = toCustomEventInit(init)));
    this.#detail = init.detail;
  }

  get detail() {
    return this.#detail;
  }

  /** @param {any} type */
  initCustomEvent(type, bubbles = false, cancelable = false, detail = null) {
    if (!(#detail in this)) throw webidl.invalidThis("CustomEvent");
    webidl.requireArguments(arguments.length, 1, "CustomEvent.initCustomEvent");
    if (initialize(this, `${type}`, bubbles, cancelable)) this.#detail = detail;
  }
}
webidl.defineInterface(CustomEvent);

exports.Event = Event;
exports.CustomEvent = CustomEvent;
exports.EventInit = EventInit;
exports.isEvent = isEvent;
exports.stateOf = stateOf;
exports.initialize = initialize;
