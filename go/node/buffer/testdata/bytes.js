const buffer = Buffer.from("abcabc");
assert.deepEqual([buffer.indexOf("c", -2), buffer.lastIndexOf("ab", 2), buffer.indexOf(0x100 + 98), buffer.indexOf("", 99)], [5, 0, 1, 6]);
assert.equal(Buffer.from([0, 97, 0, 0, 97, 0]).indexOf("a", "utf16le"), 4, "a match starts on a code unit");
assert.equal(Buffer.alloc(5, "ab").toString(), "ababa");
assert.equal(Buffer.concat([buffer, Uint8Array.of(33)], 8).toString(), "abcabc!\0");
assert.throws(() => Buffer.concat([buffer, "d"]), { message: /"list\[1\]"/ });
assert.ok(Buffer.isBuffer(buffer.map((byte) => byte)));

buffer.subarray(-2).fill("z");
buffer.copy(buffer, 1, 0, 3);
assert.equal(buffer.toString(), "aabczz");

const numbers = Buffer.alloc(8);
assert.equal(numbers.writeIntBE(-2, 1, 3), 4);
assert.deepEqual([numbers.readUInt32BE(), numbers.readIntLE(1, 3), numbers.readInt8(3)], [0xfffffe, -65537, -2]);
numbers.writeDoubleLE(0.1);
assert.equal(new DataView(numbers.buffer, numbers.byteOffset).getFloat64(0, true), 0.1);
numbers.writeBigInt64BE(-1n);
assert.equal(numbers.readBigUInt64LE(), 2n ** 64n - 1n);
assert.throws(() => numbers.writeUInt8(256), { code: "ERR_OUT_OF_RANGE" });
assert.throws(() => numbers.readUInt16LE(7), { code: "ERR_OUT_OF_RANGE" });

// A conversion that takes the memory away ends in an error.
const store = new ArrayBuffer(8, { maxByteLength: 8 });
const shrinking = { valueOf: () => (store.resize(0), 1) };
assert.throws(() => Buffer.from(store).writeUInt32LE(shrinking, 4), RangeError);
