// The entries of the timeline: https://w3c.github.io/performance-timeline/#the-performanceentry-interface
"use strict";

const { now } = require("../../builtin/loop");
const webidl = require("../webidl");

/** @typedef {{ name: string, entryType: string, startTime: number, duration: number }} Fields */

let lastId = 0;

class PerformanceEntry {
  #fields;
  #id = ++lastId;

  /**
   * @param {unknown} key
   * @param {any} fields
   */
  constructor(key = undefined, fields = undefined) {
    webidl.requireInternal(key);
    this.#fields = /** @type {Fields} */ (fields);
  }

  get id() {
    return this.#id;
  }

  get name() {
    return this.#fields.name;
  }

  get entryType() {
    return this.#fields.entryType;
  }

  get startTime() {
    return this.#fields.startTime;
  }

  get duration() {
    return this.#fields.duration;
  }

  /** @returns {object} */
  toJSON() {
    return { ...this.#fields };
  }
}
webidl.defineInterface(PerformanceEntry, { inspect: (entry) => entry.toJSON() });

/** @param {unknown} detail */
const copyDetail = (detail) => (detail === undefined ? null : require("../clone").structuredClone(detail));

/** @param {number} time */
function requireNonNegative(time) {
  if (time < 0) throw webidl.typeError(`${time} is not a valid timestamp`, "ERR_PERFORMANCE_INVALID_TIMESTAMP");
  return time;
}

const toMarkOptions = webidl.dictionary("PerformanceMarkOptions", { detail: webidl.any, startTime: webidl.double });

class PerformanceMark extends PerformanceEntry {
  #detail;

  /**
   * @param {any} name
   * @param {any} options
   */
  constructor(name, options = undefined) {
    webidl.requireArguments(arguments.length, 1, "PerformanceMark");
    name = `${name}`;
    const { detail, startTime = now() } = options === undefined ? {} : toMarkOptions(options);
    const fields = { name, entryType: "mark", startTime: requireNonNegative(startTime), duration: 0, detail: copyDetail(detail) };
    super(webidl.internal, fields);
    this.#detail = fields.detail;
  }

  get detail() {
    return this.#detail;
  }
}
webidl.defineInterface(PerformanceMark);

class PerformanceMeasure extends PerformanceEntry {
  #detail;

  /**
   * @param {unknown} key
   * @param {any} fields
   */
  constructor(key = undefined, fields = undefined) {
    super(key, fields);
    this.#detail = fields.detail;
  }

  get detail() {
    return this.#detail;
  }
}
webidl.defineInterface(PerformanceMeasure);

exports.PerformanceEntry = PerformanceEntry;
exports.PerformanceMark = PerformanceMark;
exports.PerformanceMeasure = PerformanceMeasure;
exports.copyDetail = copyDetail;
exports.requireNonNegative = requireNonNegative;
