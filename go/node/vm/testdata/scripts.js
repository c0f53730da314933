const vm = require("vm");

assert.equal(vm.compileFunction("return a + b", ["a"], { contextExtensions: [{ b: 2 }] })(1), 3);
assert.throws(() => vm.compileFunction("}); (function () {"), { name: "SyntaxError" });
assert.throws(() => new vm.Script("1\n +* 2", { filename: "a.js", lineOffset: 10 }), { stack: /^a\.js:12\n \+\* 2\n {2}\^/ });
assert.throws(() => vm.runInThisContext("null.a", { filename: "b.js", columnOffset: 4 }), { stack: /at b\.js:1:10/ });

const timedOut = { code: "ERR_SCRIPT_EXECUTION_TIMEOUT" };
assert.throws(() => vm.runInThisContext("try { for (;;); } catch {} finally { globalThis.escaped = true }", { timeout: 5 }), timedOut);
assert.equal(globalThis.escaped, undefined);
assert.throws(() => vm.runInNewContext("Promise.resolve().then(() => { for (;;); })", {}, { timeout: 5, microtaskMode: "afterEvaluate" }), timedOut);

const order = [];
queueMicrotask(() => order.push("outer"));
vm.runInNewContext("Promise.resolve().then(() => order.push('inner'))", { order }, { microtaskMode: "afterEvaluate" });
assert.deepEqual(order, ["inner"]);
await null;
assert.deepEqual(order, ["inner", "outer"]);
