// Histograms, timerify and the loop's own times.
const { PerformanceObserver, createHistogram, eventLoopUtilization, timerify } = require("perf_hooks");
const histogram = createHistogram({ highest: 1e6 });
for (const value of [1, 2, 3, 100000n, 2e6]) histogram.record(value);
assert.deepEqual([histogram.count, histogram.exceeds, histogram.min, histogram.percentile(50)], [4, 1, 1, 2]);
assert(histogram.max >= 100000 && histogram.max < 100100);
histogram.reset();
assert.equal(histogram.mean, NaN);

const observed = new Promise((resolve) => new PerformanceObserver(resolve).observe({ type: "function" }));
assert.equal(timerify(Math.max)(1, 2), 2);
const [entry] = (await observed).getEntries();
assert.deepEqual([entry.name, entry.detail], ["max", [1, 2]]);

const { utilization } = eventLoopUtilization();
assert(utilization > 0 && utilization <= 1);
