// Cipheriv and Decipheriv: https://nodejs.org/api/crypto.html#class-cipheriv
"use strict";

const { Buffer } = require("../buffer/class.js");
const { normalizeEncoding } = require("../buffer/encodings.js");
const errors = require("../errors");
const { cryptoError, invalidState, native, output, toBytes, toChunk } = require("./common.js");
const { toSecret } = require("./key_object.js");
const { LazyTransform } = require("./lazy_stream.js");

const ciphers = native.ciphers();

/** As OpenSSL, this takes no more in one piece. */
const maxChunkLength = 2 ** 31 - 1 - 16;

/** @param {string | number} name or its number */
function findCipher(name) {
  const lower = `${name}`.toLowerCase();
  return ciphers.find((info) => info.nid === name || info.name === lower || info.aliases.includes(lower));
}

/** @param {number} length */
const invalidTagLength = (length) => cryptoError("ERR_CRYPTO_INVALID_AUTH_TAG", `Invalid authentication tag length: ${length}`, TypeError);

/** @type {Record<string, (length: number) => boolean>} */
const tagLengthChecks = {
  gcm: (length) => length === 4 || length === 8 || (length >= 12 && length <= 16),
  ccm: (length) => length >= 4 && length <= 16 && length % 2 === 0,
  poly1305: (length) => length >= 1 && length <= 16,
};

/** @type {(cipher: CipherBase) => Uint8Array | undefined} */
let finishedTag;
/** @type {(cipher: CipherBase, tag: Uint8Array) => void} */
let expectTag;

class CipherBase extends LazyTransform {
  #cipher;
  /** The key of tagLengthChecks, if the cipher authenticates. */
  #aead;
  /** @type {number | undefined} */
  #tagLength;
  /** @type {Uint8Array | undefined} */
  #tag;
  /** @type {Uint8Array[]} */
  #aad = [];
  #unpadded = false;
  #finished = false;
  /** @type {any} */
  #decoder;

  /**
   * @param {boolean} decrypt
   * @param {any} name
   * @param {any} key
   * @param {any} iv
   * @param {any} options
   */
  constructor(decrypt, name, key, iv, options) {
    super(options);
    errors.validateString(name, "cipher");
    const encoding = options?.encoding ?? undefined;
    if (encoding !== undefined) errors.validateString(encoding, "options.encoding");
    const secret = toSecret(key, "key", encoding);
    const nonce = iv === null ? undefined : toBytes(iv, "iv");
    let tagLength = options?.authTagLength ?? undefined;
    if (tagLength !== undefined && tagLength >>> 0 !== tagLength) throw errors.ERR_INVALID_ARG_VALUE("options.authTagLength", tagLength);
    this.#cipher = native.createCipher({ name, decrypt, key: secret, iv: nonce, tagLength });

    const mode = findCipher(name)?.name.split("-").at(-1) ?? "";
    this.#aead = mode in tagLengthChecks ? mode : undefined;
    if (mode === "poly1305") tagLength ??= 16;
    if (mode === "ccm" && tagLength === undefined)
      throw cryptoError("ERR_CRYPTO_INVALID_AUTH_TAG", `authTagLength required for ${name}`, TypeError);
    if (this.#aead && tagLength !== undefined && !tagLengthChecks[mode](tagLength)) throw invalidTagLength(tagLength);
    this.#tagLength = tagLength;
  }

  /** @type {(data: unknown, inputEncoding?: string, outputEncoding?: string) => any} */
  update(data, inputEncoding, outputEncoding) {
    const chunk = toChunk(data, inputEncoding);
    if (this.#finished || (typeof chunk !== "string" && chunk.byteLength > maxChunkLength))
      throw new Error("Trying to add data in unsupported state");
    return this.#present(native.updateCipher(this.#cipher, chunk, this.#unpadded), outputEncoding, "write");
  }

  /** @param {string} [outputEncoding] */
  final(outputEncoding) {
    if (this.#finished) throw cryptoError("ERR_CRYPTO_INVALID_STATE", "Invalid state");
    this.#finished = true;
    const end = native.finishCipher(this.#cipher, this.#unpadded, Buffer.concat(this.#aad), this.#tag);
    this.#tag = this.#aead ? end.tag.slice(0, this.#tagLength) : undefined;
    return this.#present(end.output, outputEncoding, "end");
  }

  /**
   * A character, or a group of base64, may lie across two results.
   * @param {Uint8Array} bytes
   * @param {string | undefined} encoding
   * @param {"write" | "end"} method
   */
  #present(bytes, encoding, method) {
    if (!encoding || encoding === "buffer") return output(bytes);
    const name = normalizeEncoding(encoding);
    if (name === undefined) throw errors.ERR_UNKNOWN_ENCODING(encoding);
    this.#decoder ??= new (require("../stringdecoder").StringDecoder)(name);
    if (this.#decoder.encoding !== name) throw new Error("Cannot change encoding");
    return this.#decoder[method](output(bytes));
  }

  /** @param {unknown} padded */
  setAutoPadding(padded) {
    if (this.#finished) throw invalidState("setAutoPadding");
    this.#unpadded = padded !== undefined && !padded;
    return this;
  }

  /** @type {(data: unknown, options?: any) => this} */
  setAAD(data, options) {
    const bytes = toBytes(data, "aadbuf", options?.encoding);
    const length = options?.plaintextLength ?? undefined;
    if (length !== undefined && length >>> 0 !== length) throw errors.ERR_INVALID_ARG_VALUE("options.plaintextLength", length);
    if (!this.#aead || this.#finished) throw invalidState("setAAD");
    if (this.#aead === "ccm" && length === undefined)
      throw cryptoError("ERR_MISSING_ARGS", "options.plaintextLength required for CCM mode with AAD", TypeError);
    this.#aad.push(new Uint8Array(bytes));
    return this;
  }

  /** @type {(chunk: unknown, encoding: string, done: (error?: Error) => void) => void} */
  _transform(chunk, encoding, done) {
    this.push(this.update(chunk, encoding));
    done();
  }

  /** @param {(error?: Error) => void} done */
  _flush(done) {
    try {
      this.push(this.final());
    } catch (error) {
      return done(error);
    }
    done();
  }

  static {
    finishedTag = (cipher) => (cipher.#finished ? cipher.#tag : undefined);
    expectTag = (cipher, tag) => {
      if (!cipher.#aead || cipher.#finished || cipher.#tag) throw invalidState("setAuthTag");
      if (tag.length !== (cipher.#tagLength ?? tag.length) || !tagLengthChecks[cipher.#aead](tag.length))
        throw invalidTagLength(tag.length);
      if (cipher.#tagLength === undefined && tag.length !== 16) {
        const advice = "without specifying the authTagLength option when initializing decryption is deprecated.";
        errors.warnDeprecated(`Using AES-GCM authentication tags of less than 128 bits ${advice}`, "DEP0182");
      }
      cipher.#tag = new Uint8Array(tag);
    };
  }
}

class Cipheriv extends CipherBase {
  /** @param {[name: unknown, key: unknown, iv: unknown, options?: unknown]} args */
  constructor(...args) {
    super(false, args[0], args[1], args[2], args[3]);
  }

  getAuthTag() {
    const tag = finishedTag(this);
    if (!tag) throw invalidState("getAuthTag");
    return Buffer.from(tag);
  }
}

class Decipheriv extends CipherBase {
  /** @param {[name: unknown, key: unknown, iv: unknown, options?: unknown]} args */
  constructor(...args) {
    super(true, args[0], args[1], args[2], args[3]);
  }

  /** @type {(tag: unknown, encoding?: string) => this} */
  setAuthTag(tag, encoding) {
    expectTag(this, toBytes(tag, "buffer", encoding));
    return this;
  }
}

/**
 * @param {any} nameOrNid
 * @param {any} options
 */
function getCipherInfo(nameOrNid, options = {}) {
  if (typeof nameOrNid !== "string" && typeof nameOrNid !== "number")
    throw errors.ERR_INVALID_ARG_TYPE("nameOrNid", ["string", "number"], nameOrNid);
  errors.validateObject(options, "options", { array: true });
  for (const name of ["keyLength", "ivLength"]) {
    if (options[name] !== undefined) errors.validateInt32(options[name], `options.${name}`);
  }
  const info = findCipher(nameOrNid);
  if (!info) return undefined;
  const { mode, name, nid, blockSize } = info;
  const { keyLength = info.keyLength, ivLength = info.ivLength } = options;
  const ivFits = mode === "ccm" ? ivLength >= 7 && ivLength <= 13 : mode === "gcm" ? ivLength > 0 : ivLength === info.ivLength;
  if (keyLength !== info.keyLength || !ivFits) return undefined;
  return { mode, name, nid, ...(mode !== "stream" && { blockSize }), ...(ivLength > 0 && { ivLength }), keyLength };
}

exports.Cipheriv = errors.callable(Cipheriv);
exports.Decipheriv = errors.callable(Decipheriv);
/** @type {(name: unknown, key: unknown, iv: unknown, options?: unknown) => Cipheriv} */
exports.createCipheriv = (name, key, iv, options) => new Cipheriv(name, key, iv, options);
/** @type {(name: unknown, key: unknown, iv: unknown, options?: unknown) => Decipheriv} */
exports.createDecipheriv = (name, key, iv, options) => new Decipheriv(name, key, iv, options);
exports.findCipher = findCipher;
exports.getCipherInfo = getCipherInfo;
exports.getCiphers = () => ciphers.flatMap(({ name, aliases }) => [name, ...aliases]).sort();
