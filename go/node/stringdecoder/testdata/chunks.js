const { StringDecoder } = require("string_decoder");

// However the bytes are cut, the pieces add up to the whole text.
const bytes = Buffer.concat([Buffer.from("aé中😀"), Buffer.from([0xf0, 0x9f, 0x41, 0x3d, 0xd8, 0x00, 0xde, 0xe4])]);
for (const encoding of ["utf8", "utf16le", "base64", "base64url", "hex", "latin1"]) {
  for (let first = 0; first <= bytes.length; first++) {
    for (let second = first; second <= bytes.length; second++) {
      const decoder = new StringDecoder(encoding);
      const text = decoder.write(bytes.subarray(0, first)) + decoder.write(bytes.subarray(first, second)) + decoder.end(bytes.subarray(second));
      assert.equal(text, bytes.toString(encoding), `${encoding} cut at ${first} and ${second}`);
    }
  }
}

const decoder = new StringDecoder();
const reused = Buffer.from([0xc3]);
assert.equal(decoder.write(reused), "");
assert.equal(decoder.write(reused.fill(0xa9)), "é", "what is held back is a copy");
