const { AsyncLocalStorage, AsyncResource, createHook, executionAsyncId } = require("async_hooks");

const storage = new AsyncLocalStorage({ defaultValue: "none" });
const later = async (delay) => {
  await new Promise((resolve) => setTimeout(resolve, delay));
  await require("fs/promises").readdir(".");
  return new Promise((resolve) => process.nextTick(() => resolve(storage.getStore())));
};
assert.deepEqual(await Promise.all([storage.run("a", later, 2), storage.run("b", later, 1), later(1)]), ["a", "b", "none"]);

const read = () => storage.getStore();
const [bound, snapshot] = storage.run("kept", () => [AsyncResource.bind(read), AsyncLocalStorage.snapshot()]);
assert.deepEqual(storage.run("other", () => [bound(), snapshot(read), storage.exit(read), read()]), ["kept", "kept", undefined, "other"]);
storage.disable();
assert.equal(bound(), "none");

const events = [];
const hook = createHook({ init: (_, type) => events.push(type), before: () => events.push("before"), after: () => events.push("after") }).enable();
const resource = new AsyncResource("Job");
assert.equal(resource.runInAsyncScope(executionAsyncId), resource.asyncId());
hook.disable();
assert.deepEqual(events, ["Job", "before", "after"]);
