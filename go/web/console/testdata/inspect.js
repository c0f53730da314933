const shows = (value, text, options) => assert.equal(inspect(value, options), text);

// Primitives and keys.
shows([-0, 1n, "it's", Symbol("s"), null], `[ -0, 1n, "it's", Symbol(s), null ]`);
shows("\x01\n\ud800", "'\\x01\\n\\ud800'");
shows({ "a-b": 1, [Symbol("k")]: 2, get c() {}, set d(_) {} }, "{ 'a-b': 1, c: [Getter], d: [Setter], Symbol(k): 2 }");
shows(1234567.5, "1_234_567.5", { numericSeparator: true });
shows("abcdef", "'ab'... 4 more characters", { maxStringLength: 2 });

// Each kind of object, whatever its prototype says.
shows(new (class Stock extends Map {})([["tea", 2]]), "Stock(1) [Map] { 'tea' => 2 }");
shows(Object.setPrototypeOf(new Set([1]), null), "[Set(1): null prototype] { 1 }");
shows(Object.create(Map.prototype), "Map {}");
shows([class A extends Array {}, async () => {}, Object(1n)], "[ [class A extends Array], [AsyncFunction (anonymous)], [BigInt: 1n] ]");
shows([Promise.resolve(1), new Promise(() => {})], "[ Promise { 1 }, Promise { <pending> } ]");
shows(
  new DataView(new ArrayBuffer(2), 1),
  "DataView {\n  [byteLength]: 1,\n  [byteOffset]: 1,\n  [buffer]: ArrayBuffer { [Uint8Contents]: <00 00>, [byteLength]: 2 }\n}",
);
shows(Object.assign(new RangeError("far"), { stack: "", code: 1 }), "[RangeError: far] { code: 1 }");
shows(/a+/g, "\x1b[32m/\x1b[39m\x1b[33ma\x1b[39m\x1b[35m+\x1b[39m\x1b[32m/\x1b[39m\x1b[31mg\x1b[39m", { colors: true });

// Looking changes nothing and runs nothing.
const entries = new Map([[1, 2], [3, 4]]).entries();
entries.next();
shows(entries, "[Map Entries] { [ 3, 4 ] }");
assert.deepEqual(entries.next().value, [3, 4]);
const trapped = new Proxy({ a: 1 }, new Proxy({}, { get: () => assert.ok(false, "a trap ran") }));
shows(trapped, "Proxy({ a: 1 })");

// Cycles, depth and length.
const ring = { inner: {} };
ring.inner.ring = ring;
shows(ring, "<ref *1> { inner: { ring: [Circular *1] } }");
shows({ a: { b: { c: { d: 1 } } } }, "{ a: { b: { c: [Object] } } }");
shows(Object.assign([1], { 4e9: 2 }), "[ 1, <3999999999 empty items>, 2 ]");
shows([1], "[ 1, [length]: 1 ]", { showHidden: true });
shows(new Uint8Array(1e6), "Uint8Array(1000000) [ 0, ... 999999 more items ]", { maxArrayLength: 1 });
shows([1, 22, 333, 4, 5, 6, 7], "[\n  1, 22, 333, 4,\n  5,  6,   7\n]");
let chain = {};
for (let i = 0; i < 2e4; i++) chain = { chain };
assert.match(inspect(chain, { depth: null, breakLength: Infinity, compact: true }), /Inspection interrupted prematurely/);

shows({ a: { [inspect.custom]: (depth) => `at ${depth}` } }, "{ a: at 1 }");
