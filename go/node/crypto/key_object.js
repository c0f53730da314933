// KeyObject, and the many ways to pass a key: https://nodejs.org/api/crypto.html#class-keyobject
"use strict";

const { publicPart, toBase64url } = require("../../web/crypto/jwk.js");
const { isCryptoKey, stateOf } = require("../../web/crypto/key.js");
const { registerSerializable } = require("../../web/webidl/interfaces.js");
const errors = require("../errors");
const { byteTypes, isData, native, output, toBigInt, toBytes } = require("./common.js");
const { readJWK, toFormat, writeKey } = require("./key_formats.js");

/** @typedef {import("../../web/crypto/native").Key} Key */

/** What a key is. Scripts cannot make one, and so cannot construct a KeyObject. */
class Handle {
  /**
   * @param {string} type
   * @param {any} material the bytes of a secret key, or else a Key
   */
  constructor(type, material) {
    this.type = type;
    this.material = material;
  }
}

/** @type {(value: any) => boolean} */
let isKeyObject;
/** @type {(key: any) => Handle} */
let handleOf;

class KeyObject {
  #handle;

  /**
   * @param {string} type
   * @param {Handle} handle
   */
  constructor(type, handle) {
    if (type !== "secret" && type !== "public" && type !== "private") throw errors.ERR_INVALID_ARG_VALUE("type", type);
    if (!(handle instanceof Handle)) throw errors.ERR_INVALID_ARG_TYPE("handle", "object", handle);
    this.#handle = handle;
  }

  /** @param {unknown} key */
  static from(key) {
    if (!isCryptoKey(key)) throw errors.ERR_INVALID_ARG_TYPE("key", "CryptoKey", key);
    return wrap(stateOf(key).type, stateOf(key).material);
  }

  get type() {
    return handleOf(this).type;
  }

  /** @param {unknown} other */
  equals(other) {
    if (!isKeyObject(other)) throw errors.ERR_INVALID_ARG_TYPE("otherKeyObject", "KeyObject", other);
    const [a, b] = [this, other].map(handleOf);
    /** @param {Handle} handle */
    const identity = ({ type, material }) => (type === "secret" ? material : native.marshalKey({ ...material, explicit: false }, "spki"));
    return a.type === b.type && native.areEqual(identity(a), identity(b));
  }

  /** @type {(algorithm: unknown, extractable: unknown, keyUsages: unknown) => object} */
  toCryptoKey(algorithm, extractable, keyUsages) {
    const { type, material } = handleOf(this);
    const format = type === "secret" ? "raw" : type === "public" ? "spki" : "pkcs8";
    const data = type === "secret" ? material : native.marshalKey(material, format);
    return require("../../web/crypto/subtle.js").importKey(format, data, algorithm, !!extractable, keyUsages);
  }

  static {
    isKeyObject = (value) => typeof value === "object" && value !== null && #handle in value;
    handleOf = (key) => {
      if (!isKeyObject(key)) throw errors.ERR_INVALID_THIS("KeyObject");
      return key.#handle;
    };
  }
}
Object.defineProperty(KeyObject.prototype, Symbol.toStringTag, { value: "KeyObject", configurable: true });
registerSerializable({ is: isKeyObject, serialize: handleOf, deserialize: ({ type, material }) => wrap(type, material) });

class SecretKeyObject extends KeyObject {
  get symmetricKeySize() {
    return handleOf(this).material.length;
  }

  /** @param {any} options */
  export(options = {}) {
    errors.validateObject(options, "options");
    errors.validateOneOf(options.format, "options.format", [undefined, "buffer", "jwk"]);
    const { material } = handleOf(this);
    return options.format === "jwk" ? { kty: "oct", k: toBase64url(material) } : output(material.slice());
  }
}

/** @param {Uint8Array} number */
const bitLength = (number) => 8 * number.length + 24 - Math.clz32(number[0]);

class AsymmetricKeyObject extends KeyObject {
  get asymmetricKeyType() {
    return handleOf(this).material.type;
  }

  get asymmetricKeyDetails() {
    const key = /** @type {Key} */ (handleOf(this).material);
    if (key.type === "ec") return { namedCurve: key.curve };
    if (key.type === "dsa") return { modulusLength: bitLength(key.p), divisorLength: bitLength(key.q) };
    if (!key.type.startsWith("rsa")) return {};
    const restrictions = key.pss && { hashAlgorithm: key.pss.hash, mgf1HashAlgorithm: key.pss.mgf1Hash, saltLength: key.pss.saltLength };
    return { modulusLength: bitLength(key.public), publicExponent: toBigInt(key.e), ...restrictions };
  }

  /** @param {any} options */
  export(options) {
    errors.validateObject(options, "options");
    const { type, material } = handleOf(this);
    return writeKey(material, toFormat(options, type === "public" ? "public" : "private", material.type));
  }
}

class PublicKeyObject extends AsymmetricKeyObject {}
class PrivateKeyObject extends AsymmetricKeyObject {}

/**
 * @param {string} type
 * @param {Uint8Array | Key} material that no script has
 * @returns {any}
 */
function wrap(type, material) {
  const Class = type === "secret" ? SecretKeyObject : type === "public" ? PublicKeyObject : PrivateKeyObject;
  return new Class(type, new Handle(type, material));
}

/**
 * What a KeyObject or a CryptoKey holds, if the value is one.
 * @param {unknown} key
 * @param {string[]} types what it may be
 */
function materialOf(key, ...types) {
  const held = isKeyObject(key) ? handleOf(key) : isCryptoKey(key) ? stateOf(key) : undefined;
  if (!held || types.includes(held.type)) return held?.material;
  throw errors.codedError(
    TypeError,
    "ERR_CRYPTO_INVALID_KEY_OBJECT_TYPE",
    `Invalid key object type ${held.type}, expected ${types.join(" or ")}.`,
  );
}

const keyTypes = [...byteTypes, "KeyObject", "CryptoKey"];

/**
 * @param {unknown} key
 * @param {string} name
 * @param {string} [encoding]
 * @returns {Uint8Array}
 */
function toSecret(key, name, encoding) {
  const secret = isData(key) ? toBytes(key, name, encoding) : materialOf(key, "secret");
  if (!secret) throw errors.ERR_INVALID_ARG_TYPE(name, keyTypes, key);
  return secret;
}

/**
 * @param {any} input a key in any form, or an object with one as `key`
 * @param {boolean} needsPrivate
 * @param {string[]} types what a key object may be, or none if there may be no key object
 * @returns {Key}
 */
function toKey(input, needsPrivate, types = needsPrivate ? ["private"] : ["private", "public"]) {
  const isObject = isKeyObject(input) || isCryptoKey(input);
  const options = isObject || isData(input) ? { key: input } : input;
  const accepted = types.length > 0 ? keyTypes : byteTypes;
  if (typeof options !== "object" || options === null) throw errors.ERR_INVALID_ARG_TYPE("key", accepted, input);
  const { key, format, encoding } = options;
  const held = types.length > 0 && materialOf(key, ...types);
  if (held) return held;
  if (format === "jwk") return readJWK(key, needsPrivate);
  if (!isData(key)) throw errors.ERR_INVALID_ARG_TYPE(isObject ? "key" : "key.key", accepted, key);
  const container = /** @type {import("./native").Container} */ (toFormat(options, needsPrivate ? "private" : "any"));
  return native.importKey(toBytes(key, "key", encoding), container, needsPrivate);
}

exports.KeyObject = KeyObject;
exports.isKeyObject = isKeyObject;
exports.wrap = wrap;
exports.materialOf = materialOf;
exports.toSecret = toSecret;
exports.toKey = toKey;

/** @type {(key: unknown, encoding?: string) => KeyObject} */
exports.createSecretKey = (key, encoding) => wrap("secret", new Uint8Array(toBytes(key, "key", encoding)));
/** @type {(key: unknown) => KeyObject} */
exports.createPublicKey = (key) => wrap("public", publicPart(toKey(key, false, ["private"])));
/** @type {(key: unknown) => KeyObject} */
exports.createPrivateKey = (key) => wrap("private", toKey(key, true, []));
