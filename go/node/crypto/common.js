// What the files of this module share: arguments, results and errors.
"use strict";

const { isArrayBuffer, isSharedArrayBuffer } = require("../../web/webidl/convert.js");
const { Buffer, asBuffer } = require("../buffer/class.js");
const { ERR_INVALID_ARG_TYPE, ERR_INVALID_ARG_VALUE, codedError, validateFunction, validateString } = require("../errors");

const byteTypes = ["string", "ArrayBuffer", "Buffer", "TypedArray", "DataView"];

/** @type {(value: unknown) => boolean} */
const isBinary = (value) => ArrayBuffer.isView(value) || isArrayBuffer(value) || isSharedArrayBuffer(value);

/** @type {(value: unknown) => boolean} */
const isData = (value) => typeof value === "string" || isBinary(value);

/**
 * Gives a view of the same memory, or the bytes of a string.
 * @param {any} value
 * @param {string} name
 * @param {any} [encoding]
 * @returns {Uint8Array<ArrayBuffer>}
 */
function toBytes(value, name, encoding) {
  if (typeof value === "string") return Buffer.from(value, encoding === "buffer" ? undefined : encoding);
  if (!isBinary(value)) throw ERR_INVALID_ARG_TYPE(name, byteTypes, value);
  return ArrayBuffer.isView(value)
    ? new Uint8Array(/** @type {ArrayBuffer} */ (value.buffer), value.byteOffset, value.byteLength)
    : new Uint8Array(value);
}

/**
 * The argument of an `update` method.
 * @param {any} data
 * @param {any} [encoding]
 * @returns {import("../../web/crypto/native").Data}
 */
function toChunk(data, encoding) {
  if (typeof data !== "string") {
    if (ArrayBuffer.isView(data)) return data;
    throw ERR_INVALID_ARG_TYPE("data", ["string", "Buffer", "TypedArray", "DataView"], data);
  }
  if (!encoding || encoding === "utf8" || !Buffer.isEncoding(encoding)) return data;
  if (encoding === "hex" && data.length % 2 !== 0)
    throw ERR_INVALID_ARG_VALUE("encoding", encoding, `is invalid for data of length ${data.length}`);
  return Buffer.from(data, encoding);
}

/**
 * @param {Uint8Array} bytes that the script may have
 * @param {any} [encoding] anything but an encoding's name gives a Buffer
 * @returns {any}
 */
function output(bytes, encoding) {
  if (encoding === "hex") return bytes.toHex();
  const name = encoding ? `${encoding}` : "buffer";
  return name !== "buffer" && Buffer.isEncoding(name) ? asBuffer(bytes).toString(name) : asBuffer(bytes);
}

/** @type {Record<string, ErrorConstructor | TypeErrorConstructor | RangeErrorConstructor>} */
const errorClasses = {
  ERR_CRYPTO_INVALID_CURVE: TypeError,
  ERR_CRYPTO_INVALID_DIGEST: TypeError,
  ERR_CRYPTO_INVALID_IV: TypeError,
  ERR_CRYPTO_INVALID_KEYLEN: RangeError,
  ERR_CRYPTO_INVALID_KEYPAIR: RangeError,
  ERR_CRYPTO_INVALID_KEYTYPE: RangeError,
  ERR_CRYPTO_INVALID_MESSAGELEN: RangeError,
  ERR_MISSING_PASSPHRASE: TypeError,
};

/**
 * An error as Node's native code makes it. OpenSSL's messages have a library and a reason.
 * @param {string} code
 * @param {string} message
 */
function cryptoError(code, message, Base = errorClasses[code] ?? Error) {
  const [, library, reason] = /^error:\w+:([^:]+)::(.+)$/.exec(message) ?? [];
  return Object.assign(new Base(message), library && { library, reason }, { code });
}

/** @param {any} failure */
const translate = (failure) => (failure.code === undefined ? failure : cryptoError(failure.code, failure.message));

/**
 * The native functions of both packages, with their failures as Node's errors.
 * @type {typeof import("../../web/crypto/native") & typeof import("./native")}
 */
const native = /** @type {any} */ ({});
for (const source of [require("../../web/crypto/native"), require("./native")]) {
  for (const name of Object.getOwnPropertyNames(source)) {
    /** @type {any} */ (native)[name] = (/** @type {unknown[]} */ ...args) => {
      try {
        return /** @type {any} */ (source)[name](...args);
      } catch (failure) {
        throw translate(failure);
      }
    };
  }
}

/**
 * Makes the callback of a native operation from a script's.
 * @template T
 * @param {any} callback
 * @param {(result: T) => unknown[]} present gives the arguments that follow the error
 * @returns {import("../../builtin/loop").Callback<T>}
 */
function completion(callback, present = (result) => [asBuffer(/** @type {any} */ (result))]) {
  validateFunction(callback, "callback");
  return (failure, result) => {
    if (failure) return callback(translate(failure));
    let values;
    try {
      values = present(result);
    } catch (error) {
      return callback(error);
    }
    callback(null, ...values);
  };
}

/** Each name that getHashes lists, and Go's name for that hash. */
const hashNames = new Map([
  ...["blake2b512", "blake2s256", "shake128", "shake256"].map((name) => /** @type {const} */ ([name, name])),
  ...[
    "md5",
    "ripemd160",
    "sha1",
    "sha224",
    "sha256",
    "sha384",
    "sha512",
    "sha512-224",
    "sha512-256",
    "sha3-224",
    "sha3-256",
    "sha3-384",
    "sha3-512",
  ].flatMap((name) => [
    /** @type {const} */ ([name, name]),
    /** @type {const} */ ([`RSA-${name.toUpperCase().replace("512-", "512/")}`, name]),
  ]),
  ...["md5", "sha1", "sha224", "sha256", "sha384", "sha512"].map((name) => /** @type {const} */ ([`${name}WithRSAEncryption`, name])),
  ["ripemd", "ripemd160"],
  ["rmd160", "ripemd160"],
]);

/**
 * @param {string} name in any case, and with any of OpenSSL's spellings
 * @returns {string | undefined}
 */
function findHash(name) {
  const plain =
    hashNames.get(name) ??
    name
      .toLowerCase()
      .replace(/^rsa-|^ecdsa-with-|withrsaencryption$/, "")
      .replace(/^(sha|shake|ripemd)2?-/, "$1")
      .replace("/", "-");
  return hashNames.get(plain);
}

/**
 * For a hash that is part of something else, which SHAKE cannot be.
 * @param {any} name
 * @param {string} argument
 */
function requireHash(name, argument, role = "digest") {
  validateString(name, argument);
  const hash = findHash(name);
  if (hash === undefined || hash.startsWith("shake")) throw cryptoError("ERR_CRYPTO_INVALID_DIGEST", `Invalid ${role}: ${name}`);
  return hash;
}

/** Each curve's name in OpenSSL, by that and by NIST's. */
const curves = new Map([
  ...Object.entries({ "P-224": "secp224r1", "P-256": "prime256v1", "P-384": "secp384r1", "P-521": "secp521r1" }).flatMap(([nist, name]) => [
    /** @type {const} */ ([nist, name]),
    /** @type {const} */ ([name, name]),
  ]),
  ["secp256k1", "secp256k1"],
]);

/**
 * @param {any} name
 * @param {string} argument
 */
function requireCurve(name, argument) {
  validateString(name, argument);
  const curve = curves.get(name);
  if (curve === undefined) throw cryptoError("ERR_CRYPTO_INVALID_CURVE", "Invalid EC curve name");
  return curve;
}

/** @param {Uint8Array} bytes */
const toBigInt = (bytes) => BigInt(`0x0${bytes.toHex()}`);

/** @param {bigint | number} number */
function fromBigInt(number) {
  const hex = number.toString(16);
  return Uint8Array.fromHex(hex.length % 2 === 0 ? hex : `0${hex}`);
}

/** @param {string} operation */
const invalidState = (operation) => codedError(Error, "ERR_CRYPTO_INVALID_STATE", `Invalid state for operation ${operation}`);

exports.native = native;
exports.byteTypes = byteTypes;
exports.isBinary = isBinary;
exports.isData = isData;
exports.toBytes = toBytes;
exports.toChunk = toChunk;
exports.output = output;
exports.cryptoError = cryptoError;
exports.invalidState = invalidState;
exports.completion = completion;
exports.hashNames = hashNames;
exports.findHash = findHash;
exports.requireHash = requireHash;
exports.curves = curves;
exports.requireCurve = requireCurve;
exports.toBigInt = toBigInt;
exports.fromBigInt = fromBigInt;
