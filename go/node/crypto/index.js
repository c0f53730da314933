// https://nodejs.org/api/crypto.html. Each part is loaded when a script first reads one of its names.
"use strict";

const { codedError, defineLazily } = require("../errors");

const common = () => require("./common.js");
const webcrypto = () => require("../../web/crypto").crypto;

/** @type {Record<string, any>} */
const crypto = {
  constants: require("./constants.js"),
  getHashes: () => [...common().hashNames.keys()].sort(),
  getCurves: () => [...new Set(common().curves.values())].sort(),
  getRandomValues: (/** @type {unknown} */ array) => webcrypto().getRandomValues(array),
  getFips: () => 0,
  /** @param {unknown} enable */
  setFips(enable) {
    if (enable) throw codedError(Error, "ERR_CRYPTO_FIPS_UNAVAILABLE", "Cannot set FIPS mode in a non-FIPS build.");
  },
};

/**
 * @param {() => any} load
 * @param {string} names
 */
function part(load, names) {
  defineLazily(crypto, Object.fromEntries(names.split(" ").map((name) => [name, () => load()[name]])));
}

part(() => require("./hash.js"), "Hash Hmac createHash createHmac hash");
part(() => require("./cipher.js"), "Cipheriv Decipheriv createCipheriv createDecipheriv getCipherInfo getCiphers");
part(() => require("./key_object.js"), "KeyObject createPrivateKey createPublicKey createSecretKey");
part(() => require("./keygen.js"), "generateKey generateKeySync generateKeyPair generateKeyPairSync");
part(() => require("./signatures.js"), "Sign Verify createSign createVerify sign verify");
part(() => require("./signatures.js"), "privateDecrypt privateEncrypt publicDecrypt publicEncrypt");
part(() => require("./exchange.js"), "DiffieHellman DiffieHellmanGroup createDiffieHellman createDiffieHellmanGroup getDiffieHellman");
part(() => require("./exchange.js"), "ECDH createECDH diffieHellman");
part(() => require("./derivation.js"), "hkdf hkdfSync pbkdf2 pbkdf2Sync scrypt scryptSync");
part(() => require("./random.js"), "randomBytes pseudoRandomBytes randomFill randomFillSync randomInt randomUUID timingSafeEqual");
part(() => require("./random.js"), "checkPrime checkPrimeSync generatePrime generatePrimeSync");
part(() => require("./certificates.js"), "Certificate X509Certificate");
defineLazily(crypto, { webcrypto, subtle: () => webcrypto().subtle });

module.exports = crypto;
