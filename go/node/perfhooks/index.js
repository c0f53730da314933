// https://nodejs.org/api/perf_hooks.html. It adds Node's own members to the web's `performance`.
"use strict";

const loop = require("../../builtin/loop");
const { defineEventHandlers } = require("../../web/dom/event_target.js");
const { Performance, milestones, performance } = require("../../web/performance");
const { PerformanceEntry, PerformanceMark, PerformanceMeasure } = require("../../web/performance/entries.js");
const timeline = require("../../web/performance/timeline.js");
const { internal } = require("../../web/webidl/errors.js");
const errors = require("../errors");
const native = require("./native");
const { report } = require("./report.js");
const resources = require("./resources.js");

const histograms = () => require("./histogram.js");

// These types can be observed, and are not kept. Nothing reports a "gc", since Go's collector serves the whole process.
for (const type of ["dns", "function", "gc", "http", "http2", "net"]) timeline.clear(type);

/**
 * @param {Function} fn
 * @param {any} options
 */
function timerify(fn, options = {}) {
  errors.validateFunction(fn, "fn");
  errors.validateObject(options, "options");
  const { histogram } = options;
  if (histogram !== undefined && !(histogram instanceof histograms().RecordableHistogram)) {
    throw errors.ERR_INVALID_ARG_TYPE("options.histogram", "RecordableHistogram", histogram);
  }

  /** @type {(this: unknown, ...args: unknown[]) => unknown} */
  const timerified = function (...args) {
    const start = loop.now();
    const result = new.target ? Reflect.construct(fn, args) : Reflect.apply(fn, this, args);
    const finish = () => {
      histogram?.record(histograms().toNanoseconds(loop.now() - start));
      report("function", fn.name, start, args);
    };
    if (!new.target && typeof result?.finally === "function") return result.finally(finish);
    finish();
    return result;
  };
  return Object.defineProperties(timerified, {
    length: { value: fn.length, enumerable: true },
    name: { value: `timerified ${fn.name}`, enumerable: true },
  });
}

/** When the loop took its first step, or -1, and how long it has waited since. */
function loopTimes() {
  const { started, sinceStart, idle } = native.loopTimes();
  return { start: started ? Math.max(loop.now() - sinceStart, 0) : -1, idle };
}

/** A runtime is ready at its time origin, so the stages of Node's start take no time. */
class PerformanceNodeTiming extends PerformanceEntry {
  nodeStart = 0;
  v8Start = 0;
  environment = 0;
  bootstrapComplete = 0;

  constructor() {
    super(internal, { name: "node", entryType: "node", startTime: 0, duration: 0 });
  }

  get duration() {
    return loop.now();
  }

  get loopStart() {
    return loopTimes().start;
  }

  get loopExit() {
    return require("../process")._exiting ? loop.now() : -1;
  }

  get idleTime() {
    return loopTimes().idle;
  }

  toJSON() {
    const { duration, loopStart, loopExit, idleTime } = this;
    return Object.assign(super.toJSON(), this, { duration, loopStart, loopExit, idleTime });
  }
}

const nodeTiming = new PerformanceNodeTiming();
for (const name of /** @type {const} */ (["nodeStart", "v8Start", "environment", "bootstrapComplete", "loopStart", "loopExit"])) {
  milestones.set(name, () => nodeTiming[name]);
}

/**
 * @typedef {{ idle: number, active: number, utilization: number }} Utilization
 * @param {Utilization} [one] alone, the earlier reading; with another, the later
 * @param {Utilization} [earlier]
 * @returns {Utilization}
 */
function eventLoopUtilization(one, earlier) {
  const times = loopTimes();
  if (times.start < 0) return { idle: 0, active: 0, utilization: 0 };
  const to = one && earlier ? one : { idle: times.idle, active: loop.now() - times.start - times.idle };
  const from = earlier ?? one ?? { idle: 0, active: 0 };
  const idle = to.idle - from.idle;
  const active = to.active - from.active;
  return { idle, active, utilization: active / (idle + active) };
}

const webToJSON = Performance.prototype.toJSON;
Object.assign(Performance.prototype, resources.methods, {
  nodeTiming,
  timerify,
  eventLoopUtilization,
  toJSON() {
    return { nodeTiming, ...webToJSON.call(this), eventLoopUtilization: eventLoopUtilization() };
  },
});
defineEventHandlers(Performance, ["resourcetimingbufferfull"]);

const api = {
  Performance,
  PerformanceEntry,
  PerformanceMark,
  PerformanceMeasure,
  PerformanceObserver: timeline.PerformanceObserver,
  PerformanceObserverEntryList: timeline.PerformanceObserverEntryList,
  PerformanceResourceTiming: resources.PerformanceResourceTiming,
  performance,
  timerify,
  eventLoopUtilization,
  constants: {
    NODE_PERFORMANCE_GC_MINOR: 1,
    NODE_PERFORMANCE_GC_MAJOR: 4,
    NODE_PERFORMANCE_GC_INCREMENTAL: 8,
    NODE_PERFORMANCE_GC_WEAKCB: 16,
  },
};

errors.defineLazily(api, {
  createHistogram: () => histograms().createHistogram,
  monitorEventLoopDelay: () => histograms().monitorEventLoopDelay,
});

module.exports = api;
