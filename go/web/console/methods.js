// The operations of https://console.spec.whatwg.org/, over any printer. Plain text is printed without loading inspect.
"use strict";

const loop = require("../../builtin/loop");

/** @typedef {"debug" | "info" | "warn" | "error"} Level */

/**
 * @typedef {object} Printer
 * @property {(level: Level, text: string) => void} print Adds the end of the line.
 * @property {(level: Level) => object | undefined} options For inspect.
 * @property {(message: string) => void} complain About a misuse, such as an unknown label.
 * @property {(method: string, data: unknown[]) => void} [announce] Sees the arguments of the five logging methods first.
 * @property {() => void} [clear]
 * @property {number} [groupIndentation]
 * @property {Map<string, number>} [timers] Where to keep the start of each timer.
 * @property {(properties: unknown) => void} [checkColumns] Of a table.
 */

/** @type {(printer: Printer, level: Level, data: unknown[]) => string} */
function formatData(printer, level, data) {
  const isPlain = data.every((item) => typeof item === "string") && (data.length < 2 || !data[0].includes("%"));
  return isPlain ? data.join(" ") : require("./inspect.js").formatWithOptions(printer.options(level), ...data);
}

/** @param {number} milliseconds */
function formatDuration(milliseconds) {
  if (milliseconds < 1000) return `${Number(milliseconds.toFixed(3))}ms`;
  if (milliseconds < 60_000) return `${(milliseconds / 1000).toFixed(3)}s`;
  const minutes = Math.floor(milliseconds / 60_000);
  const seconds = ((milliseconds % 60_000) / 1000).toFixed(3).padStart(6, "0");
  if (minutes < 60) return `${minutes}:${seconds} (m:ss.mmm)`;
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}:${seconds} (h:mm:ss.mmm)`;
}

/**
 * Returns the methods of a console, which need no `this`. Those that only compose a message pass it to
 * the console's current `log`, `warn` or `error`, so that a script which replaces these sees everything.
 * @param {Printer} printer
 * @param {any} console The object that will have them.
 */
function consoleMethods(printer, console) {
  const step = printer.groupIndentation ?? 2;
  let margin = "";
  /** @type {Map<string, number>} */
  const counts = new Map();
  const timers = printer.timers ?? new Map();

  /** @type {(level: Level, text: string) => void} */
  const print = (level, text) => printer.print(level, margin === "" ? text : margin + text.replaceAll("\n", `\n${margin}`));

  /** @type {(method: string, level: Level, data: unknown[]) => void} */
  function log(method, level, data) {
    printer.announce?.(method, data);
    print(level, data.length === 1 && typeof data[0] === "string" ? data[0] : formatData(printer, level, data));
  }

  /** @type {(method: string, label: string, data: unknown[]) => void} */
  function logTime(method, label, data) {
    const start = timers.get(label);
    if (start === undefined) printer.complain(`No such label '${label}' for console.${method}()`);
    else console.log("%s: %s", label, formatDuration(loop.now() - start), ...data);
  }

  /** @param {unknown[]} label */
  function group(label) {
    if (label.length > 0) console.log(...label);
    margin += " ".repeat(step);
  }

  /** @type {Record<string, (...data: any[]) => void>} */
  const methods = {
    log: (...data) => log("log", "info", data),
    info: (...data) => log("info", "info", data),
    debug: (...data) => log("debug", "debug", data),
    warn: (...data) => log("warn", "warn", data),
    error: (...data) => log("error", "error", data),
    dir(item = undefined, options = undefined) {
      print("info", require("./inspect.js").inspect(item, { customInspect: false, ...printer.options("info"), ...options }));
    },
    time(label = "default") {
      const name = `${label}`;
      if (timers.has(name)) printer.complain(`Label '${name}' already exists for console.time()`);
      else timers.set(name, loop.now());
    },
    timeEnd(label = "default") {
      const name = `${label}`;
      logTime("timeEnd", name, []);
      timers.delete(name);
    },
    timeLog: (label = "default", ...data) => logTime("timeLog", `${label}`, data),
    trace(...data) {
      const trace = { name: "Trace", message: formatData(printer, "error", data), stack: "" };
      Error.captureStackTrace(trace, methods.trace);
      console.error(trace.stack);
    },
    assert(condition = false, ...data) {
      if (condition) return;
      if (typeof data[0] === "string") console.warn(`Assertion failed: ${data[0]}`, ...data.slice(1));
      else console.warn("Assertion failed", ...data);
    },
    clear: () => printer.clear?.(),
    count(label = "default") {
      const name = `${label}`;
      const count = (counts.get(name) ?? 0) + 1;
      counts.set(name, count);
      console.log(`${name}: ${count}`);
    },
    countReset(label = "default") {
      const name = `${label}`;
      if (!counts.delete(name)) printer.complain(`Count for '${name}' does not exist`);
    },
    group: (...label) => group(label),
    groupCollapsed: (...label) => group(label),
    groupEnd() {
      margin = margin.slice(step);
    },
    table(data = undefined, properties = undefined) {
      if (properties !== undefined) printer.checkColumns?.(properties);
      if (typeof data !== "object" || data === null) console.log(data);
      else console.log(require("./table.js").tabulate(data, properties && [...properties], printer.options("info") ?? {}));
    },
    dirxml: (...data) => log("log", "info", data),
  };
  return methods;
}

/** @returns {any} A namespace object, with the empty prototype that the standard asks for. */
function newNamespace() {
  return Object.create({}, { [Symbol.toStringTag]: { value: "console", configurable: true } });
}

exports.consoleMethods = consoleMethods;
exports.newNamespace = newNamespace;
