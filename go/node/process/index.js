// The process object. It stands for one runtime: nothing here signals or changes the host's process.
"use strict";

const loop = require("../../builtin/loop");
const { EventEmitter } = require("../events/emitter.js");
const lifecycle = require("./lifecycle.js");
const native = require("./native");

const errors = () => require("../errors");

/** The release of Node whose API this follows, which is what packages test. */
const NODE_VERSION = "25.8.1";

/** @type {any} */
const process = Object.setPrototypeOf(new EventEmitter(), makePrototype());
module.exports = process;

function makePrototype() {
  function process() {}
  return Object.setPrototypeOf(process.prototype, EventEmitter.prototype);
}

const { args, platform, arch } = native.describe();
const [execPath = "plover"] = args;
const started = loop.now();

Object.assign(process, {
  title: "plover",
  version: `v${NODE_VERSION}`,
  // Packages take "openssl" to mean that node:crypto is there, and compare "v8" to choose syntax.
  versions: { node: NODE_VERSION, plover: native.version(), modules: "141", openssl: "3.0.0", uv: "1.51.0", v8: "14.1.0" },
  arch,
  platform,
  release: { name: "node" },
  argv: args.length > 0 ? args : [execPath],
  argv0: execPath,
  execArgv: [],
  execPath,
  debugPort: 9229,
  domain: null,
  _exiting: false,

  exit: lifecycle.exit,
  reallyExit: (status = 0) => loop.exit(status),
  setUncaughtExceptionCaptureCallback: lifecycle.setUncaughtExceptionCaptureCallback,
  hasUncaughtExceptionCaptureCallback: () => lifecycle.state.capture !== null,
  cwd: native.cwd,
  uptime: () => (loop.now() - started) / 1000,
  hrtime,
  nextTick,
});

/** @type {(callback: Function, ...args: unknown[]) => void} */
function nextTick(callback, ...args) {
  if (typeof callback !== "function") errors().validateFunction(callback, "callback");
  if (!process._exiting) loop.nextTick(args.length === 0 ? /** @type {() => void} */ (callback) : () => callback(...args));
}

/** @param {[number, number]} [time] */
function hrtime(time) {
  let nanoseconds = Math.round(loop.now() * 1e6);
  if (time !== undefined) {
    errors().validateArray(time, "time");
    if (time.length !== 2) throw errors().ERR_OUT_OF_RANGE("time", "2", time.length);
    nanoseconds -= time[0] * 1e9 + time[1];
  }
  const seconds = Math.floor(nanoseconds / 1e9);
  return [seconds, nanoseconds - seconds * 1e9];
}
hrtime.bigint = () => BigInt(Math.round(loop.now() * 1e6));

Object.defineProperties(process, {
  exitCode: { get: () => lifecycle.state.exitCode, set: lifecycle.setExitCode, enumerable: true },
  sourceMapsEnabled: {
    get: () => require("../module/source_maps.js").getSourceMapsSupport().enabled,
    enumerable: true,
    configurable: true,
  },
  [Symbol.toStringTag]: { value: "process", writable: true, configurable: true },
});

/** @type {(names: string, load: () => any) => void} Adds methods whose file is loaded by their first call. */
function addMethods(names, load) {
  for (const name of names.split(" ")) {
    process[name] = { [name]: (/** @type {unknown[]} */ ...args) => load()[name](...args) }[name];
  }
}

/** @type {(names: string, load: () => any) => void} Adds properties that are made when first read. */
function addValues(names, load) {
  for (const name of names.split(" ")) {
    const set = (/** @type {unknown} */ value) => Reflect.defineProperty(process, name, { value, writable: true });
    const get = () => {
      const value = load()[name]();
      set(value);
      return value;
    };
    Object.defineProperty(process, name, { get, set, enumerable: true, configurable: true });
  }
}

addValues("env", () => require("./environment.js"));
addMethods("loadEnvFile", () => require("./environment.js"));
addMethods("umask", () => require("./umask.js"));
addMethods("emitWarning", () => require("./warnings.js"));
addValues("pid ppid", () => require("./identity.js"));
if (platform !== "win32") {
  addMethods("getuid geteuid getgid getegid getgroups setuid seteuid setgid setegid setgroups initgroups", () => require("./identity.js"));
}
addMethods("cpuUsage threadCpuUsage resourceUsage memoryUsage availableMemory constrainedMemory", () => require("./usage.js"));
process.memoryUsage.rss = () => process.memoryUsage().rss;
addValues("config features allowedNodeEnvironmentFlags report", () => require("./description.js"));
addValues("finalization", () => require("./control.js"));
addMethods("abort kill chdir dlopen binding execve ref unref getBuiltinModule setSourceMapsEnabled _rawDebug", () =>
  require("./control.js"),
);
addMethods("getActiveResourcesInfo _getActiveHandles _getActiveRequests _kill", () => require("./control.js"));
addMethods("openStdin", () => require("./stdio.js"));
for (const name of /** @type {const} */ (["stdout", "stdin", "stderr"])) {
  Object.defineProperty(process, name, { get: () => require("./stdio.js")[name](), enumerable: true, configurable: true });
}

process.on("warning", (/** @type {unknown} */ warning) => require("./warnings.js").print(warning));
lifecycle.install();
