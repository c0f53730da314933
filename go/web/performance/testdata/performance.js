// Marks, measures and their observers.
performance.mark("late", { startTime: 9 });
performance.mark("early", { startTime: 4, detail: { n: 1 } });
assert.deepEqual(performance.getEntriesByType("mark").map((mark) => mark.name), ["early", "late"]);
assert.equal(performance.measure("span", "early", "late").duration, 5);
assert.equal(performance.measure("back", { end: "late", duration: 2 }).startTime, 7);
assert.throws(() => performance.measure("span", "absent"), { name: "SyntaxError" });
assert.throws(() => performance.measure("span", { detail: 1 }), TypeError);

const list = await new Promise((resolve) => {
  new PerformanceObserver(resolve).observe({ type: "mark", buffered: true });
  performance.mark("new");
});
assert.equal(list.getEntries().length, 3);
assert.deepEqual(list.getEntriesByName("early")[0].detail, { n: 1 });
performance.clearMarks("late");
assert.deepEqual(performance.getEntriesByName("late"), []);
