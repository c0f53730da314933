// What the network modules tell observers: diagnostics channels and performance entries.
"use strict";

const { now } = require("../../builtin/loop");
const { isObserved } = require("../../web/performance/timeline.js");

/**
 * @param {string} name
 * @returns {{ hasSubscribers: boolean, publish(message: unknown): void }}
 */
function channel(name) {
  return require("../diagnostics").channel(name);
}

/**
 * Starts a performance entry, if any observer wants its type.
 * @param {"net" | "http" | "dns"} type
 * @param {string} name
 * @returns {((detail: object) => void) | undefined} Ends it.
 */
function startEntry(type, name) {
  if (!isObserved(type)) return undefined;
  const start = now();
  return (detail) => require("../perfhooks/report.js").report(type, name, start, detail);
}

exports.channel = channel;
exports.startEntry = startEntry;
