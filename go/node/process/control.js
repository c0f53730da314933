// The methods of process that programs seldom call.
"use strict";

const loop = require("../../builtin/loop");
const { absentFunction } = require("../absent/stubs.js");
const errors = require("../errors");
const process = require("./index.js");
const native = require("./native");
const { counts, handles, requests } = require("./resources.js");

/** @param {string} directory */
function chdir(directory) {
  errors.validateString(directory, "directory");
  try {
    native.chdir(directory);
  } catch (error) {
    throw errors.fileError(error, "chdir", native.cwd(), directory);
  }
}

/** The signals that do nothing to a process without a handler. */
const harmless = ["SIGCHLD", "SIGCONT", "SIGPIPE", "SIGURG", "SIGWINCH", "SIGSTOP", "SIGTSTP", "SIGTTIN", "SIGTTOU"];

/** A shell's status for a process that a signal has ended is this plus the signal's number. */
const SIGNALLED = 128;

/**
 * A script can signal only itself, and no real signal is sent.
 * @param {any} pid
 * @param {string | number} [signal]
 */
function kill(pid, signal) {
  if (Number(pid) !== (pid | 0) || pid === null) throw errors.ERR_INVALID_ARG_TYPE("pid", "number", pid);
  /** @type {Record<string, number>} */
  const signals = require("../os/constants.js").signals;
  const number = Number.isInteger(signal) ? Number(signal) : signals[signal || "SIGTERM"];
  if (number === undefined) throw errors.codedError(TypeError, "ERR_UNKNOWN_SIGNAL", `Unknown signal: ${signal}`);
  const failure = process._kill(pid, number);
  if (failure) throw errors.errnoError(failure === -signalErrors.EPERM ? "EPERM" : "EINVAL", "kill");
  return true;
}

const signalErrors = { EPERM: 1, EINVAL: 22 };

/** @type {(pid: number | string, number: number) => number} Returns 0 or a negated errno. Tools replace it to watch signals. */
function _kill(pid, number) {
  /** @type {Record<string, number>} */
  const signals = require("../os/constants.js").signals;
  const name = Object.keys(signals).find((name) => signals[name] === number);
  if (number !== 0 && name === undefined) return -signalErrors.EINVAL;
  if (Number(pid) !== process.pid && Number(pid) !== 0) return -signalErrors.EPERM;
  if (name === undefined) return 0;
  if (name !== "SIGKILL" && process.listenerCount(name) > 0) loop.setImmediate(() => process.emit(name, name, number));
  else if (!harmless.includes(name)) loop.exit(SIGNALLED + number);
  return 0;
}

/** @type {(module: unknown, filename: string) => never} */
function dlopen(_module, filename) {
  throw errors.codedError(Error, "ERR_DLOPEN_DISABLED", `Cannot load native addon ${filename}: Plover runs only JavaScript`);
}

/** @param {string} id */
function getBuiltinModule(id) {
  errors.validateString(id, "id");
  const { isBuiltin, loadBuiltin } = require("../module/builtins.js");
  return isBuiltin(id) ? loadBuiltin(id) : undefined;
}

/** @param {boolean} enabled */
function setSourceMapsEnabled(enabled) {
  require("../module/source_maps.js").setSourceMapsSupport(enabled, { nodeModules: enabled, generatedCode: enabled });
}

/** @type {(method: string) => (target: any) => void} */
const referencing = (method) => (target) => {
  const own = target?.[Symbol.for(`nodejs.${method}`)] ?? target?.[method];
  if (typeof own === "function") own.call(target);
};

function getActiveResourcesInfo() {
  const timers = Object.entries(counts).flatMap(([kind, count]) => Array.from({ length: count }, () => kind));
  return [...requests.values(), ...handles.values(), ...timers];
}

/** https://nodejs.org/api/process.html#processfinalizationregisterref-callback */
function finalization() {
  /** @type {WeakMap<object, (() => void)[]>} */
  const removers = new WeakMap();
  /** @type {(event: string) => (ref: object, callback: Function) => void} */
  const registering = (event) => (ref, callback) => {
    errors.warnExperimental("process.finalization");
    errors.validateObject(ref, "obj", { function: true });
    const listener = weakListener(new WeakRef(ref), callback, event);
    process.on(event, listener);
    removers.set(ref, [...(removers.get(ref) ?? []), () => process.off(event, listener)]);
  };
  return {
    register: registering("exit"),
    registerBeforeExit: registering("beforeExit"),
    unregister: (/** @type {object} */ ref) => removers.get(ref)?.forEach((remove) => remove()),
  };
}

/** @type {(ref: WeakRef<object>, callback: Function, event: string) => () => void} */
const weakListener = (ref, callback, event) => () => {
  if (ref.deref()) callback(ref.deref(), event);
};

module.exports = {
  abort: () => loop.exit(SIGNALLED + require("../os/constants.js").signals.SIGABRT),
  binding: absentFunction("process.binding"),
  chdir,
  dlopen,
  execve: absentFunction("process.execve"),
  finalization,
  getActiveResourcesInfo,
  getBuiltinModule,
  kill,
  ref: referencing("ref"),
  setSourceMapsEnabled,
  unref: referencing("unref"),
  _kill,
  _getActiveHandles: () => [...handles.keys()],
  _getActiveRequests: () => [...requests.keys()],
  _rawDebug: (/** @type {unknown[]} */ ...args) => loop.write(2, `${require("../util").format(...args)}\n`),
};
