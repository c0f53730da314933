// Signing, verifying, and RSA's encryption: https://nodejs.org/api/crypto.html#class-sign
"use strict";

const errors = require("../errors");
const { completion, cryptoError, findHash, native, output, requireHash, toBytes, toChunk } = require("./common.js");
const constants = require("./constants.js");
const { toKey } = require("./key_object.js");
const { LazyWritable } = require("./lazy_stream.js");

/** @typedef {import("../../web/crypto/native").Key} Key */
/** @typedef {import("../../web/crypto/native").Scheme} Scheme */

const illegalPadding = () =>
  cryptoError("ERR_OSSL_ILLEGAL_OR_UNSUPPORTED_PADDING_MODE", "error:1C8000A5:Provider routines::illegal or unsupported padding mode");

/** @param {Key} key */
const signsWholeMessage = (key) => key.type === "ed25519" || key.type === "ed448";

/**
 * @param {any} options
 * @param {string} name
 * @returns {number | undefined}
 */
function integerOption(options, name) {
  const value = options[name];
  if (value !== undefined && value !== value >> 0) throw errors.ERR_INVALID_ARG_VALUE(`options.${name}`, value);
  return value;
}

/**
 * @param {any} options the key as the script gave it
 * @param {boolean} signing
 * @param {string | undefined} hash
 * @returns {[Key, Scheme]}
 */
function prepare(options, signing, hash) {
  if (signing && !options) throw errors.codedError(Error, "ERR_CRYPTO_SIGN_KEY_REQUIRED", "No key provided to sign");
  const key = toKey(options, signing);
  const padding = integerOption(options, "padding");
  const saltLength = integerOption(options, "saltLength") ?? key.pss?.saltLength ?? constants.RSA_PSS_SALTLEN_AUTO;
  const { dsaEncoding = "der", context } = options;
  if (dsaEncoding !== "der" && dsaEncoding !== "ieee-p1363") throw errors.ERR_INVALID_ARG_VALUE("options.dsaEncoding", dsaEncoding);
  if (signsWholeMessage(key)) return [key, { hash, context: context === undefined ? undefined : toBytes(context, "options.context") }];

  const pss = key.type === "rsa-pss" || padding === constants.RSA_PKCS1_PSS_PADDING;
  const fitting = pss ? constants.RSA_PKCS1_PSS_PADDING : constants.RSA_PKCS1_PADDING;
  if (key.type.startsWith("rsa") && (padding ?? fitting) !== fitting) throw illegalPadding();
  hash ??= key.pss?.hash ?? "sha256";
  if (key.pss && saltLength >= 0 && saltLength < key.pss.saltLength) {
    throw cryptoError("ERR_OSSL_PSS_SALTLEN_TOO_SMALL", "error:1C8000AC:Provider routines::pss saltlen too small");
  }
  if (key.pss && hash !== key.pss.hash)
    throw cryptoError("ERR_OSSL_DIGEST_NOT_ALLOWED", "error:1C8000AE:Provider routines::digest not allowed");
  return [key, { hash, pss, mgf1Hash: key.pss?.mgf1Hash, saltLength, concatenated: dsaEncoding !== "der" }];
}

/** @type {(signer: Signer, options: unknown, signing: boolean) => [Key, Scheme, Uint8Array]} */
let finish;

/** What Sign and Verify share. */
class Signer extends LazyWritable {
  #hash;
  /** @type {import("../../web/crypto/native").Digest | undefined} */
  #digest;

  /**
   * @param {unknown} algorithm
   * @param {unknown} [options]
   */
  constructor(algorithm, options) {
    super(options);
    this.#hash = requireHash(algorithm, "algorithm");
    this.#digest = native.createDigest(this.#hash);
  }

  #state() {
    if (!this.#digest) throw cryptoError("ERR_CRYPTO_INVALID_STATE", "Not initialised");
    return this.#digest;
  }

  /** @type {(data: unknown, encoding?: string) => this} */
  update(data, encoding) {
    native.absorb(this.#state(), toChunk(data, encoding));
    return this;
  }

  /** @type {(chunk: unknown, encoding: string, done: () => void) => void} */
  _write(chunk, encoding, done) {
    this.update(chunk, encoding);
    done();
  }

  static {
    finish = (signer, options, signing) => {
      const [key, scheme] = prepare(options, signing, signer.#hash);
      if (signsWholeMessage(key)) throw cryptoError("ERR_CRYPTO_UNSUPPORTED_OPERATION", "Unsupported crypto operation");
      const digest = native.sum(signer.#state());
      signer.#digest = undefined;
      return [key, scheme, digest];
    };
  }
}

class Sign extends Signer {
  /** @type {(key: unknown, encoding?: string) => any} */
  sign(key, encoding) {
    return output(native.signSync(...finish(this, key, true)), encoding);
  }
}

class Verify extends Signer {
  /** @type {(key: unknown, signature: unknown, encoding?: string) => boolean} */
  verify(key, signature, encoding) {
    const bytes = toBytes(signature, "signature", encoding);
    return native.verifySync(...finish(this, key, false), bytes);
  }
}

/**
 * @param {unknown} algorithm
 * @param {unknown} data
 * @param {unknown} options
 * @param {boolean} signing
 * @returns {[Key, Scheme, Uint8Array]}
 */
function prepareWhole(algorithm, data, options, signing) {
  const hash = algorithm === undefined || algorithm === null ? undefined : requireHash(algorithm, "algorithm");
  const message = toBytes(data, "data");
  const [key, scheme] = prepare(options, signing, hash);
  if (hash && signsWholeMessage(key)) throw cryptoError("ERR_OSSL_INVALID_DIGEST", "error:1C80007A:Provider routines::invalid digest");
  return [key, scheme, scheme.hash ? native.sum(native.absorb(native.createDigest(scheme.hash), message)) : message];
}

/** @type {(algorithm: unknown, data: unknown, key: unknown, callback?: unknown) => any} */
function sign(algorithm, data, key, callback) {
  const done = callback === undefined ? undefined : completion(callback);
  const input = prepareWhole(algorithm, data, key, true);
  return done ? void native.sign(...input, done) : output(native.signSync(...input));
}

/** @type {(algorithm: unknown, data: unknown, key: unknown, signature: any, callback?: unknown) => boolean | undefined} */
function verify(algorithm, data, key, signature, callback) {
  const done = callback === undefined ? undefined : completion(callback, (valid) => [valid]);
  if (!ArrayBuffer.isView(signature)) throw errors.ERR_INVALID_ARG_TYPE("signature", ["Buffer", "TypedArray", "DataView"], signature);
  const input = prepareWhole(algorithm, data, key, false);
  return done ? void native.verify(...input, signature, done) : native.verifySync(...input, signature);
}

const paddingModes = new Map([
  [constants.RSA_PKCS1_PADDING, "pkcs1"],
  [constants.RSA_NO_PADDING, "none"],
  [constants.RSA_PKCS1_OAEP_PADDING, "oaep"],
]);

/**
 * @param {boolean} usesPrivate
 * @param {boolean} decrypt
 * @returns {(options: any, data: unknown) => Uint8Array}
 */
const rsaOperation = (usesPrivate, decrypt) => (options, data) => {
  const key = toKey(options, usesPrivate);
  const { padding, oaepHash = "sha1", oaepLabel, encoding } = options;
  const mode = padding ? paddingModes.get(padding) : usesPrivate === decrypt ? "oaep" : "pkcs1";
  if (!mode) throw illegalPadding();
  errors.validateString(oaepHash, "key.oaepHash");
  const hash = findHash(oaepHash);
  if (!hash) throw cryptoError("ERR_OSSL_EVP_INVALID_DIGEST", "Invalid digest used");
  const label = oaepLabel === undefined ? undefined : toBytes(oaepLabel, "key.oaepLabel", encoding);
  return output(native.cryptSync(key, usesPrivate, decrypt, { mode, hash, label }, toBytes(data, "buffer", encoding)));
};

exports.Sign = errors.callable(Sign);
exports.Verify = errors.callable(Verify);
/** @type {(algorithm: unknown, options?: unknown) => Sign} */
exports.createSign = (algorithm, options) => new Sign(algorithm, options);
/** @type {(algorithm: unknown, options?: unknown) => Verify} */
exports.createVerify = (algorithm, options) => new Verify(algorithm, options);
exports.sign = sign;
exports.verify = verify;
exports.publicEncrypt = rsaOperation(false, false);
exports.publicDecrypt = rsaOperation(false, true);
exports.privateEncrypt = rsaOperation(true, false);
exports.privateDecrypt = rsaOperation(true, true);
