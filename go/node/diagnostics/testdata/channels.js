const diagnostics = require("diagnostics_channel");
const { AsyncLocalStorage } = require("async_hooks");

const seen = [];
const note = (message, name) => seen.push(`${name}:${message}`);
diagnostics.subscribe("news", note);
diagnostics.channel("news").publish(1);
assert.deepEqual([diagnostics.unsubscribe("news", note), diagnostics.unsubscribe("news", note), diagnostics.hasSubscribers("news")], [true, false, false]);
assert.deepEqual(seen.splice(0), ["news:1"]);

const trace = diagnostics.tracingChannel("job");
const storage = new AsyncLocalStorage();
trace.start.bindStore(storage, (context) => context.id);
trace.subscribe(Object.fromEntries(["start", "end", "asyncStart", "asyncEnd", "error"].map((event) => [event, () => seen.push(event)])));
assert.equal(trace.traceSync(() => storage.getStore(), { id: 4 }), 4);
assert.deepEqual(seen.splice(0), ["start", "end"]);
await assert.rejects(trace.tracePromise(() => Promise.reject(new RangeError())), RangeError);
assert.deepEqual(seen.splice(0), ["start", "end", "error", "asyncStart", "asyncEnd"]);
const context = {};
await new Promise((resolve) => trace.traceCallback(setImmediate, 0, context, null, resolve, null, "value"));
assert.deepEqual([context.result, seen], ["value", ["start", "end", "asyncStart", "asyncEnd"]]);
