// Decoding, in one piece and in many.
const decode = (label, hex, options) => new TextDecoder(label, options).decode(Uint8Array.fromHex(hex));
assert.equal(decode("utf-8", "efbbbf61f0908041e2"), "a\ufffdA\ufffd");
assert.equal(decode("utf-8", "efbbbf", { ignoreBOM: true }), "\ufeff");
assert.equal(decode(" Latin1\n", "8081"), "€\x81");
assert.equal(decode("utf-16be", "d83ddc26d800"), "🐦\ufffd");
assert.equal(decode("gb18030", "a6d9aaa190308130"), "\ufe10\ue000\u{10000}");
assert.equal(decode("big5", "8862"), "\u00ca\u0304");
assert.equal(decode("iso-2022-jp", "1b2442443b1b284241"), "鳥A");
assert.throws(() => decode("euc-kr", "8120", { fatal: true }), { code: "ERR_ENCODING_INVALID_ENCODED_DATA" });
assert.throws(() => new TextDecoder("replacement"), RangeError);

let seed = 1;
const random = (n) => (seed = (seed * 48271) % 2147483647) % n;
const pool = Uint8Array.fromHex("1b242842304180818e8fa1bbbfc2d8dce0edeff0feff");
for (const label of ["utf-8", "utf-16le", "gb18030", "big5", "euc-jp", "shift_jis", "euc-kr", "iso-2022-jp"]) {
  const decoder = new TextDecoder(label);
  for (let i = 0; i < 300; i++) {
    const bytes = Uint8Array.from({ length: random(10) }, () => pool[random(pool.length)]);
    const pieces = Array.from(bytes, (byte) => decoder.decode(Uint8Array.of(byte), { stream: true })).join("") + decoder.decode();
    assert.equal(pieces, decoder.decode(bytes), `${label} ${bytes.toHex()}`);
  }
}

assert.equal(new TextEncoder().encode("é\ud800").toHex(), "c3a9efbfbd");
assert.deepEqual(new TextEncoder().encodeInto("a🐦b", new Uint8Array(4)), { read: 1, written: 1 });
assert.equal(atob(" /w ==\n"), "ÿ");
assert.throws(() => btoa("鳥"), { name: "InvalidCharacterError" });
