// Histograms: https://nodejs.org/api/perf_hooks.html#class-histogram
"use strict";

const loop = require("../../builtin/loop");
const { internal, requireInternal } = require("../../web/webidl/errors.js");
const errors = require("../errors");

/** What `min` is before anything is recorded. */
const noMinimum = 2n ** 63n - 1n;

/** Counts of values, in buckets that are exact to a number of decimal figures. */
class Counts {
  /** @type {Map<number, number>} */
  buckets = new Map();
  total = 0;
  exceeds = 0;

  /**
   * @param {number} lowest
   * @param {number} highest
   * @param {number} figures
   */
  constructor(lowest, highest, figures) {
    this.unit = 2 ** Math.floor(Math.log2(lowest));
    this.highest = highest;
    this.precision = Math.ceil(Math.log2(2 * 10 ** figures));
  }

  /** @param {number} value */
  width(value) {
    return Math.max(this.unit, 2 ** (Math.floor(Math.log2(value)) + 1 - this.precision));
  }

  /** @param {number} value */
  add(value, times = 1) {
    if (value > this.highest) {
      this.exceeds += times;
      return;
    }
    const start = value - (value % this.width(value));
    this.buckets.set(start, (this.buckets.get(start) ?? 0) + times);
    this.total += times;
  }

  sorted() {
    return [...this.buckets].sort((a, b) => a[0] - b[0]);
  }

  /** @param {(value: number) => number} f */
  average(f) {
    return (
      this.buckets.entries().reduce((sum, [start, count]) => sum + count * f(start + Math.floor(this.width(start) / 2)), 0) / this.total
    );
  }

  /** @param {number} percent */
  percentile(percent) {
    let wanted = Math.max(Math.round((percent / 100) * this.total), 1);
    for (const [start, count] of this.sorted()) {
      if ((wanted -= count) <= 0) return percent === 0 ? start : start + this.width(start) - 1;
    }
    return 0;
  }
}

/** @type {(histogram: any) => Counts} */
let countsOf;
/** @type {(value: unknown) => boolean} */
let isHistogram;

class Histogram {
  #counts;

  /**
   * @param {unknown} key
   * @param {Counts} counts
   */
  constructor(key, counts) {
    requireInternal(key);
    this.#counts = counts;
  }

  get count() {
    return countsOf(this).total;
  }

  get countBigInt() {
    return BigInt(this.count);
  }

  get min() {
    return Number(this.minBigInt);
  }

  get minBigInt() {
    return this.count === 0 ? noMinimum : BigInt(this.#counts.percentile(0));
  }

  get max() {
    return countsOf(this).percentile(100);
  }

  get maxBigInt() {
    return BigInt(this.max);
  }

  get mean() {
    return countsOf(this).average((value) => value);
  }

  get stddev() {
    const { mean } = this;
    return Math.sqrt(this.#counts.average((value) => (value - mean) ** 2));
  }

  get exceeds() {
    return countsOf(this).exceeds;
  }

  get exceedsBigInt() {
    return BigInt(this.exceeds);
  }

  /** @param {number} percentile */
  percentile(percentile) {
    const counts = countsOf(this);
    errors.validateNumber(percentile, "percentile");
    if (!(percentile > 0 && percentile <= 100)) throw errors.ERR_OUT_OF_RANGE("percentile", "> 0 && <= 100", percentile);
    return counts.percentile(percentile);
  }

  /** @param {number} percentile */
  percentileBigInt(percentile) {
    return BigInt(this.percentile(percentile));
  }

  /** Each step halves the distance to 100, until the greatest value is reached. */
  get percentiles() {
    const { max } = this;
    const counts = this.#counts;
    /** @type {Map<number, number>} */
    const steps = new Map();
    for (let left = 100; counts.total > 0; left /= 2) {
      steps.set(100 - left, counts.percentile(100 - left));
      if (counts.percentile(Math.max(100 - left, Number.MIN_VALUE)) === max) break;
    }
    return steps.set(100, max);
  }

  get percentilesBigInt() {
    return new Map(this.percentiles.entries().map(([percent, value]) => [percent, BigInt(value)]));
  }

  reset() {
    Object.assign(countsOf(this), { buckets: new Map(), total: 0, exceeds: 0 });
  }

  toJSON() {
    const { count, min, max, mean, exceeds, stddev, percentiles } = this;
    return { count, min, max, mean, exceeds, stddev, percentiles: Object.fromEntries(percentiles) };
  }

  /**
   * @param {number} depth
   * @param {object} options
   * @param {(value: unknown, options: object) => string} inspect
   */
  [Symbol.for("nodejs.util.inspect.custom")](depth, options, inspect) {
    if (depth < 0) return "[Histogram]";
    const { min, max, mean, exceeds, stddev, count, percentiles } = this;
    return `Histogram ${inspect({ min, max, mean, exceeds, stddev, count, percentiles }, { ...options, depth })}`;
  }

  static {
    isHistogram = (value) => typeof value === "object" && value !== null && #counts in value;
    countsOf = (histogram) => {
      if (!isHistogram(histogram)) throw errors.ERR_INVALID_THIS("Histogram");
      return histogram.#counts;
    };
  }
}

/** @param {number} milliseconds */
const toNanoseconds = (milliseconds) => Math.max(Math.round(milliseconds * 1e6), 1);

/**
 * @param {any} value a whole number or a bigint
 * @param {string} name
 * @param {number} least
 */
function toCount(value, name, least) {
  if (typeof value !== "bigint") errors.validateInteger(value, name, least);
  else if (value < least || value > noMinimum) throw errors.ERR_OUT_OF_RANGE(name, `>= ${least}`, value);
  return Number(value);
}

class RecordableHistogram extends Histogram {
  /** @type {number | undefined} */
  #last;

  /** @param {number | bigint} value */
  record(value) {
    countsOf(this).add(toCount(value, "val", 1));
  }

  recordDelta() {
    const counts = countsOf(this);
    const now = loop.now();
    if (this.#last !== undefined) counts.add(toNanoseconds(now - this.#last));
    this.#last = now;
  }

  /** @param {unknown} other */
  add(other) {
    const counts = countsOf(this);
    if (!(other instanceof RecordableHistogram)) throw errors.ERR_INVALID_ARG_TYPE("other", "RecordableHistogram", other);
    for (const [value, times] of countsOf(other).sorted()) counts.add(value, times);
    counts.exceeds += other.exceeds;
  }
}

/** The time between the runs of a timer, which is its period unless the loop is held up. */
class IntervalHistogram extends Histogram {
  /** @type {import("../../builtin/loop").Pending | undefined} */
  #timer;
  #resolution;

  /**
   * @param {unknown} key
   * @param {number} resolution
   */
  constructor(key, resolution) {
    super(key, new Counts(1000, Number.MAX_SAFE_INTEGER, 3));
    this.#resolution = resolution;
  }

  enable() {
    if (this.#timer) return false;
    this.#sample();
    return true;
  }

  #sample() {
    const start = loop.now();
    this.#timer = loop.setTimer(this.#resolution, () => {
      countsOf(this).add(toNanoseconds(loop.now() - start));
      this.#sample();
    });
    this.#timer.setRef(false);
  }

  disable() {
    const timer = this.#timer;
    this.#timer = undefined;
    timer?.cancel();
    return timer !== undefined;
  }

  [Symbol.dispose]() {
    this.disable();
  }
}

/** @param {any} options */
function createHistogram(options = {}) {
  errors.validateObject(options, "options");
  const { lowest = 1, highest = Number.MAX_SAFE_INTEGER, figures = 3 } = options;
  const least = toCount(lowest, "options.lowest", 1);
  const most = toCount(highest, "options.highest", 2 * least);
  errors.validateInteger(figures, "options.figures", 1, 5);
  return new RecordableHistogram(internal, new Counts(least, most, figures));
}

/** @param {any} options */
function monitorEventLoopDelay(options = {}) {
  errors.validateObject(options, "options");
  const { resolution = 10 } = options;
  errors.validateInteger(resolution, "options.resolution", 1);
  return new IntervalHistogram(internal, resolution);
}

exports.RecordableHistogram = RecordableHistogram;
exports.createHistogram = createHistogram;
exports.monitorEventLoopDelay = monitorEventLoopDelay;
exports.toNanoseconds = toNanoseconds;
