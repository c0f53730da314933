// Patterns from strings and from objects.
const pattern = new URLPattern("https://{:shop.}?example.com/items/:id(\\d+(?<!0))/*");
assert.deepEqual([pattern.hostname, pattern.port, pattern.search, pattern.hasRegExpGroups], ["{:shop.}?example.com", "", "*", true]);
const { hostname, pathname } = pattern.exec("/items/12/a/b", "https://example.com");
assert.deepEqual([hostname.groups, pathname.groups], [{ shop: undefined }, { 0: "a/b", id: "12" }]);
assert.equal(pattern.test("https://example.com/items/10/a"), false);
assert(new URLPattern({ pathname: "/É" }, { ignoreCase: true }).test({ pathname: "/%c3%89" }));
assert.throws(() => new URLPattern("/relative"), TypeError);
assert.throws(() => new URLPattern({ pathname: "/:a/:a" }), /two groups named "a"/);

// Any text is either refused, or gives a pattern string that means the same again.
let seed = 1;
const random = (n) => (seed = (seed * 48271) % 2147483647) % n;
const pieces = ["a", ":x", ":y", "*", "?", "+", "{", "}", "(b)", "\\", "/"];
for (let i = 0; i < 300; i++) {
  const text = Array.from({ length: random(6) }, () => pieces[random(pieces.length)]).join("");
  let first;
  try {
    first = new URLPattern({ hash: text }).hash;
  } catch (error) {
    assert.equal(error.code, "ERR_INVALID_URL_PATTERN", text);
    continue;
  }
  assert.equal(new URLPattern({ hash: first }).hash, first, text);
}
