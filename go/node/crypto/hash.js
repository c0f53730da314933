// Hash, Hmac and hash: https://nodejs.org/api/crypto.html#class-hash
"use strict";

const { absorb, cloneDigest, createDigest, createHMAC, sum } = require("../../web/crypto/native");
const errors = require("../errors");
const { cryptoError, findHash, output, requireHash, toChunk } = require("./common.js");
const { LazyTransform } = require("./lazy_stream.js");

/** @typedef {import("../../web/crypto/native").Digest} Digest */

const finalized = () => errors.codedError(Error, "ERR_CRYPTO_HASH_FINALIZED", "Digest already called");

/**
 * @param {string} hash
 * @param {any} length
 * @param {(length: number) => Error} mismatch
 * @returns {number | undefined} what SHAKE is to give
 */
function outputLengthOf(hash, length, mismatch) {
  if (length !== undefined) errors.validateUint32(length, "options.outputLength");
  if (hash !== "shake128" && hash !== "shake256") {
    if (length !== undefined && length !== sum(createDigest(hash)).length) throw mismatch(length);
    return undefined;
  }
  if (length === undefined)
    errors.warnDeprecated("Creating SHAKE128/256 digests without an explicit options.outputLength is deprecated.", "DEP0198");
  return length ?? (hash === "shake128" ? 16 : 32);
}

const notXOF = () =>
  cryptoError("ERR_OSSL_EVP_NOT_XOF_OR_INVALID_LENGTH", "error:030000B2:digital envelope routines::not XOF or invalid length");

class Hash extends LazyTransform {
  #hash;
  /** @type {Digest} */
  #digest;
  #length;
  #finalized = false;

  /**
   * @param {any} algorithm
   * @param {any} [options]
   */
  constructor(algorithm, options) {
    super(options);
    if (typeof algorithm !== "string") errors.validateString(algorithm, "algorithm");
    const hash = findHash(algorithm);
    if (hash === undefined) throw new Error("Digest method not supported");
    this.#hash = hash;
    this.#length = outputLengthOf(hash, options?.outputLength, notXOF);
    this.#digest = createDigest(hash);
  }

  /** @param {any} [options] */
  copy(options) {
    if (this.#finalized) throw finalized();
    const copy = new Hash(this.#hash, options);
    copy.#digest = cloneDigest(this.#digest);
    return copy;
  }

  /** @type {(data: unknown, encoding?: string) => this} */
  update(data, encoding) {
    if (this.#finalized) throw finalized();
    absorb(this.#digest, toChunk(data, encoding));
    return this;
  }

  /** @param {string} [encoding] */
  digest(encoding) {
    if (this.#finalized) throw finalized();
    this.#finalized = true;
    return output(sum(this.#digest, this.#length), encoding);
  }

  /** @type {(chunk: unknown, encoding: string, done: () => void) => void} */
  _transform(chunk, encoding, done) {
    absorb(this.#digest, toChunk(chunk, encoding));
    done();
  }

  /** @param {() => void} done */
  _flush(done) {
    this.push(output(sum(this.#digest, this.#length)));
    done();
  }
}

class Hmac extends LazyTransform {
  /** @type {Digest} */
  #digest;
  #finalized = false;

  /**
   * @param {any} algorithm
   * @param {any} key
   * @param {any} [options]
   */
  constructor(algorithm, key, options) {
    super(options);
    errors.validateString(algorithm, "hmac");
    const secret = typeof key === "string" && !options ? key : require("./key_object.js").toSecret(key, "key", options?.encoding);
    this.#digest = createHMAC(requireHash(algorithm, "hmac"), secret);
  }

  /** @type {(data: unknown, encoding?: string) => this} */
  update(data, encoding) {
    if (this.#finalized) throw finalized();
    absorb(this.#digest, toChunk(data, encoding));
    return this;
  }

  /** @param {string} [encoding] */
  digest(encoding) {
    const bytes = this.#finalized ? new Uint8Array(0) : sum(this.#digest);
    this.#finalized = true;
    return output(bytes, encoding);
  }

  /** @type {(chunk: unknown, encoding: string, done: () => void) => void} */
  _transform(chunk, encoding, done) {
    absorb(this.#digest, toChunk(chunk, encoding));
    done();
  }

  /** @param {() => void} done */
  _flush(done) {
    this.push(output(sum(this.#digest)));
    done();
  }
}

/**
 * @param {any} algorithm
 * @param {any} input
 * @param {any} options or the output's encoding
 */
function hash(algorithm, input, options = "hex") {
  errors.validateString(algorithm, "algorithm");
  if (typeof input !== "string" && !ArrayBuffer.isView(input))
    throw errors.ERR_INVALID_ARG_TYPE("input", ["Buffer", "TypedArray", "DataView", "string"], input);
  if (typeof options !== "string") errors.validateObject(options, "options");
  const encoding = typeof options === "string" ? options : (options.outputEncoding ?? "hex");
  if (encoding !== "hex") {
    errors.validateString(encoding, "outputEncoding");
    if (encoding !== "buffer" && !require("../buffer/encodings.js").normalizeEncoding(encoding))
      throw errors.ERR_INVALID_ARG_VALUE("outputEncoding", encoding);
  }
  const name = findHash(algorithm);
  if (name === undefined) throw cryptoError("ERR_OSSL_EVP_UNSUPPORTED", `Digest method ${algorithm} is not supported`);
  const length = outputLengthOf(name, typeof options === "string" ? undefined : options.outputLength, (given) =>
    cryptoError("ERR_OSSL_EVP_NOT_XOF_OR_INVALID_LENGTH", `Output length ${given} is invalid for ${algorithm}, which does not support XOF`),
  );
  return output(sum(absorb(createDigest(name), input), length), encoding);
}

exports.Hash = errors.deprecate(errors.callable(Hash), "crypto.Hash constructor is deprecated.", "DEP0179");
exports.Hmac = errors.deprecate(errors.callable(Hmac), "crypto.Hmac constructor is deprecated.", "DEP0181");
/** @type {(algorithm: string, options?: object) => Hash} */
exports.createHash = (algorithm, options) => new Hash(algorithm, options);
/** @type {(algorithm: string, key: unknown, options?: object) => Hmac} */
exports.createHmac = (algorithm, key, options) => new Hmac(algorithm, key, options);
exports.hash = hash;
