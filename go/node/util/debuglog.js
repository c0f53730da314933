// https://nodejs.org/api/util.html#utildebuglogsection-callback
"use strict";

/** @returns {any} */
const currentProcess = () => require("../process");

/** @param {string} section In upper case. */
function isEnabled(section) {
  /** @type {string[]} */
  const patterns = (currentProcess().env.NODE_DEBUG ?? "").toUpperCase().split(",");
  return patterns.some((pattern) => pattern !== "" && new RegExp(`^${pattern.split("*").map(RegExp.escape).join(".*")}$`).test(section));
}

/** @type {(section: string, callback?: (log: Function) => void) => (...data: unknown[]) => void} */
function debuglog(section, callback) {
  const name = section.toUpperCase();
  /** @type {boolean | undefined} */
  let enabled;
  const state = { enabled: { get: () => (enabled ??= isEnabled(name)), enumerable: true, configurable: true } };

  /** @param {unknown[]} data */
  function log(...data) {
    if (!state.enabled.get()) return;
    const { pid, stderr } = currentProcess();
    const { formatWithOptions, inspect } = require("../../web/console/inspect.js");
    const options = { colors: require("./style.js").takesColor(stderr) };
    stderr.write(`${name} ${inspect(pid, options)}: ${formatWithOptions(options, ...data)}\n`);
  }

  /** @param {unknown[]} data */
  function logger(...data) {
    const notify = callback;
    callback = undefined;
    if (typeof notify === "function") notify(Object.defineProperties(log, state));
    log(...data);
  }
  return Object.defineProperties(logger, state);
}

exports.debuglog = debuglog;
