// Digests, and the algorithms whose keys are secret: AES, ChaCha20-Poly1305, HMAC, HKDF and PBKDF2.
"use strict";

const { randomBytes } = require("../../builtin/loop");
const { fromBase64url, toBase64url } = require("./jwk.js");
const native = require("./native");
const registry = require("./registry.js");

const { attempt, dataError, define, hashName, operationError, required, types } = registry;

/** @typedef {import("./key.js").KeyState} KeyState */

/** The size of each hash's block, in bits. */
const blockSizes = /** @type {Record<string, number>} */ ({
  "SHA-1": 512,
  "SHA-256": 512,
  "SHA-384": 1024,
  "SHA-512": 1024,
  "SHA3-256": 1088,
  "SHA3-384": 832,
  "SHA3-512": 576,
});
for (const name of Object.keys(blockSizes)) define(name, { operations: { digest: { run: registry.digest } } });

/** @param {number | null} bits */
function wholeBytes(bits) {
  if (bits === null || bits % 8 !== 0) throw operationError("The length must be a multiple of 8");
  return bits / 8;
}

for (const strength of [128, 256]) {
  const members = { outputLength: required(types.long), functionName: types.bytes, customization: types.bytes };
  /** @type {(params: any, data: Uint8Array) => Uint8Array} */
  const run = ({ outputLength, functionName, customization }, data) =>
    native.sum(native.absorb(native.createDigest(`shake${strength}`, functionName, customization), data), wholeBytes(outputLength));
  define(`cSHAKE${strength}`, { operations: { digest: { members, run } } });
}

/** @param {string} format */
const isRaw = (format) => format === "raw" || format === "raw-secret";

/**
 * Defines an algorithm whose keys can be made, imported and exported.
 * @param {string} name
 * @param {object} kind
 * @param {string[]} kind.usages
 * @param {Record<string, any>} [kind.members] of the parameters that make a key
 * @param {Record<string, any>} [kind.importMembers]
 * @param {(params: any) => number} kind.length of a new key, in bits
 * @param {(params: any, bits: number) => any} kind.describe gives the algorithm of a key, or throws a DataError for its length
 * @param {(algorithm: any) => string | undefined} kind.jwkName
 * @param {Record<string, import("./registry.js").Operation>} operations
 */
function defineSecret(name, { usages, members, importMembers, length, describe, jwkName }, operations) {
  const use = usages.includes("sign") ? "sig" : "enc";
  define(name, {
    usages: { secret: usages },
    operations: {
      ...operations,
      getKeyLength: { members, run: length },
      generateKey: {
        members,
        run(params) {
          if (params.length === 0) throw operationError("A key cannot be empty");
          const bits = length(params);
          const material = registry.firstBits(randomBytes(Math.ceil(bits / 8)), bits);
          return { type: "secret", material, algorithm: describe(params, 8 * material.length) };
        },
      },
      importKey: {
        members: importMembers,
        run(params, format, data, extractable, given) {
          registry.requireUsages(given, usages);
          if (!isRaw(format) && format !== "jwk") throw registry.notSupported(`${name} has no keys in the format "${format}"`);
          if (format === "jwk" && data.k === undefined) throw dataError('The JWK has no "k"');
          const bytes = format === "jwk" ? attempt(dataError, () => fromBase64url(data.k)) : data;
          const algorithm = describe(params, 8 * bytes.length);
          const alg = jwkName(algorithm);
          if (format === "jwk") registry.checkJWK(data, { kty: "oct", use, algs: alg ? [alg] : undefined }, extractable, given);
          return { type: "secret", material: registry.firstBits(bytes, algorithm.length ?? 8 * bytes.length), algorithm };
        },
      },
      exportKey: {
        run(_, format, /** @type {KeyState} */ { material, algorithm }) {
          if (isRaw(format)) return material.slice();
          if (format !== "jwk") throw registry.notSupported(`${name} has no keys in the format "${format}"`);
          return { kty: "oct", k: toBase64url(material), alg: jwkName(algorithm) };
        },
      },
    },
  });
}

/**
 * The operations of a cipher.
 * @param {Record<string, any>} members
 * @param {(params: any, bits: number) => Omit<import("./native").CipherOptions, "key" | "decrypt"> & { aad?: Uint8Array }} optionsFor
 */
function cipherOperations(members, optionsFor, [forward, backward] = ["encrypt", "decrypt"]) {
  /** @type {(decrypt: boolean) => (params: any, key: KeyState, data: Uint8Array) => Uint8Array} */
  const direction = (decrypt) => (params, key, data) => {
    const options = { ...optionsFor(params, 8 * key.material.length), key: key.material, decrypt };
    const { aad, tagLength = 0 } = options;
    const end = decrypt ? data.length - tagLength : data.length;
    if (end < 0) throw operationError("The provided data is too small");
    return attempt(operationError, () => {
      const cipher = native.createCipher(options);
      const body = native.updateCipher(cipher, data.subarray(0, end), false);
      const { output, tag } = native.finishCipher(cipher, false, aad, data.subarray(end));
      const tail = decrypt || tagLength === 0 ? output : tag.subarray(0, tagLength);
      if (tail.length === 0) return body;
      const result = new Uint8Array(body.length + tail.length);
      result.set(body);
      result.set(tail, body.length);
      return result;
    });
  };
  return { [forward]: { members, run: direction(false) }, [backward]: { members, run: direction(true) } };
}

const wrapUsages = ["wrapKey", "unwrapKey"];
const cipherUsages = ["encrypt", "decrypt", ...wrapUsages];
const aeadMembers = { iv: required(types.bytes), additionalData: types.bytes, tagLength: types.octet };

/**
 * @param {string} mode
 * @param {Record<string, import("./registry.js").Operation>} operations
 */
function defineAES(mode, operations) {
  /** @type {(bits: number, makeError: (message: string) => Error) => number} */
  const checked = (bits, makeError) => {
    if (bits !== 128 && bits !== 192 && bits !== 256) throw makeError("An AES key has 128, 192 or 256 bits");
    return bits;
  };
  defineSecret(
    `AES-${mode}`,
    {
      usages: mode === "KW" ? wrapUsages : cipherUsages,
      members: { length: required(types.short) },
      length: ({ length }) => checked(length, operationError),
      describe: ({ name }, bits) => ({ name, length: checked(bits, dataError) }),
      jwkName: ({ length }) => `A${length}${mode}`,
    },
    operations,
  );
}

defineAES(
  "CBC",
  cipherOperations({ iv: required(types.bytes) }, ({ iv }, bits) => ({ name: `aes-${bits}-cbc`, iv })),
);
defineAES(
  "CTR",
  cipherOperations({ counter: required(types.bytes), length: required(types.octet) }, ({ counter, length }, bits) => {
    if (length === 0 || length > 128) throw operationError("The counter's length must be from 1 to 128 bits");
    return { name: `aes-${bits}-ctr`, iv: counter, counterBits: length };
  }),
);
defineAES(
  "GCM",
  cipherOperations(aeadMembers, ({ iv, additionalData, tagLength = 128 }, bits) => {
    if (![32, 64, 96, 104, 112, 120, 128].includes(tagLength)) throw operationError(`${tagLength} is not a valid AES-GCM tag length`);
    return { name: `aes-${bits}-gcm`, iv, aad: additionalData, tagLength: tagLength / 8 };
  }),
);
defineAES(
  "KW",
  cipherOperations({}, (_, bits) => ({ name: `aes${bits}-wrap`, iv: new Uint8Array(8).fill(0xa6) }), ["wrapKey", "unwrapKey"]),
);

defineSecret(
  "ChaCha20-Poly1305",
  {
    usages: cipherUsages,
    length: () => 256,
    describe({ name }, bits) {
      if (bits !== 256) throw dataError("A ChaCha20-Poly1305 key has 256 bits");
      return { name };
    },
    jwkName: () => "C20P",
  },
  cipherOperations(aeadMembers, ({ iv, additionalData, tagLength = 128 }) => {
    if (tagLength !== 128) throw operationError("A ChaCha20-Poly1305 tag has 128 bits");
    return { name: "chacha20-poly1305", iv, aad: additionalData, tagLength: 16 };
  }),
);

/** @type {(params: unknown, key: KeyState, data: Uint8Array) => Uint8Array} */
const hmac = (_, key, data) => native.sum(native.absorb(native.createHMAC(hashName(key.algorithm.hash), key.material), data));

const hmacMembers = { hash: required(types.hash), length: types.long };
defineSecret(
  "HMAC",
  {
    usages: ["sign", "verify"],
    members: hmacMembers,
    importMembers: hmacMembers,
    length({ hash, length = blockSizes[hash.name] }) {
      if (length === 0) throw new TypeError("An HMAC key cannot be empty");
      return length;
    },
    describe({ name, hash, length }, bits) {
      if (bits === 0 || length > bits || length <= bits - 8) throw dataError("The HMAC key is empty, or not of the given length");
      return { name, length: length ?? bits, hash };
    },
    jwkName: ({ hash }) => (hash.name.startsWith("SHA-") ? `HS${hash.name.slice(4)}` : undefined),
  },
  {
    sign: { run: hmac },
    verify: { run: (params, key, data, signature) => native.areEqual(hmac(params, key, data), signature) },
  },
);

/**
 * @param {string} name
 * @param {Record<string, any>} members
 * @param {(params: any, secret: Uint8Array, length: number) => Uint8Array | Promise<Uint8Array>} derive
 */
function defineDerivation(name, members, derive) {
  const usages = ["deriveKey", "deriveBits"];
  define(name, {
    usages: { secret: usages },
    operations: {
      getKeyLength: { run: () => null },
      importKey: {
        run(_, format, material, extractable, given) {
          if (!isRaw(format)) throw registry.notSupported(`${name} has no keys in the format "${format}"`);
          registry.requireUsages(given, usages);
          if (extractable) throw registry.syntaxError(`${name} keys are not extractable`);
          return { type: "secret", material, algorithm: { name } };
        },
      },
      deriveBits: {
        members: { hash: required(types.hash), salt: required(types.bytes), ...members },
        run: (params, key, bits) => derive(params, key.material, wholeBytes(bits)),
      },
    },
  });
}

defineDerivation("HKDF", { info: required(types.bytes) }, ({ hash, salt, info }, secret, length) =>
  attempt(operationError, () => native.hkdf(hashName(hash), secret, salt, info, length)),
);
defineDerivation("PBKDF2", { iterations: required(types.long) }, ({ hash, salt, iterations }, password, length) => {
  if (iterations === 0) throw operationError("The iterations cannot be zero");
  return registry.offLoop(native.pbkdf2, hashName(hash), password, salt, iterations, length);
});
