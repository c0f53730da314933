// The entries that Node's own modules give to observers.
"use strict";

const loop = require("../../builtin/loop");
const { PerformanceEntry } = require("../../web/performance/entries.js");
const timeline = require("../../web/performance/timeline.js");
const { internal } = require("../../web/webidl/errors.js");

class PerformanceNodeEntry extends PerformanceEntry {
  #detail;

  /** @param {any} fields */
  constructor(fields) {
    super(internal, fields);
    this.#detail = fields.detail;
  }

  get detail() {
    return this.#detail;
  }
}

/**
 * Tells observers of work that ends now.
 * @param {string} entryType
 * @param {string} name
 * @param {number} startTime
 * @param {any} detail
 */
function report(entryType, name, startTime, detail) {
  if (!timeline.isObserved(entryType)) return;
  const entry = new PerformanceNodeEntry({ name, entryType, startTime, duration: loop.now() - startTime, detail });
  timeline.announce(entryType === "function" ? Object.assign(entry, detail) : entry);
}

exports.report = report;
