const hex = (text, encoding) => Buffer.from(text, encoding).toString("hex");

assert.equal(hex("a\ud800é😀"), "61efbfbdc3a9f09f9880");
assert.equal(hex("é€", "latin1"), "e9ac");
assert.equal(hex("AQ\nI D-_==AQID", "base64"), "010203fb");
for (let code = 0; code < 256; code++) {
  const digit = String.fromCharCode(code);
  assert.equal(hex(`0aFf9${digit}A0`, "hex"), /[0-9a-f]/i.test(digit) ? `0aff9${digit.toLowerCase()}a0` : "0aff", `hex with ${code}`);
}
assert.equal(Buffer.from("f09f9841eda080c0", "hex").toString(), "\ufffdA\ufffd\ufffd\ufffd\ufffd");
assert.equal(Buffer.from([0xc1, 0x62]).toString("ascii"), "Ab");
assert.equal(Buffer.alloc(4).write("a😀"), 1, "only whole characters are written");
assert.throws(() => Buffer.from("a", "utf7"), { code: "ERR_UNKNOWN_ENCODING" });

// The loops that take several bytes at a time agree with the language's own conversions, at every length.
let seed = 7;
const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
const pieces = ["a", "bcdefghijk", "\x7f", "\x80", "\u07ff", "\u0800", "中", "\uffff", "😀", "\ud83d", "\ude00"];
for (let round = 0; round < 400; round++) {
  const bytes = Uint8Array.from({ length: round % 50 }, () => random(256));
  const buffer = Buffer.from(bytes);
  assert.equal(buffer.toString("hex"), Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  assert.equal(buffer.toString("latin1"), String.fromCharCode(...bytes));
  assert.equal(buffer.toString("base64"), btoa(String.fromCharCode(...bytes)));
  assert.equal(buffer.toString(), new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes));
  for (const encoding of ["hex", "latin1", "base64", "base64url"]) assert.deepEqual(Buffer.from(buffer.toString(encoding), encoding), buffer);

  const text = Array.from({ length: round % 20 }, () => pieces[random(pieces.length)]).join("");
  assert.equal(Buffer.from(text).toString(), text.toWellFormed());
  assert.equal(Buffer.byteLength(text), encodeURIComponent(text.toWellFormed()).replace(/%../g, "%").length);
  assert.equal(Buffer.from(text, "utf16le").toString("utf16le"), text);
}
