const vm = require("vm");

const sandbox = vm.createContext({ count: 1 });
vm.runInContext("count++; var declared = 2, unset; let hidden = 3; function f() { return this }", sandbox);
assert.deepEqual(Object.keys(sandbox).sort(), ["count", "declared", "f"]);
assert.equal(vm.runInContext("count + hidden + typeof process + (f() === globalThis)", sandbox), "5undefinedtrue");
assert.equal(vm.runInContext("[]", sandbox) instanceof Array, false);
assert.equal(vm.runInNewContext("anything", new Proxy({}, { get: (_, key) => key })), "anything");

const plain = vm.createContext(vm.constants.DONT_CONTEXTIFY);
assert.equal(vm.runInContext("globalThis", plain), plain);
assert.throws(() => vm.runInNewContext("Function('')", {}, { contextCodeGeneration: { strings: false } }), { name: "EvalError" });
await assert.rejects(vm.runInContext("import('fs')", sandbox), { code: "ERR_VM_DYNAMIC_IMPORT_CALLBACK_MISSING" });

// A sandbox that leads back to its own global object overflows the script's stack, and not Go's.
const circular = vm.createContext();
const inner = vm.runInContext("this", circular);
Object.setPrototypeOf(circular, inner);
for (const use of [() => inner.a, () => (inner.a = 1), () => inner[0]]) assert.throws(use, { name: "RangeError" });
