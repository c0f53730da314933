const { mock } = require("node:test");

const counter = { step: (n) => n + 1 };
const { step } = counter;
const spy = mock.method(counter, "step");
spy.mock.mockImplementationOnce(() => 0);
assert.deepEqual([counter.step(5), counter.step(5)], [0, 6]);
assert.deepEqual(spy.mock.calls.map((call) => [call.arguments, call.result, call.this === counter]), [[[5], 0, true], [[5], 6, true]]);

const twice = mock.fn(() => "real", () => "mock", { times: 2 });
assert.deepEqual([twice(), twice(), twice()], ["mock", "mock", "real"]);

mock.timers.enable({ apis: ["setTimeout", "Date"], now: 1000 });
const times = [];
setTimeout(() => times.push(Date.now()), 30);
clearTimeout(setTimeout(() => times.push("cleared"), 10));
mock.timers.tick(29);
assert.deepEqual(times, []);
mock.timers.tick(1);
assert.deepEqual(times, [1030]);

mock.reset();
assert.equal(counter.step, step);
assert.ok(Date.now() > 1e12);
