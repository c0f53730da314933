// Key agreement: https://nodejs.org/api/crypto.html#class-diffiehellman and #class-ecdh
"use strict";

const errors = require("../errors");
const { completion, cryptoError, fromBigInt, isData, native, output, requireCurve, toBigInt, toBytes } = require("./common.js");
const { primeOf } = require("./groups.js");
const { isKeyObject, materialOf } = require("./key_object.js");

/** @typedef {import("../../web/crypto/native").Key} Key */
/** @typedef {import("../../web/crypto/native").Bytes} Bytes */

const badGenerator = () => cryptoError("ERR_OSSL_DH_BAD_GENERATOR", "error:02800072:Diffie-Hellman routines::bad generator");

/** @type {(value: unknown, name: string, encoding?: string) => Bytes} */
const toNumber = (value, name, encoding) => fromBigInt(toBigInt(toBytes(value, name, encoding)));

/** @type {(exchange: Exchange) => Partial<Key>} */
let keyOf;

/** What DiffieHellman and DiffieHellmanGroup share. */
class Exchange {
  /** @type {Partial<Key> & { p: Bytes, g: Bytes }} */
  #key;
  /** @type {number | undefined} */
  #verifyError;

  /**
   * @param {Bytes} p
   * @param {Bytes} g
   * @param {boolean} isSafe whether p is known to be a safe prime
   */
  constructor(p, g, isSafe) {
    this.#key = { type: "dh", p, g };
    if (isSafe) this.#verifyError = 0;
  }

  get verifyError() {
    const { DH_CHECK_P_NOT_PRIME, DH_CHECK_P_NOT_SAFE_PRIME } = require("./constants.js");
    const { p } = this.#key;
    const isSafe = () => native.checkPrimeSync(fromBigInt(toBigInt(p) >> 1n));
    return (this.#verifyError ??= !native.checkPrimeSync(p) ? DH_CHECK_P_NOT_PRIME : isSafe() ? 0 : DH_CHECK_P_NOT_SAFE_PRIME);
  }

  /** @param {string} [encoding] */
  generateKeys(encoding) {
    const key = { ...this.#key, public: undefined };
    this.#key = key.private ? native.completeKey(key) : native.generateKeySync(key, 0, 0);
    return this.getPublicKey(encoding);
  }

  /** @type {(peer: unknown, inputEncoding?: string, outputEncoding?: string) => any} */
  computeSecret(peer, inputEncoding, outputEncoding) {
    const element = toNumber(peer, "key", inputEncoding);
    const key = this.#key;
    if (!key.private) throw cryptoError("ERR_CRYPTO_INVALID_STATE", "Cannot compute shared secret without a private key");
    if (toBigInt(element) <= 1n) throw cryptoError("ERR_CRYPTO_INVALID_KEYLEN", "Supplied key is too small");
    if (toBigInt(element) >= toBigInt(key.p) - 1n) throw cryptoError("ERR_CRYPTO_INVALID_KEYLEN", "Supplied key is too large");
    return output(native.agreeSync(key, { ...key, public: element }), outputEncoding);
  }

  /** @param {string} [encoding] */
  getPrime(encoding) {
    return output(this.#key.p.slice(), encoding);
  }

  /** @param {string} [encoding] */
  getGenerator(encoding) {
    return output(this.#key.g.slice(), encoding);
  }

  /** @param {string} [encoding] */
  getPublicKey(encoding) {
    return this.#part("public", encoding);
  }

  /** @param {string} [encoding] */
  getPrivateKey(encoding) {
    return this.#part("private", encoding);
  }

  /**
   * @param {"public" | "private"} name
   * @param {string} [encoding]
   */
  #part(name, encoding) {
    const part = this.#key[name];
    if (!part) throw cryptoError("ERR_CRYPTO_INVALID_STATE", `No ${name} key - did you forget to generate one?`);
    return output(part.slice(), encoding);
  }

  static {
    keyOf = (exchange) => exchange.#key;
  }
}

class DiffieHellman extends Exchange {
  /**
   * @param {any} sizeOrKey
   * @param {any} [keyEncoding]
   * @param {any} [generator]
   * @param {any} [generatorEncoding]
   */
  constructor(sizeOrKey, keyEncoding, generator, generatorEncoding) {
    const isSize = typeof sizeOrKey === "number";
    if (isSize) errors.validateInt32(sizeOrKey, "sizeOrKey");
    else if (!isData(sizeOrKey))
      throw errors.ERR_INVALID_ARG_TYPE("sizeOrKey", ["number", "string", "ArrayBuffer", "Buffer", "TypedArray", "DataView"], sizeOrKey);
    if (keyEncoding && keyEncoding !== "buffer" && !require("../buffer").Buffer.isEncoding(keyEncoding)) {
      [keyEncoding, generator, generatorEncoding] = [undefined, keyEncoding, generator];
    }
    generator ||= 2;
    if (typeof generator === "number") errors.validateInt32(generator, "generator");
    const g = typeof generator === "number" ? fromBigInt(Math.max(generator, 0)) : toNumber(generator, "generator", generatorEncoding);
    if (isSize && sizeOrKey < 512)
      throw cryptoError("ERR_OSSL_DH_MODULUS_TOO_SMALL", "error:0280007E:Diffie-Hellman routines::modulus too small");
    if (toBigInt(g) < 2n) throw badGenerator();
    super(
      isSize ? native.generatePrimeSync(sizeOrKey, true, fromBigInt(24), fromBigInt(23)) : toNumber(sizeOrKey, "key", keyEncoding),
      g,
      isSize,
    );
  }

  /** @type {(key: unknown, encoding?: string) => this} */
  setPublicKey(key, encoding) {
    keyOf(this).public = toNumber(key, "key", encoding);
    return this;
  }

  /** @type {(key: unknown, encoding?: string) => this} */
  setPrivateKey(key, encoding) {
    keyOf(this).private = toNumber(key, "key", encoding);
    return this;
  }
}

class DiffieHellmanGroup extends Exchange {
  /** @param {any} name */
  constructor(name) {
    errors.validateString(name, "name");
    super(primeOf(name), fromBigInt(2), true);
  }
}

/**
 * @param {Bytes} point uncompressed
 * @param {any} format
 */
function formatPoint(point, format) {
  const parity = point[point.length - 1] & 1;
  if (format === "compressed") return Uint8Array.of(2 | parity, ...point.subarray(1, (point.length + 1) / 2));
  if (format === "hybrid") return point.with(0, 6 | parity);
  if (format && format !== "uncompressed")
    throw errors.codedError(TypeError, "ERR_CRYPTO_ECDH_INVALID_FORMAT", `Invalid ECDH format: ${format}`);
  return point.slice();
}

/** @type {(curve: string, point: Bytes) => Key} */
const publicKeyAt = (curve, point) => native.completeKey({ type: "ec", curve, public: point });

class ECDH {
  /** @type {Partial<Key> & { curve: string }} */
  #key;

  /** @param {unknown} curve */
  constructor(curve) {
    this.#key = { type: "ec", curve: requireCurve(curve, "curve") };
  }

  /** @type {(key: unknown, curve: any, inputEncoding?: string, outputEncoding?: string, format?: string) => any} */
  static convertKey(key, curve, inputEncoding, outputEncoding, format) {
    errors.validateString(curve, "curve");
    const point = toBytes(key, "key", inputEncoding);
    return output(formatPoint(publicKeyAt(requireCurve(curve, "curve"), point).public, format), outputEncoding);
  }

  /** @type {(encoding?: string, format?: string) => any} */
  generateKeys(encoding, format) {
    this.#key = native.generateKeySync({ type: "ec", curve: this.#key.curve }, 0, 0);
    return this.getPublicKey(encoding, format);
  }

  /** @type {(peer: unknown, inputEncoding?: string, outputEncoding?: string) => any} */
  computeSecret(peer, inputEncoding, outputEncoding) {
    const point = toBytes(peer, "key", inputEncoding);
    const key = this.#key;
    if (!key.private || !key.public || !native.areEqual(key.public, native.completeKey({ ...key, public: undefined }).public)) {
      throw cryptoError("ERR_CRYPTO_INVALID_KEYPAIR", "Invalid key pair");
    }
    try {
      return output(native.agreeSync(key, publicKeyAt(key.curve, point)), outputEncoding);
    } catch {
      throw errors.codedError(Error, "ERR_CRYPTO_ECDH_INVALID_PUBLIC_KEY", "Public key is not valid for specified curve");
    }
  }

  /** @type {(encoding?: string, format?: string) => any} */
  getPublicKey(encoding, format) {
    if (!this.#key.public) throw cryptoError("ERR_CRYPTO_OPERATION_FAILED", "Failed to get ECDH public key");
    return output(formatPoint(this.#key.public, format), encoding);
  }

  /** @param {string} [encoding] */
  getPrivateKey(encoding) {
    if (!this.#key.private) throw cryptoError("ERR_CRYPTO_OPERATION_FAILED", "Failed to get ECDH private key");
    return output(toNumber(this.#key.private, "key"), encoding);
  }

  /** @type {(key: unknown, encoding?: string) => this} */
  setPublicKey(key, encoding) {
    errors.warnDeprecated("ecdh.setPublicKey() is deprecated.", "DEP0031");
    this.#key.public = publicKeyAt(this.#key.curve, toBytes(key, "key", encoding)).public;
    return this;
  }

  /** @type {(key: unknown, encoding?: string) => this} */
  setPrivateKey(key, encoding) {
    this.#key = native.completeKey({ type: "ec", curve: this.#key.curve, private: toNumber(key, "key", encoding) });
    return this;
  }
}

/** @type {(options: any, callback?: unknown) => any} */
function diffieHellman(options, callback) {
  errors.validateObject(options, "options");
  if (callback !== undefined) errors.validateFunction(callback, "callback");
  for (const name of ["privateKey", "publicKey"]) {
    if (!isKeyObject(options[name])) throw errors.ERR_INVALID_ARG_VALUE(`options.${name}`, options[name]);
  }
  const own = materialOf(options.privateKey, "private");
  const peer = materialOf(options.publicKey, "private", "public");
  if (own.type !== peer.type || !["dh", "ec", "x25519", "x448"].includes(own.type)) {
    throw errors.codedError(
      Error,
      "ERR_CRYPTO_INCOMPATIBLE_KEY",
      `Incompatible key types for Diffie-Hellman: ${own.type} and ${peer.type}`,
    );
  }
  return callback ? void native.agree(own, peer, completion(callback)) : output(native.agreeSync(own, peer));
}

exports.DiffieHellman = errors.callable(DiffieHellman);
exports.DiffieHellmanGroup = errors.callable(DiffieHellmanGroup);
exports.ECDH = errors.callable(ECDH);
/** @type {(sizeOrKey: unknown, keyEncoding?: unknown, generator?: unknown, generatorEncoding?: unknown) => DiffieHellman} */
exports.createDiffieHellman = (sizeOrKey, keyEncoding, generator, generatorEncoding) =>
  new DiffieHellman(sizeOrKey, keyEncoding, generator, generatorEncoding);
/** @type {(name: unknown) => DiffieHellmanGroup} */
exports.createDiffieHellmanGroup = (name) => new DiffieHellmanGroup(name);
exports.getDiffieHellman = exports.createDiffieHellmanGroup;
/** @type {(curve: unknown) => ECDH} */
exports.createECDH = (curve) => new ECDH(curve);
exports.diffieHellman = diffieHellman;
