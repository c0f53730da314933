// performance: https://w3c.github.io/hr-time/#sec-performance and https://w3c.github.io/user-timing/
"use strict";

const loop = require("../../builtin/loop");
const { EventTarget } = require("../dom/event_target.js");
const { isWebGlobal } = require("../dom/native");
const webidl = require("../webidl");
const { PerformanceMark, PerformanceMeasure, copyDetail, requireNonNegative } = require("./entries.js");
const timeline = require("./timeline.js");

/**
 * Times that a measure may name without a mark. Node's perf_hooks adds them.
 * @type {Map<string, () => number>}
 */
const milestones = new Map();

/** @type {import("../webidl/convert.js").Converter<string | number>} */
const toMarkOrTime = (value, what) => (typeof value === "number" ? webidl.double(value, what) : `${value}`);

const toMeasureOptions = webidl.dictionary("PerformanceMeasureOptions", {
  detail: webidl.any,
  start: toMarkOrTime,
  duration: webidl.double,
  end: toMarkOrTime,
});

/**
 * https://w3c.github.io/user-timing/#convert-a-mark-to-a-timestamp
 * @param {string | number} mark
 */
function timeOf(mark) {
  if (typeof mark === "number") return requireNonNegative(mark);
  const time = milestones.get(mark)?.() ?? timeline.buffers.get("mark")?.findLast((entry) => entry.name === mark)?.startTime;
  if (time === undefined) throw webidl.domException(`The "${mark}" performance mark has not been set`, "SyntaxError");
  return time;
}

/** @param {string} message */
const invalidOptions = (message) => webidl.typeError(message, "ERR_PERFORMANCE_MEASURE_INVALID_OPTIONS");

/** @param {unknown} receiver */
function check(receiver) {
  if (receiver !== performance) throw webidl.invalidThis("Performance");
}

class Performance extends EventTarget {
  /** @param {unknown} key */
  constructor(key = undefined) {
    webidl.requireInternal(key);
    super();
  }

  now() {
    check(this);
    return loop.now();
  }

  get timeOrigin() {
    check(this);
    return loop.timeOrigin();
  }

  toJSON() {
    check(this);
    return { timeOrigin: loop.timeOrigin() };
  }

  /**
   * @param {unknown} name
   * @param {unknown} options
   */
  mark(name, options = undefined) {
    check(this);
    webidl.requireArguments(arguments.length, 1, "Performance.mark");
    return timeline.record(new PerformanceMark(name, options));
  }

  /** @param {unknown} name */
  clearMarks(name = undefined) {
    check(this);
    timeline.clear("mark", name);
  }

  /**
   * https://w3c.github.io/user-timing/#dom-performance-measure
   * @param {unknown} name
   * @param {any} startOrOptions
   * @param {any} endMark
   */
  measure(name, startOrOptions = undefined, endMark = undefined) {
    check(this);
    webidl.requireArguments(arguments.length, 1, "Performance.measure");
    name = `${name}`;
    const hasOptions = startOrOptions === undefined || startOrOptions === null || webidl.isObject(startOrOptions);
    const options = hasOptions ? toMeasureOptions(startOrOptions) : { start: `${startOrOptions}` };
    if (endMark !== undefined) endMark = `${endMark}`;
    const { start, end = endMark, duration, detail } = options;
    if (hasOptions && Object.keys(options).length > 0) {
      if (endMark !== undefined) throw invalidOptions("endMark must not be specified");
      // Node lets a measure have a detail alone.
      if (start === undefined && end === undefined && (duration !== undefined || isWebGlobal()))
        throw invalidOptions("One of options.start or options.end is required");
      if (start !== undefined && end !== undefined && duration !== undefined) {
        throw invalidOptions("Must not have options.start, options.end, and options.duration specified");
      }
    }

    const endTime = end !== undefined ? timeOf(end) : duration !== undefined ? timeOf(start) + timeOf(duration) : loop.now();
    const startTime = start !== undefined ? timeOf(start) : duration !== undefined ? endTime - timeOf(duration) : 0;
    const fields = { name, entryType: "measure", startTime, duration: endTime - startTime, detail: copyDetail(detail) };
    return timeline.record(new PerformanceMeasure(webidl.internal, fields));
  }

  /** @param {unknown} name */
  clearMeasures(name = undefined) {
    check(this);
    timeline.clear("measure", name);
  }
}
timeline.defineSearches(Performance, (receiver) => {
  check(receiver);
  return [...timeline.buffers.values()].flat();
});
webidl.defineInterface(Performance, { inspect: (instance) => instance.toJSON() });

/** @type {Performance} */
const performance = new Performance(webidl.internal);

exports.Performance = Performance;
exports.performance = performance;
exports.milestones = milestones;
