const order = [];
await new Promise((resolve) => {
  setTimeout(() => {
    setTimeout(() => resolve(order.push("timeout")));
    setImmediate((...args) => order.push(args.join("")), "imme", "diate");
    queueMicrotask(() => order.push("microtask"));
    process.nextTick((name) => order.push(name), "tick");
  });
});
assert.deepEqual(order, ["tick", "microtask", "immediate", "timeout"]);

const never = () => assert.equal("called", "not called");
const timeout = setTimeout(never, 1);
assert.deepEqual(process.getActiveResourcesInfo(), ["Timeout"]);
clearTimeout(`${+timeout}`);
clearImmediate(setImmediate(never));
assert.equal(setTimeout(never, 1e9).unref().hasRef(), false);
assert.deepEqual(process.getActiveResourcesInfo(), []);

let runs = 0;
await new Promise((resolve) => setTimeout(function () { ++runs < 3 ? this.refresh() : resolve(); }));
await new Promise((resolve) => setInterval(function () { if (++runs === 6) resolve(this.close()); }));
assert.equal(runs, 6);
assert.throws(() => setTimeout("code"), { code: "ERR_INVALID_ARG_TYPE" });

// Packages read and write the underscored properties.
const replaced = await new Promise((resolve) => Object.assign(setTimeout(never, 1, "old"), { _onTimeout: resolve, _timerArgs: ["new"] }));
assert.equal(replaced, "new");
const cleared = setInterval(never, 2.5).close();
assert.deepEqual([cleared._idleTimeout, cleared._repeat, cleared._onTimeout, cleared._destroyed], [-1, 2.5, null, true]);
assert.match(process.getBuiltinModule("util").inspect(cleared), /^Timeout \{\s+_idleTimeout: -1,/);
