// AbortController and AbortSignal: https://dom.spec.whatwg.org/#aborting-ongoing-activities
"use strict";

const { setTimer } = require("../../builtin/loop");
const webidl = require("../webidl");
const { EventTarget, defineEventHandlers, fire, setMaxListeners, watchListeners } = require("./event_target.js");
const { isWebGlobal } = require("./native");

/** Orders the making and the aborting of signals. */
let clock = 0;

/**
 * A source knows its dependent signals only while something waits for them. The others ask their sources when they are read, so a
 * source that lives long keeps nothing alive.
 */
class SignalState {
  createdAt = ++clock;
  abortedAt = 0;
  /** @type {any} */
  reason;
  /** @type {Set<() => void> | undefined} */
  algorithms;
  hasListeners = false;
  /** @type {SignalState[] | undefined} */
  sources;
  /** @type {Set<SignalState> | undefined} */
  dependents;
  /**
   * The timer of AbortSignal.timeout, if the loop is to wait for it while it has a listener.
   * @type {import("../../builtin/loop").Pending | undefined}
   */
  timer;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
  }

  get aborted() {
    if (this.abortedAt === 0 && this.sources) {
      for (const { abortedAt, reason } of this.sources) {
        if (abortedAt === 0 || (this.abortedAt !== 0 && this.abortedAt < abortedAt)) continue;
        this.abortedAt = abortedAt;
        this.reason = reason;
      }
    }
    return this.abortedAt !== 0;
  }

  trackListeners() {
    watchListeners(this.signal, (type, count) => {
      if (type !== "abort") return;
      this.hasListeners = count > 0;
      this.updateSubscriptions();
      this.#updateTimer();
    });
  }

  #updateTimer() {
    this.timer?.setRef(this.hasListeners || !!this.dependents?.values().some((dependent) => dependent.hasListeners));
  }

  updateSubscriptions() {
    if (!this.sources) return;
    const awaited = !this.aborted && (this.hasListeners || !!this.algorithms?.size);
    for (const source of this.sources) {
      if (awaited) (source.dependents ??= new Set()).add(this);
      else source.dependents?.delete(this);
      source.#updateTimer();
    }
  }

  /**
   * https://dom.spec.whatwg.org/#abortsignal-signal-abort
   * @param {unknown} reason
   */
  abort(reason) {
    if (this.aborted) return;
    const dependents = [...(this.dependents ?? [])].sort((a, b) => a.createdAt - b.createdAt);
    this.reason = reason === undefined ? webidl.domException("This operation was aborted", "AbortError") : reason;
    this.abortedAt = ++clock;
    for (const dependent of dependents) dependent.updateSubscriptions();
    for (const state of [this, ...dependents]) {
      for (const algorithm of state.algorithms ?? []) algorithm();
      state.algorithms = undefined;
      fire(state.signal, "abort");
    }
  }
}

/** @type {(value: any) => value is AbortSignal} */
let isAbortSignal;
/** @type {(signal: any) => SignalState} */
let stateOf;

const toDelay = webidl.integer("unsigned long long", "EnforceRange");

class AbortSignal extends EventTarget {
  #state;

  /** @param {unknown} key */
  constructor(key = undefined) {
    webidl.requireInternal(key);
    super();
    this.#state = new SignalState(this);
    // One signal often serves many operations, so Node does not take its listeners for a leak.
    setMaxListeners(this, 0);
  }

  /** @param {unknown} reason */
  static abort(reason = undefined) {
    const signal = createSignal();
    signal.#state.abort(reason);
    return signal;
  }

  /** @param {any} milliseconds */
  static timeout(milliseconds) {
    webidl.requireArguments(arguments.length, 1, "AbortSignal.timeout");
    const signal = createSignal();
    const expire = () => signal.#state.abort(webidl.domException("The operation was aborted due to timeout", "TimeoutError"));
    const timer = setTimer(toDelay(milliseconds, "The delay"), expire);
    // A deadline is no reason to go on running. On the web a listener is; in Node nothing is.
    timer.setRef(false);
    if (isWebGlobal()) {
      signal.#state.timer = timer;
      signal.#state.trackListeners();
    }
    return signal;
  }

  /** @param {Iterable<AbortSignal>} signals */
  static any(signals) {
    webidl.requireArguments(arguments.length, 1, "AbortSignal.any");
    return createDependentSignal(webidl.sequence(toAbortSignal)(signals, "the signals"));
  }

  get aborted() {
    return stateOf(this).aborted;
  }

  get reason() {
    const state = stateOf(this);
    return state.aborted ? state.reason : undefined;
  }

  throwIfAborted() {
    const state = stateOf(this);
    if (state.aborted) throw state.reason;
  }

  static {
    isAbortSignal = /** @returns {value is AbortSignal} */ (value) => webidl.isObject(value) && #state in value;
    stateOf = (signal) => {
      if (typeof signal !== "object" || signal === null || !(#state in signal)) throw webidl.invalidThis("AbortSignal");
      return signal.#state;
    };
  }
}
defineEventHandlers(AbortSignal, ["abort"]);
webidl.defineInterface(AbortSignal, { inspect: ["aborted"] });

const toAbortSignal = webidl.instance("AbortSignal", isAbortSignal);

/** @returns {AbortSignal} */
const createSignal = () => new AbortSignal(webidl.internal);

/**
 * https://dom.spec.whatwg.org/#create-a-dependent-abort-signal
 * @param {AbortSignal[]} signals
 */
function createDependentSignal(signals) {
  const signal = createSignal();
  const state = stateOf(signal);
  const given = signals.map(stateOf);
  const aborted = given.find((source) => source.aborted);
  if (aborted) {
    state.abort(aborted.reason);
    return signal;
  }
  state.sources = [...new Set(given.flatMap((source) => source.sources ?? source))];
  state.trackListeners();
  return signal;
}

/**
 * @param {AbortSignal} signal
 * @param {unknown} [reason]
 */
function signalAbort(signal, reason) {
  stateOf(signal).abort(reason);
}

/** @param {AbortSignal} signal */
const isAborted = (signal) => stateOf(signal).aborted;

/**
 * The algorithm runs before the listeners. It never runs if the signal is aborted already.
 * @param {AbortSignal} signal
 * @param {() => void} algorithm
 * @returns {() => void} what removes it
 */
function addAbortAlgorithm(signal, algorithm) {
  const state = stateOf(signal);
  if (!state.aborted) (state.algorithms ??= new Set()).add(algorithm);
  state.updateSubscriptions();
  return () => {
    state.algorithms?.delete(algorithm);
    state.updateSubscriptions();
  };
}

class AbortController {
  /** @type {AbortSignal | undefined} */
  #signal;

  get signal() {
    return (this.#signal ??= createSignal());
  }

  /** @param {unknown} reason */
  abort(reason = undefined) {
    signalAbort((this.#signal ??= createSignal()), reason);
  }
}
webidl.defineInterface(AbortController, { inspect: ["signal"] });

exports.AbortController = AbortController;
exports.AbortSignal = AbortSignal;
exports.isAbortSignal = isAbortSignal;
exports.toAbortSignal = toAbortSignal;
exports.isAborted = isAborted;
exports.createSignal = createSignal;
exports.createDependentSignal = createDependentSignal;
exports.signalAbort = signalAbort;
exports.addAbortAlgorithm = addAbortAlgorithm;
