// Hashes, ciphers, keys and certificates.
const crypto = require("crypto");
const hash = crypto.createHash("RSA-SHA256").update("a");
assert.equal(hash.copy().update("62", "hex").digest("base64"), crypto.hash("sha-256", "ab", "base64"));
assert(hash instanceof require("stream").Transform);
assert.equal(hash.end("b").read().toString("hex"), crypto.hash("sha256", "ab"));

// Every cipher undoes itself, wherever the message is cut, and notices a wrong tag.
const message = crypto.randomBytes(40);
for (const name of crypto.getCiphers().filter((name) => !name.includes("wrap"))) {
  const { keyLength, ivLength = 0, mode } = crypto.getCipherInfo(name);
  const args = [name, crypto.randomBytes(keyLength), Buffer.alloc(ivLength, 1), { authTagLength: 12 }];
  const run = (cipher, data) => Buffer.concat([cipher.update(data.subarray(0, 17)), cipher.update(data.subarray(17)), cipher.final()]);
  const cipher = crypto.createCipheriv(...args);
  const sealed = run(cipher, message);
  const decipher = crypto.createDecipheriv(...args);
  if (mode === "gcm" || mode === "ccm" || name.endsWith("poly1305")) {
    decipher.setAuthTag(cipher.getAuthTag());
    assert.throws(() => run(crypto.createDecipheriv(...args).setAuthTag(Buffer.alloc(12)), sealed), /unable to authenticate/);
    assert.throws(() => run(crypto.createDecipheriv(...args), sealed), /unable to authenticate/);
  }
  assert.deepEqual(run(decipher, sealed), message, name);
}

for (const [type, options] of [
  ["rsa-pss", { modulusLength: 1024, hashAlgorithm: "sha256", mgf1HashAlgorithm: "sha1" }],
  ["dsa", { modulusLength: 1024 }],
  ["ec", { namedCurve: "secp256k1" }],
]) {
  const { publicKey, privateKey } = crypto.generateKeyPairSync(type, options);
  const key = privateKey.export({ format: "pem", type: "pkcs8", cipher: "aes-256-cbc", passphrase: "open" });
  assert.throws(() => crypto.createPrivateKey({ key, passphrase: "shut" }), { code: "ERR_OSSL_BAD_DECRYPT" });
  const signature = crypto.createSign("sha256").update(message).sign({ key, passphrase: "open" });
  assert.deepEqual([message, "other"].map((data) => crypto.verify("sha256", data, publicKey, signature)), [true, false], type);
}

const [alice, bob] = [0, 1].map(() => crypto.getDiffieHellman("modp2"));
assert(crypto.checkPrimeSync(alice.getPrime()));
const [a, b] = [alice.generateKeys(), bob.generateKeys()];
assert.deepEqual(alice.computeSecret(b), bob.computeSecret(a));
assert.equal(crypto.generatePrimeSync(40, { safe: true, add: 12n, rem: 11n, bigint: true }) % 12n, 11n);
assert.throws(() => crypto.scryptSync("", "", 1, { N: 2 ** 30, maxmem: 2 ** 50 }), { code: "ERR_CRYPTO_INVALID_SCRYPT_PARAMS" });

const certificate = new crypto.X509Certificate(`-----BEGIN CERTIFICATE-----
MIIBwTCCAWagAwIBAgICEjQwCgYIKoZIzj0EAwIwJjETMBEGA1UECgwKQmlyZHMs
IEx0ZDEPMA0GA1UEAwwGcGxvdmVyMCAXDTI2MTIyNzA3MjI1OVoYDzIxMjYxMjAz
MDcyMjU5WjAmMRMwEQYDVQQKDApCaXJkcywgTHRkMQ8wDQYDVQQDDAZwbG92ZXIw
WTATBgcqhkjOPQIBBggqhkjOPQMBBwNCAAT9B5v0fjU1yRf3+e62Ly34wIsXox+M
uGdpOeaeqGgEeSR3GADY9I0BJhYyc8+ihZTxp7i7nTmZUJIKfPEb49Nfo4GBMH8w
HQYDVR0OBBYEFJ8G2H+/4ri9pb3MWyQGLfHKV/33MB8GA1UdIwQYMBaAFJ8G2H+/
4ri9pb3MWyQGLfHKV/33MA8GA1UdEwEB/wQFMAMBAf8wLAYDVR0RBCUwI4IPKi5z
aG9yZS5leGFtcGxlhxAAAAAAAAAAAAAAAAAAAAABMAoGCCqGSM49BAMCA0kAMEYC
IQDaIQBlxmYLYNM37gr1HWLWJKLFkD3wWzRpbDb1qICcJQIhAMekEdGY13HwreGZ
rIKfLU7bvVmiV1Yq7x06lJ8SAFPP
-----END CERTIFICATE-----`);
assert.deepEqual([certificate.subject, certificate.serialNumber], ["O=Birds\\, Ltd\nCN=plover", "1234"]);
assert.deepEqual(["a.shore.example", "a.b.shore.example", "plover"].map((host) => certificate.checkHost(host)), ["*.shore.example", undefined, undefined]);
assert.equal(certificate.checkIP("::1"), "::1");
assert(certificate.verify(certificate.publicKey));
assert(!certificate.verify(crypto.generateKeyPairSync("ec", { namedCurve: "P-256" }).publicKey));
