// The global `nameServer` comes from dns_test.go.
const dns = require("dns");
const { Resolver, lookup } = require("dns/promises");

assert.deepEqual(await lookup("localhost", 4), { address: "127.0.0.1", family: 4 });
assert.deepEqual(await lookup("::1", { all: true }), [{ address: "::1", family: 6 }]);
await assert.rejects(lookup("no such name"), { code: "ENOTFOUND", syscall: "getaddrinfo", hostname: "no such name" });
assert.throws(() => dns.lookup("localhost", { family: 5 }, () => {}), { code: "ERR_INVALID_ARG_VALUE" });

const resolver = new Resolver();
resolver.setServers([nameServer]);
assert.deepEqual(resolver.getServers(), [nameServer]);
assert.deepEqual(await resolver.resolve("known.test"), ["127.0.0.9"]);
assert.deepEqual(await resolver.resolveMx("known.test"), [{ exchange: "mail.known.test", priority: 5, type: "MX" }]);
assert.deepEqual(await resolver.resolveTxt("known.test"), [["note"]]);
await assert.rejects(resolver.resolve4("missing.test"), { code: "ENOTFOUND", syscall: "queryA" });
await assert.rejects(resolver.resolve4("ungranted.test"), { code: "ERR_ACCESS_DENIED" });

const cancelled = resolver.resolve4("known.test");
resolver.cancel();
await assert.rejects(cancelled, { code: "ECANCELLED" });
