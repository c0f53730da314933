// File URLs, and the legacy API.
const url = require("url");
assert.equal(url.pathToFileURL("/a/../b #?%/", { windows: false }).href, "file:///b%20%23%3F%25/");
assert.equal(url.fileURLToPath("file://server/share/a%20b", { windows: true }), "\\\\server\\share\\a b");
assert.throws(() => url.fileURLToPath("file:///a%2Fb"), { code: "ERR_INVALID_FILE_URL_PATH" });
assert.throws(() => url.fileURLToPath("https://example.com/"), { code: "ERR_INVALID_URL_SCHEME" });

const { auth, host, hostname, path, query } = url.parse("HTTP://me%40:pw@[::1]:81/p q?a=1#f", true);
assert.deepEqual([auth, host, hostname, path, query.a], ["me@:pw", "[::1]:81", "::1", "/p%20q?a=1", "1"]);
assert.throws(() => url.parse("http://good.example:evil.example/"), { code: "ERR_INVALID_ARG_VALUE" });
assert.equal(url.format({ protocol: "https", hostname: "h", pathname: "a?", query: { b: 1 } }), "https://h/a%3F?b=1");
assert.equal(url.resolve("https://me@h/a/b/c?q", "../d#f"), "https://me@h/a/d#f");
assert.equal(url.resolve("https://me@h/", "//other"), "https://other/");
assert.equal(url.domainToUnicode(url.domainToASCII("Bücher.example")), "bücher.example");
