// What the network modules tell observers: diagnostics channels and performance entries.
"use strict";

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
  return undefined;
}

exports.channel = channel;
exports.startEntry = startEntry;
