const { BlockList, SocketAddress, isIP } = require("net");

assert.deepEqual(["10.0.0.1", "::ffff:10.0.0.1", "fe80::1%eth0", "010.0.0.1", "1.2.3", "fe80::1%a@b", null].map(isIP), [4, 6, 6, 0, 0, 0, 0]);

const list = new BlockList();
list.addSubnet("10.1.2.3", 16);
list.addRange("2001:db8::1", "2001:db8::ff", "ipv6");
assert.deepEqual(["10.1.0.0", "10.1.255.255", "10.2.0.0", "junk"].map((address) => list.check(address)), [true, true, false, false]);
assert.deepEqual(["::ffff:10.1.9.9", "2001:db8::80", "2001:db8::100"].map((address) => list.check(address, "ipv6")), [true, true, false]);

const copy = new BlockList();
copy.fromJSON(JSON.stringify(list));
assert.deepEqual(copy.rules.sort(), ["Range: IPv6 2001:db8::1-2001:db8::ff", "Subnet: IPv4 10.1.2.3/16"]);

assert.deepEqual(SocketAddress.parse("[0:0::1]:8080").toJSON(), { address: "::1", port: 8080, family: "ipv6", flowlabel: 0 });
assert.equal(SocketAddress.parse("name:80"), undefined);
assert.throws(() => new SocketAddress({ address: "::1" }), { code: "ERR_INVALID_ADDRESS" });
