const { checkServerIdentity } = require("tls");

const accepts = (host, subjectaltname, CN) => checkServerIdentity(host, { subject: { CN }, subjectaltname }) === undefined;

assert.ok(accepts("A.example.test.", "DNS:other.test, DNS:*.example.test"));
assert.ok(!accepts("a.b.example.test", "DNS:*.example.test"));
assert.ok(!accepts("example.test", "DNS:*.test"));
assert.ok(accepts("old.test", undefined, "old.test"));
assert.ok(!accepts("old.test", "DNS:new.test", "old.test"));
assert.ok(accepts("::1", "IP Address:0:0:0:0:0:0:0:1"));
assert.ok(!accepts("127.0.0.1", "DNS:127.0.0.1", "127.0.0.1"));

// One name cannot pose as two.
assert.ok(!accepts("good.test", 'DNS:"evil.test, DNS:good.test"'));
assert.ok(!accepts("good.test", 'URI:"http://evil.test/\\", DNS:good.test"'));
