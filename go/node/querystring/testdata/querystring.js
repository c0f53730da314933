// Parsing and writing, with the options.
const querystring = require("querystring");
assert.deepEqual({ ...querystring.parse("a=1&a=2+3&&b&c=%zz%41") }, { a: ["1", "2 3"], b: "", c: "%zzA" });
assert.deepEqual({ ...querystring.parse("a:1;b:2;c:3", ";", ":", { maxKeys: 2 }) }, { a: "1", b: "2" });
assert.equal(Object.getPrototypeOf(querystring.parse("__proto__=x")), null);
assert.equal(querystring.stringify({ a: [], b: null, c: 1n, é: true }), "b=&c=1&%C3%A9=true");
assert.throws(() => querystring.escape("\ud800"), { code: "ERR_INVALID_URI" });
