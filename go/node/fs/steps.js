// Each function of fs is written once. It checks its arguments and returns a plan, which is a step or
// a generator of steps, and one of three drivers runs that: at once, to a callback or to a promise.
"use strict";

const { nextTick } = require("../../builtin/loop");
const { AbortError, codedError, fileError } = require("../errors");
const { requests } = require("../process/resources.js");
/** @type {any} */
const native = require("./native");

/** @typedef {import("./native").Operations} Operations */
/** @typedef {Step | Generator<any, any, any>} Plan */

/** One operation, or a result that needs none. */
class Step {
  /**
   * @param {string | undefined} operation
   * @param {any[]} args
   * @param {(failure: any) => Error} blame
   * @param {(result: any) => any} [finish]
   */
  constructor(operation, args, blame, finish) {
    this.operation = operation;
    this.args = args;
    this.blame = blame;
    this.finish = finish;
  }

  /** @returns {Generator<Step, any, any>} */
  *[Symbol.iterator]() {
    return yield this;
  }
}

/**
 * @template {keyof Operations} Name
 * @param {Name} operation
 * @param {Parameters<Operations[Name]>} args
 * @param {(failure: any) => Error} blame
 * @param {(result: ReturnType<Operations[Name]>) => any} [finish]
 */
const step = (operation, args, blame, finish) => new Step(operation, args, blame, finish);

/** A step that is done in JavaScript. @param {() => any} finish */
const done = (finish) => new Step(undefined, [], (failure) => failure, finish);

/**
 * Returns how a failure is put in Node's words.
 * @param {string} syscall @param {string} [path] @param {string} [dest]
 * @returns {(failure: any) => Error}
 */
const during = (syscall, path, dest) => (failure) => {
  if (failure.code === "ERR_FS_FILE_TOO_LARGE") return codedError(RangeError, failure.code, failure.message);
  return failure.code === undefined ? failure : fileError(failure, syscall, path, dest);
};

/** @param {Step} step */
function runStep({ operation, args, blame, finish }) {
  let result;
  try {
    if (operation) result = native[`${operation}Sync`](...args);
  } catch (failure) {
    throw blame(failure);
  }
  return finish ? finish(result) : result;
}

/** A generator may also yield a user's value, which is awaited unless the plan runs at once. @param {Plan} plan */
function runNow(plan) {
  if (plan instanceof Step) return runStep(plan);
  let state = plan.next();
  while (!state.done) {
    let result;
    try {
      result = state.value instanceof Step ? runStep(state.value) : state.value;
    } catch (error) {
      state = plan.throw(error);
      continue;
    }
    state = plan.next(result);
  }
  return state.value;
}

/** @typedef {(failed: boolean, outcome: any) => void} Settle */

/** @param {Step} step @param {Settle} settle */
function startStep({ operation, args, blame, finish }, settle) {
  /** @param {any} [failure] @param {any} [result] */
  const end = (failure, result) => {
    requests.delete(end);
    if (failure) return settle(true, blame(failure));
    try {
      if (finish) result = finish(result);
    } catch (error) {
      return settle(true, error);
    }
    settle(false, result);
  };
  if (!operation) return nextTick(end);
  native[operation](...args, end);
  requests.set(end, "FSReqCallback");
}

/** @param {Plan} plan @param {Settle} settle Never called before this returns. */
function start(plan, settle) {
  if (plan instanceof Step) return startStep(plan, settle);
  let starting = true;
  /** @type {Settle} */
  const end = (failed, outcome) => (starting ? nextTick(() => settle(failed, outcome)) : settle(failed, outcome));
  /** @type {Settle} */
  const resume = (failed, outcome) => {
    let state;
    try {
      state = failed ? plan.throw(outcome) : plan.next(outcome);
    } catch (error) {
      return end(true, error);
    }
    if (state.done) end(false, state.value);
    else if (state.value instanceof Step) startStep(state.value, resume);
    else {
      // A tick, so that what the callback throws is not taken for a rejection.
      Promise.resolve(state.value).then(
        (value) => nextTick(() => resume(false, value)),
        (error) => nextTick(() => resume(true, error)),
      );
    }
  };
  resume(false, undefined);
  starting = false;
}

/** @param {Plan} plan @param {(error: any, result?: any) => void} callback */
const runThen = (plan, callback) =>
  start(plan, (failed, outcome) => (failed ? callback(outcome) : outcome === undefined ? callback(null) : callback(null, outcome)));

/** @param {() => Plan} makePlan @returns {Promise<any>} */
const promiseOf = (makePlan) =>
  new Promise((resolve, reject) => start(makePlan(), (failed, outcome) => (failed ? reject : resolve)(outcome)));

/** @param {any} signal */
function throwIfAborted(signal) {
  if (signal?.aborted) throw new AbortError(undefined, { cause: signal.reason });
}

/** @param {Plan} plan @param {any} signal @returns {Generator<any, any, any>} */
function* watched(plan, signal) {
  throwIfAborted(signal);
  const result = yield* plan;
  throwIfAborted(signal);
  return result;
}

/** @param {Plan} plan @param {any} signal @returns {Plan} */
const abortable = (plan, signal) => (signal ? watched(plan, signal) : plan);

exports.step = step;
exports.done = done;
exports.during = during;
exports.runNow = runNow;
exports.runThen = runThen;
exports.promiseOf = promiseOf;
exports.abortable = abortable;
exports.throwIfAborted = throwIfAborted;
