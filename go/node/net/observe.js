// What the network modules tell observers: diagnostics channels and performance entries.
"use strict";

const { now } = require("../../builtin/loop");

/**
 * node:perf_hooks fills this in. Until it is loaded, nothing can observe these types.
 * @type {{ isObserved(type: string): boolean, report(type: string, name: string, start: number, detail: object): void }}
 */
const timeline = { isObserved: () => false, report() {} };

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
  if (!timeline.isObserved(type)) return undefined;
  const start = now();
  return (detail) => timeline.report(type, name, start, detail);
}

exports.channel = channel;
exports.startEntry = startEntry;
exports.timeline = timeline;
