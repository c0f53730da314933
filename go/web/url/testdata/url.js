// URL and its searchParams stay in step.
const url = new URL("https://example.com/p?a=1#f");
const params = url.searchParams;
params.append("b c", "é&");
url.pathname = "/q";
assert.equal(url.href, "https://example.com/q?a=1&b+c=%C3%A9%26#f");
url.search = "z=%FF&z=2";
assert.deepEqual(params.getAll("z"), ["\ufffd", "2"]);
params.delete("z");
assert.equal(url.href, "https://example.com/q#f");

url.host = "bücher.example:99999";
url.protocol = "other";
assert.equal(url.origin, "https://xn--bcher-kva.example");
assert.throws(() => new URL("/no/base"), { code: "ERR_INVALID_URL", input: "/no/base" });
assert.equal(URL.parse("http://[::1"), null);
assert.equal(new URL("http://h/\ud800").pathname, "/%EF%BF%BD");
