// The algorithms whose keys come in pairs: those of RSA, of NIST's curves and of the CFRG's.
"use strict";

const webidl = require("../webidl");
const { curveNames, fromJWK, toJWK } = require("./jwk.js");
const { isCryptoKey, stateOf } = require("./key.js");
const native = require("./native");
const registry = require("./registry.js");

const { accessError, attempt, dataError, hashName, notSupported, offLoop, operationError, required, types } = registry;

/** @typedef {import("./key.js").KeyState} KeyState */
/** @typedef {import("./native").Key} Key */

/**
 * What a family of algorithms says of its keys.
 * @typedef {object} Family
 * @property {"RSA" | "EC" | "OKP"} kty
 * @property {Record<string, any>} [members] of the parameters that import a key
 * @property {Record<string, any>} [generateMembers] those that making one adds
 * @property {(params: any) => Partial<Key>} template the type and curve of the keys
 * @property {(params: any, key: Key) => object} describe gives a key's algorithm
 * @property {(algorithm: any) => string[] | undefined} jwkNames what "alg" may be
 */

/**
 * @param {string} name
 * @param {Family} family
 * @param {{ public: string[], private: string[] }} usages
 * @param {Record<string, import("./registry.js").Operation>} operations
 */
function definePair(name, { kty, members, generateMembers, template, describe, jwkNames }, usages, operations) {
  const use = usages.private.includes("sign") ? "sig" : "enc";
  /** @param {string} format */
  function typeFor(format) {
    if (format === "pkcs8") return "private";
    if (format === "spki" || (kty !== "RSA" && (format === "raw" || format === "raw-public"))) return "public";
    throw notSupported(`${name} has no keys in the format "${format}"`);
  }

  /** @type {import("./registry.js").Operation["run"]} */
  function importKey(params, format, data, extractable, given) {
    const expected = template(params);
    const type = format !== "jwk" ? typeFor(format) : data.d === undefined ? "public" : "private";
    registry.requireUsages(given, usages[type]);
    if (format === "jwk") registry.checkJWK(data, { kty, use, algs: jwkNames(params) }, extractable, given);
    if (format === "jwk" && kty === "OKP" && data.crv !== name) throw dataError(`The JWK's "crv" is not "${name}"`);
    const material = attempt(dataError, () => {
      if (format === "jwk") return fromJWK(data, type === "private");
      return format.startsWith("raw") ? native.completeKey({ ...expected, public: data }) : native.parseKey(data, format);
    });
    if (material.type !== expected.type || material.curve !== (expected.curve ?? ""))
      throw dataError("The key is of another type or curve");
    return { type, material, algorithm: describe(params, material) };
  }

  /** @type {(params: unknown, format: string, key: KeyState) => unknown} */
  function exportKey(_, format, { type, material, algorithm }) {
    if (format === "jwk") return { ...toJWK(material), ...(kty !== "EC" && { alg: jwkNames(algorithm)?.[0] }) };
    if (type !== typeFor(format)) throw accessError(`A ${type} key has no format "${format}"`);
    return format.startsWith("raw") ? material.public.slice() : native.marshalKey(material, format);
  }

  /** @param {any} params */
  async function generateKey(params) {
    const material = await offLoop(native.generateKey, { ...template(params), e: params.publicExponent }, params.modulusLength ?? 0, 0);
    return { type: "private", material, algorithm: describe(params, material) };
  }

  registry.define(name, {
    usages,
    operations: {
      ...operations,
      generateKey: { members: { ...members, ...generateMembers }, run: generateKey },
      importKey: { members, run: importKey },
      exportKey: { run: exportKey },
    },
  });
}

const signing = { public: ["verify"], private: ["sign"] };
const agreeing = { public: [], private: ["deriveKey", "deriveBits"] };

/**
 * @param {Record<string, any>} members
 * @param {(params: any, key: KeyState) => import("./native").Scheme} schemeFor
 * @returns {Record<string, import("./registry.js").Operation>}
 */
function signatureOperations(members, schemeFor) {
  /** @type {(params: any, key: KeyState, data: Uint8Array) => [Key, import("./native").Scheme, Uint8Array]} */
  const input = (params, key, data) => {
    const hash = params.hash ?? key.algorithm.hash;
    return [key.material, { ...schemeFor(params, key), hash: hash && hashName(hash) }, hash ? registry.digest(hash, data) : data];
  };
  return {
    sign: { members, run: (params, key, data) => offLoop(native.sign, ...input(params, key, data)) },
    verify: { members, run: (params, key, data, signature) => offLoop(native.verify, ...input(params, key, data), signature) },
  };
}

/** @type {import("./registry.js").Operation} */
const deriveBits = {
  members: { public: required(webidl.instance("CryptoKey", isCryptoKey)) },
  async run(params, /** @type {KeyState} */ key, /** @type {number | null} */ bits) {
    const peer = stateOf(params.public);
    if (peer.type !== "public" || peer.algorithm.name !== key.algorithm.name || peer.material.curve !== key.material.curve) {
      throw accessError("The other key must be a public one of the same algorithm and curve");
    }
    const secret = await offLoop(native.agree, key.material, peer.material);
    if (bits !== null && bits > 8 * secret.length) throw operationError(`The shared secret has only ${8 * secret.length} bits`);
    return registry.firstBits(secret, bits ?? 8 * secret.length);
  },
};

/**
 * @param {(bits: string) => string} jwkName
 * @returns {Family}
 */
const rsa = (jwkName) => ({
  kty: "RSA",
  members: { hash: required(types.hash) },
  generateMembers: { modulusLength: required(types.long), publicExponent: required(types.bytes) },
  template: () => ({ type: "rsa" }),
  describe: ({ name, hash, publicExponent }, key) => ({
    name,
    modulusLength: 8 * key.public.length + 24 - Math.clz32(key.public[0]),
    publicExponent: publicExponent ?? key.e,
    hash,
  }),
  jwkNames: ({ hash }) => (hash.name.startsWith("SHA-") ? [jwkName(hash.name.slice(4))] : undefined),
});

definePair(
  "RSASSA-PKCS1-v1_5",
  rsa((bits) => `RS${bits}`),
  signing,
  signatureOperations({}, () => ({})),
);
definePair(
  "RSA-PSS",
  rsa((bits) => `PS${bits}`),
  signing,
  signatureOperations({ saltLength: required(types.long) }, ({ saltLength }) => ({ pss: true, saltLength })),
);

/** @type {(decrypt: boolean) => import("./registry.js").Operation} */
const oaep = (decrypt) => ({
  members: { label: types.bytes },
  run: ({ label }, key, data) =>
    offLoop(native.crypt, key.material, decrypt, decrypt, { mode: "oaep", hash: hashName(key.algorithm.hash), label }, data),
});
definePair(
  "RSA-OAEP",
  rsa((bits) => (bits === "1" ? "RSA-OAEP" : `RSA-OAEP-${bits}`)),
  { public: ["encrypt", "wrapKey"], private: ["decrypt", "unwrapKey"] },
  { encrypt: oaep(false), decrypt: oaep(true) },
);

/** @type {Family} */
const nist = {
  kty: "EC",
  members: { namedCurve: required(webidl.DOMString) },
  template({ namedCurve }) {
    if (!namedCurve.startsWith("P-") || !curveNames.has(namedCurve)) throw notSupported(`Unrecognized namedCurve "${namedCurve}"`);
    return { type: "ec", curve: curveNames.get(namedCurve) };
  },
  describe: ({ name, namedCurve }) => ({ name, namedCurve }),
  jwkNames: ({ name, namedCurve }) => (name === "ECDSA" ? [`ES${namedCurve.slice(2).replace("521", "512")}`] : undefined),
};
definePair(
  "ECDSA",
  nist,
  signing,
  signatureOperations({ hash: required(types.hash) }, () => ({ concatenated: true })),
);
definePair("ECDH", nist, agreeing, { deriveBits });

/** @type {Family} */
const cfrg = {
  kty: "OKP",
  template: ({ name }) => ({ type: name.toLowerCase() }),
  describe: ({ name }) => ({ name }),
  jwkNames: ({ name }) => (name.startsWith("Ed") ? [name, "EdDSA"] : undefined),
};
definePair(
  "Ed25519",
  cfrg,
  signing,
  signatureOperations({}, () => ({})),
);
definePair(
  "Ed448",
  cfrg,
  signing,
  signatureOperations({ context: types.bytes }, ({ context }) => ({ context })),
);
definePair("X25519", cfrg, agreeing, { deriveBits });
definePair("X448", cfrg, agreeing, { deriveBits });
