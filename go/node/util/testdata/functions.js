const util = require("util");

assert.equal(util.format("%s %i %j %o", { toString: () => "own" }, 1.9, { a: 1 }), 'own 1 {"a":1} %o');
assert.equal(await util.promisify((a, done) => done(null, a + 1))(1), 2);
await assert.rejects(util.promisify((done) => done(new RangeError()))(), RangeError);
util.callbackify(() => Promise.reject(0))(assert.called((error) => assert.equal(error.code, "ERR_FALSY_VALUE_REJECTION")));

assert.equal(util.inspect(Object.setPrototypeOf(new (class Orphan {})(), null)), "[Orphan: null prototype] {}");
assert.equal(util.types.isMap(Object.create(Map.prototype)), false);
assert.equal(util.types.isDate(Object.setPrototypeOf(new Date(), null)), true);
assert.equal(util.types.isUint8Array({ [Symbol.toStringTag]: "Uint8Array" }), false);

const styled = util.styleText(["bold", "red"], "a", { validateStream: false });
assert.equal(styled, "\x1b[1m\x1b[31ma\x1b[39m\x1b[22m");
assert.equal(util.stripVTControlCharacters(`${styled}\x1b]8;;http://a.example\x07b`), "ab");
assert.equal(util.getSystemErrorName(-2), "ENOENT");
(function named() {
  assert.equal(util.getCallSites(1)[0].functionName, "named");
})();

// Each side of a diff gives its own sequence back.
let seed = 3;
const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
const anyText = () => Array.from({ length: 1 + random(12) }, () => "abc"[random(3)]).join("");
for (let i = 0; i < 300; i++) {
  const [actual, expected] = [anyText(), `${anyText()}!`];
  const without = (side) => util.diff(actual, expected).filter((edit) => edit[0] !== side).map((edit) => edit[1]).join("");
  assert.deepEqual([without(-1), without(1)], [actual, expected]);
}
