const punycode = require("punycode");

assert.deepEqual(["bücher", "☃-⌘", "abc", "ü", ""].map(punycode.encode), ["bcher-kva", "--dqo34k", "abc-", "tda", ""]);
assert.equal(punycode.toASCII("zoë@bücher.example"), "zoë@xn--bcher-kva.example");
assert.equal(punycode.toUnicode("xn--bcher-kva.example"), "bücher.example");
for (const text of ["a-!", "é-a", "99999999999"]) assert.throws(() => punycode.decode(text), RangeError);

// The URL parser has another implementation, in Go.
let seed = 1;
const letter = () => [..."ab1éñж中文😀"][(seed = (seed * 48271) % 2147483647) % 9];
for (let i = 0; i < 300; i++) {
  const label = Array.from({ length: 1 + (i % 12) }, letter).join("");
  assert.equal(punycode.decode(punycode.encode(label)), label);
  assert.equal(punycode.toASCII(`${label}.test`), new URL(`http://${label}.test`).hostname);
}
