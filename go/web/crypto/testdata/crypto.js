// Known answers, round trips and refusals.
const { subtle } = crypto;
const hex = (buffer) => new Uint8Array(buffer).toHex();
const data = Uint8Array.fromHex("00112233445566778899aabbccddeeff");
const secret = Uint8Array.fromHex("000102030405060708090a0b0c0d0e0f");

// RFC 3394, 4.1.
const wrapper = await subtle.importKey("raw", secret, "aes-kw", false, ["wrapKey", "unwrapKey"]);
const gcm = await subtle.importKey("raw", data, "AES-GCM", true, ["encrypt", "decrypt"]);
const wrapped = await subtle.wrapKey("raw", gcm, wrapper, "AES-KW");
assert.equal(hex(wrapped), "1fa68b0a8112b447aef34bd8fb5a7b829d3e862371d2cfe5");
new Uint8Array(wrapped)[9] ^= 1;
await assert.rejects(subtle.unwrapKey("raw", wrapped, wrapper, "AES-KW", "AES-GCM", true, ["encrypt"]), { name: "OperationError" });
await assert.rejects(subtle.exportKey("raw", wrapper), { name: "InvalidAccessError" });

const sealing = { name: "AES-GCM", iv: secret, additionalData: data, tagLength: 32 };
const sealed = await subtle.encrypt(sealing, structuredClone(gcm), data);
assert.equal(hex(await subtle.decrypt(sealing, gcm, sealed)), hex(data));
await assert.rejects(subtle.decrypt({ ...sealing, additionalData: secret }, gcm, sealed), { name: "OperationError" });

// A counter wraps within its own bits, and never repeats.
const ctr = await subtle.importKey("raw", secret, "AES-CTR", false, ["encrypt"]);
const stream = (last, bytes) => subtle.encrypt({ name: "AES-CTR", counter: new Uint8Array(16).fill(last, 15), length: 1 }, ctr, new Uint8Array(bytes));
assert.equal(hex(await stream(1, 32)).slice(32), hex(await stream(0, 16)));
await assert.rejects(stream(0, 33), { name: "OperationError" });

const rsa = { modulusLength: 1024, publicExponent: Uint8Array.of(1, 0, 1), hash: "SHA-256" };
for (const algorithm of [
  { name: "RSASSA-PKCS1-v1_5", ...rsa },
  { name: "RSA-PSS", ...rsa, saltLength: 0 },
  { name: "ECDSA", namedCurve: "P-521", hash: "SHA-384" },
  { name: "Ed25519" },
  { name: "Ed448" },
]) {
  const pair = await subtle.generateKey(algorithm, true, ["sign", "verify"]);
  const privateKey = await subtle.importKey("jwk", await subtle.exportKey("jwk", pair.privateKey), algorithm, false, ["sign"]);
  const publicKey = await subtle.importKey("spki", await subtle.exportKey("spki", pair.publicKey), algorithm, false, ["verify"]);
  const signature = await subtle.sign(algorithm, privateKey, data);
  assert.equal(await subtle.verify(algorithm, publicKey, signature, data), true, algorithm.name);
  assert.equal(await subtle.verify(algorithm, publicKey, signature, secret), false, algorithm.name);
  assert.equal((await subtle.exportKey("jwk", pair.publicKey)).d, undefined);
}

for (const algorithm of [{ name: "ECDH", namedCurve: "P-256" }, { name: "X25519" }, { name: "X448" }]) {
  const [a, b] = await Promise.all([0, 1].map(() => subtle.generateKey(algorithm, false, ["deriveBits"])));
  const agree = async (own, peer) => hex(await subtle.deriveBits({ ...algorithm, public: peer.publicKey }, own.privateKey));
  assert.equal(await agree(a, b), await agree(b, a));
}

assert.match(crypto.randomUUID(), /^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$/);
assert.throws(() => crypto.getRandomValues(new Uint8Array(65537)), QuotaExceededError);
