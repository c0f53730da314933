// SubtleCrypto: https://w3c.github.io/webcrypto/#subtlecrypto-interface
"use strict";

const webidl = require("../webidl");
const { publicPart } = require("./jwk.js");
const { createKey, isCryptoKey, stateOf } = require("./key.js");
const registry = require("./registry.js");
require("./symmetric.js");
require("./asymmetric.js");

const { accessError, normalize } = registry;

/** @typedef {import("./key.js").KeyState} KeyState */

const usageNames = ["encrypt", "decrypt", "sign", "verify", "deriveKey", "deriveBits", "wrapKey", "unwrapKey"];
const toFormat = webidl.enumeration(["raw", "spki", "pkcs8", "jwk", "raw-secret", "raw-public"]);
const toCryptoKey = webidl.instance("CryptoKey", isCryptoKey);
const toUsageList = webidl.sequence(webidl.enumeration(usageNames));

/** @param {unknown} value */
const toKey = (value) => stateOf(toCryptoKey(value, "The key"));

/** @param {unknown} value */
const toUsages = (value) => [...new Set(toUsageList(value, "the usages"))];

/** @param {unknown} value */
const toBytes = (value) => registry.types.bytes(value, "The data");

const toJsonWebKey = webidl.dictionary("JsonWebKey", {
  ...Object.fromEntries(
    ["kty", "use", "alg", "crv", "x", "y", "d", "n", "e", "p", "q", "dp", "dq", "qi", "k"].map((name) => [name, webidl.DOMString]),
  ),
  key_ops: webidl.sequence(webidl.DOMString),
  ext: webidl.boolean,
});

/**
 * @param {unknown} receiver
 * @param {number} given
 * @param {number} required
 * @param {string} method
 */
function begin(receiver, given, required, method) {
  if (receiver !== subtle) throw webidl.invalidThis("SubtleCrypto");
  webidl.requireArguments(given, required, `SubtleCrypto.${method}`);
}

/**
 * Checks that a key may be used so.
 * @param {KeyState} key
 * @param {{ name: string }} params
 * @param {string} usage
 */
function permitted(key, { name }, usage) {
  if (key.algorithm.name !== name) throw accessError(`The key is for ${key.algorithm.name}, not ${name}`);
  if (!key.usages.includes(usage)) throw accessError(`The key's usages do not include "${usage}"`);
  return key;
}

/**
 * @param {import("./registry.js").KeyContent} content
 * @param {boolean} extractable
 * @param {string[]} usages
 */
function finishKey(content, extractable, usages) {
  if (content.type !== "public" && usages.length === 0) throw registry.syntaxError(`A ${content.type} key needs at least one usage`);
  return createKey({ ...content, extractable, usages });
}

/**
 * @param {string} format
 * @param {KeyState} key
 * @returns {any} bytes, or a JSON Web Key
 */
function exportKey(format, key) {
  const { run } = normalize(key.algorithm.name, "exportKey");
  if (!key.extractable) throw accessError("The key is not extractable");
  const exported = run(format, key);
  if (format !== "jwk") return exported;
  const members = Object.entries({ key_ops: [...key.usages], ext: key.extractable, ...exported });
  return Object.fromEntries(members.filter(([, value]) => value !== undefined));
}

/**
 * Encrypting serves for wrapping, where an algorithm has nothing else.
 * @param {unknown} algorithm
 * @param {string} operation
 * @param {string} fallback
 */
function normalizeEither(algorithm, operation, fallback) {
  try {
    return normalize(algorithm, operation);
  } catch {
    return normalize(algorithm, fallback);
  }
}

/**
 * The data is copied after the algorithm is read, which may run scripts.
 * @param {string} operation
 * @param {unknown} algorithm
 * @param {unknown} key
 * @param {unknown[]} data
 */
function useKey(operation, algorithm, key, ...data) {
  const state = toKey(key);
  for (const item of data) webidl.BufferSource(item, "The data");
  const { params, run } = normalize(algorithm, operation);
  return run(permitted(state, params, operation), ...data.map(toBytes));
}

/** @param {Uint8Array | Promise<Uint8Array>} bytes */
const bufferOf = async (bytes) => (await bytes).buffer;

/**
 * Operations are ordinary functions, whatever they return, and report a failure by their promise.
 * @template T
 * @param {() => T} steps
 */
const promised = async (steps) => await steps();

class SubtleCrypto {
  /** @param {unknown} key */
  constructor(key = undefined) {
    webidl.requireInternal(key);
  }

  /** @type {(algorithm: unknown, key: unknown, data: unknown) => Promise<unknown>} */
  encrypt(algorithm, key, data) {
    return promised(() => {
      begin(this, arguments.length, 3, "encrypt");
      return bufferOf(useKey("encrypt", algorithm, key, data));
    });
  }

  /** @type {(algorithm: unknown, key: unknown, data: unknown) => Promise<unknown>} */
  decrypt(algorithm, key, data) {
    return promised(() => {
      begin(this, arguments.length, 3, "decrypt");
      return bufferOf(useKey("decrypt", algorithm, key, data));
    });
  }

  /** @type {(algorithm: unknown, key: unknown, data: unknown) => Promise<unknown>} */
  sign(algorithm, key, data) {
    return promised(() => {
      begin(this, arguments.length, 3, "sign");
      return bufferOf(useKey("sign", algorithm, key, data));
    });
  }

  /** @type {(algorithm: unknown, key: unknown, signature: unknown, data: unknown) => Promise<unknown>} */
  verify(algorithm, key, signature, data) {
    return promised(() => {
      begin(this, arguments.length, 4, "verify");
      return useKey("verify", algorithm, key, data, signature);
    });
  }

  /** @type {(algorithm: unknown, data: unknown) => Promise<unknown>} */
  digest(algorithm, data) {
    return promised(() => {
      begin(this, arguments.length, 2, "digest");
      // It is hashed at once, so it needs no copy.
      const bytes = webidl.BufferSource(data, "The data");
      return normalize(algorithm, "digest").run(bytes).buffer;
    });
  }

  /** @type {(algorithm: unknown, extractable: unknown, keyUsages: unknown) => Promise<unknown>} */
  generateKey(algorithm, extractable, keyUsages) {
    return promised(async () => {
      begin(this, arguments.length, 3, "generateKey");
      const usages = toUsages(keyUsages);
      const { params, run } = normalize(algorithm, "generateKey");
      const allowed = registry.definitionOf(params.name)?.usages ?? {};
      registry.requireUsages(usages, Object.values(allowed).flat());
      const content = await run();
      /** @param {string} type */
      const usagesOf = (type) => usages.filter((usage) => allowed[type].includes(usage));
      const key = finishKey(content, !!extractable, usagesOf(content.type));
      if (content.type === "secret") return key;
      return {
        privateKey: key,
        publicKey: finishKey({ ...content, type: "public", material: publicPart(content.material) }, true, usagesOf("public")),
      };
    });
  }

  /** @type {(algorithm: unknown, baseKey: unknown, derivedKeyType: unknown, extractable: unknown, keyUsages: unknown) => Promise<unknown>} */
  deriveKey(algorithm, baseKey, derivedKeyType, extractable, keyUsages) {
    return promised(async () => {
      begin(this, arguments.length, 5, "deriveKey");
      const key = toKey(baseKey);
      const usages = toUsages(keyUsages);
      const derivation = normalize(algorithm, "deriveBits");
      const importing = normalize(derivedKeyType, "importKey");
      const length = normalize(derivedKeyType, "getKeyLength");
      const secret = await derivation.run(permitted(key, derivation.params, "deriveKey"), length.run());
      return finishKey(importing.run("raw-secret", secret, !!extractable, usages), !!extractable, usages);
    });
  }

  /** @type {(algorithm: unknown, baseKey: unknown, length?: unknown) => Promise<unknown>} */
  deriveBits(algorithm, baseKey, length = null) {
    return promised(() => {
      begin(this, arguments.length, 2, "deriveBits");
      const key = toKey(baseKey);
      const bits = length === null ? null : webidl.unsignedLong(length);
      const { params, run } = normalize(algorithm, "deriveBits");
      return bufferOf(run(permitted(key, params, "deriveBits"), bits));
    });
  }

  /** @type {(format: unknown, keyData: unknown, algorithm: unknown, extractable: unknown, keyUsages: unknown) => Promise<unknown>} */
  importKey(format, keyData, algorithm, extractable, keyUsages) {
    return promised(() => {
      begin(this, arguments.length, 5, "importKey");
      return importKey(toFormat(format, "The format"), keyData, algorithm, !!extractable, keyUsages);
    });
  }

  /** @type {(format: unknown, key: unknown) => Promise<unknown>} */
  exportKey(format, key) {
    return promised(() => {
      begin(this, arguments.length, 2, "exportKey");
      const exported = exportKey((format = toFormat(format, "The format")), toKey(key));
      return format === "jwk" ? exported : exported.buffer;
    });
  }

  /** @type {(format: unknown, key: unknown, wrappingKey: unknown, wrapAlgorithm: unknown) => Promise<unknown>} */
  wrapKey(format, key, wrappingKey, wrapAlgorithm) {
    return promised(() => {
      begin(this, arguments.length, 4, "wrapKey");
      const [form, wrapped, wrapper] = [toFormat(format, "The format"), toKey(key), toKey(wrappingKey)];
      const { params, run } = normalizeEither(wrapAlgorithm, "wrapKey", "encrypt");
      permitted(wrapper, params, "wrapKey");
      const exported = exportKey(form, wrapped);
      if (form !== "jwk") return bufferOf(run(wrapper, exported));
      const json = JSON.stringify(exported);
      // AES-KW takes only whole blocks, and JSON may end in spaces.
      const text = params.name === "AES-KW" ? json.padEnd(8 * Math.ceil(json.length / 8)) : json;
      return bufferOf(run(wrapper, require("../encoding").utf8Encode(text)));
    });
  }

  /** @type {(format: unknown, wrappedKey: unknown, unwrappingKey: unknown, unwrapAlgorithm: unknown, keyAlgorithm: unknown, extractable: unknown, keyUsages: unknown) => Promise<unknown>} */
  unwrapKey(format, wrappedKey, unwrappingKey, unwrapAlgorithm, keyAlgorithm, extractable, keyUsages) {
    return promised(async () => {
      begin(this, arguments.length, 7, "unwrapKey");
      const [form, wrapper, usages] = [toFormat(format, "The format"), toKey(unwrappingKey), toUsages(keyUsages)];
      const { params, run } = normalizeEither(unwrapAlgorithm, "unwrapKey", "decrypt");
      const importing = normalize(keyAlgorithm, "importKey");
      const wrapped = toBytes(wrappedKey);
      let data = await run(permitted(wrapper, params, "unwrapKey"), wrapped);
      if (form === "jwk")
        data = registry.attempt(registry.dataError, () => toJsonWebKey(JSON.parse(require("../encoding").utf8Decode(data))));
      return finishKey(importing.run(form, data, !!extractable, usages), !!extractable, usages);
    });
  }
}
webidl.defineInterface(SubtleCrypto);

/**
 * Node's KeyObject needs this without a promise.
 * @param {string} format
 * @param {unknown} keyData
 * @param {unknown} algorithm
 * @param {boolean} extractable
 * @param {unknown} keyUsages
 */
function importKey(format, keyData, algorithm, extractable, keyUsages) {
  const jwk = webidl.isBufferSource(keyData) ? undefined : toJsonWebKey(keyData, "The key data");
  const usages = toUsages(keyUsages);
  const { run } = normalize(algorithm, "importKey");
  if (format === "jwk" && !jwk) throw webidl.typeError("The key data is not a JsonWebKey");
  return finishKey(run(format, format === "jwk" ? jwk : toBytes(keyData), extractable, usages), extractable, usages);
}

/** @type {SubtleCrypto} */
const subtle = new SubtleCrypto(webidl.internal);

exports.SubtleCrypto = SubtleCrypto;
exports.subtle = subtle;
exports.importKey = importKey;
