// How a program ends: uncaught errors, unhandled rejections, "beforeExit" and "exit".
"use strict";

const loop = require("../../builtin/loop");

const errors = () => require("../errors");
/** @returns {any} */
const currentProcess = () => require("./index.js");

const state = {
  /** @type {number | undefined} */
  exitCode: undefined,
  /** @type {string | undefined} The main module, while it waits on a top-level await. */
  unsettledEntry: undefined,
  /** @type {Function | null} */
  capture: null,
  /** Set while a listener for uncaught errors runs, and for good if one throws. */
  isHandling: false,
};

/** Node's exit statuses: https://nodejs.org/api/process.html#exit-codes */
const HANDLER_FAILED = 7;
const UNSETTLED_AWAIT = 13;

/** @type {WeakMap<Promise<unknown>, number>} The number of each rejection that was reported. */
const reported = new WeakMap();
let rejections = 0;

/** @param {any} code */
function setExitCode(code) {
  if (typeof code === "string" && code !== "" && !Number.isNaN(Number(code))) code = Number(code);
  if (code !== undefined && code !== null && !Number.isSafeInteger(code)) errors().validateInteger(code, "code");
  state.exitCode = code ?? undefined;
}

/** @type {(error: unknown, origin?: string) => boolean} */
function offer(error, origin = "uncaughtException") {
  if (state.isHandling) return false;
  const process = currentProcess();
  state.isHandling = true;
  process.emit("uncaughtExceptionMonitor", error, origin);
  const { capture } = state;
  capture?.(error);
  const handled = capture !== null || process.emit("uncaughtException", error, origin);
  state.isHandling = false;
  return handled;
}

/** @type {(promise: Promise<unknown>, reason: any) => boolean} */
function unhandledRejection(promise, reason) {
  reported.set(promise, ++rejections);
  if (currentProcess().emit("unhandledRejection", reason, promise)) return true;
  const isError = typeof reason === "object" && reason !== null && Object.hasOwn(reason, "stack");
  return offer(isError ? reason : rejectionError(reason), "unhandledRejection");
}

/** @param {unknown} reason */
function rejectionError(reason) {
  const text = Object(reason) === reason ? require("../util").inspect(reason) : String(reason);
  const error = new Error(
    "This error originated either by throwing inside of an async function without a catch block, or by rejecting a " +
      `promise which was not handled with .catch(). The promise rejected with the reason "${text}".`,
  );
  return Object.assign(error, { code: "ERR_UNHANDLED_REJECTION", name: "UnhandledPromiseRejection" });
}

/** @param {Promise<unknown>} promise */
function rejectionHandled(promise) {
  const id = reported.get(promise);
  if (id === undefined || currentProcess().emit("rejectionHandled", promise)) return;
  currentProcess().emitWarning(`Promise rejection was handled asynchronously (rejection id: ${id})`, "PromiseRejectionHandledWarning");
}

function announceExit() {
  const process = currentProcess();
  if (process._exiting) return;
  process._exiting = true;
  process.emit("exit", state.exitCode ?? 0);
}

/** @param {boolean} failed */
function finish(failed) {
  if (state.isHandling) return HANDLER_FAILED;
  if (failed) {
    state.exitCode = 1;
  } else if (state.unsettledEntry !== undefined && state.exitCode === undefined) {
    state.exitCode = UNSETTLED_AWAIT;
    loop.write(2, `Warning: Detected unsettled top-level await in ${state.unsettledEntry}\n`);
  }
  try {
    announceExit();
  } catch (error) {
    if (!offer(error)) throw error;
  }
  return state.exitCode ?? 0;
}

/** @param {unknown} [code] */
function exit(code) {
  if (code !== undefined) setExitCode(code);
  announceExit();
  currentProcess().reallyExit(state.exitCode ?? 0);
}

/** @param {Function | null} fn */
function setUncaughtExceptionCaptureCallback(fn) {
  if (fn !== null && typeof fn !== "function") throw errors().ERR_INVALID_ARG_TYPE("fn", ["Function", "null"], fn);
  if (fn !== null && state.capture !== null) {
    const message = "`process.setupUncaughtExceptionCapture()` was called while a capture callback was already active";
    throw errors().codedError(Error, "ERR_UNCAUGHT_EXCEPTION_CAPTURE_ALREADY_SET", message);
  }
  state.capture = fn;
}

function install() {
  loop.setHooks({
    uncaught: offer,
    unhandledRejection,
    rejectionHandled,
    idle: () => currentProcess().emit("beforeExit", state.exitCode ?? 0),
    finish,
  });
}

exports.exit = exit;
exports.install = install;
exports.setExitCode = setExitCode;
exports.setUncaughtExceptionCaptureCallback = setUncaughtExceptionCaptureCallback;
exports.state = state;
