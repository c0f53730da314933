const timers = require("timers/promises");

assert.equal(await timers.setTimeout(1, "a"), "a");
assert.equal(await require("util").promisify(setImmediate)("b"), "b");
await assert.rejects(timers.setTimeout(1, 0, { ref: 1 }), { code: "ERR_INVALID_ARG_TYPE" });

const controller = new AbortController();
const waiting = timers.scheduler.wait(1e9, { signal: controller.signal }).catch((error) => error.cause);
const seen = [];
const iterate = async () => {
  for await (const value of timers.setInterval(1, "c", { signal: controller.signal })) if (seen.push(value) === 2) controller.abort("enough");
};
await assert.rejects(iterate(), { name: "AbortError" });
assert.deepEqual([await waiting, seen], ["enough", ["c", "c"]]);
