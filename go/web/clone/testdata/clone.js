// What is copied, what is moved, and what is refused.
const value = { list: [1, , -0n], when: new Date(5), pattern: /a/dy, error: new TypeError("no", { cause: 1 }), ["__proto__"]: 2 };
value.map = new Map([[value, [value.list]]]);
const copy = structuredClone(value);
assert.equal(copy.map.get(copy)[0], copy.list);
assert.deepEqual([copy.list, copy.when, copy.pattern, copy.error], [value.list, value.when, value.pattern, value.error]);
assert.deepEqual([copy.error.cause, copy.error.stack, Object.hasOwn(copy, "__proto__")], [1, value.error.stack, true]);

const buffer = new ArrayBuffer(4, { maxByteLength: 8 });
const [tracking, window] = structuredClone([new Uint8Array(buffer), new DataView(buffer, 1, 2)], { transfer: [buffer] });
tracking.buffer.resize(8);
assert.deepEqual([buffer.detached, tracking.length, window.byteLength, window.buffer === tracking.buffer], [true, 8, 2, true]);

const shared = new Uint8Array(new SharedArrayBuffer(1));
structuredClone(shared)[0] = 9;
assert.equal(shared[0], 9);

for (const refused of [() => {}, Symbol(), new WeakMap(), new Proxy({}, {}), [].keys(), new URL("a:"), globalThis, buffer]) {
  const kept = new ArrayBuffer(1);
  assert.throws(() => structuredClone({ refused }, { transfer: [kept] }), { name: "DataCloneError" });
  assert.equal(kept.detached, false);
}
