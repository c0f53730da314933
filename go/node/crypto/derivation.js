// Key derivation: pbkdf2, scrypt and hkdf.
"use strict";

const { setImmediate } = require("../../builtin/loop");
const { maxLength } = require("../buffer/class.js");
const errors = require("../errors");
const { completion, cryptoError, native, output, requireHash, toBytes } = require("./common.js");

/** @type {(...args: any[]) => Parameters<typeof native.pbkdf2Sync>} */
function pbkdf2Input(password, salt, iterations, keylen, digest) {
  errors.validateString(digest, "digest");
  password = toBytes(password, "password");
  salt = toBytes(salt, "salt");
  errors.validateInt32(iterations, "iterations", 1);
  errors.validateInt32(keylen, "keylen", 0);
  return [requireHash(digest, "digest"), password, salt, iterations, keylen];
}

/** @type {(password: unknown, salt: unknown, iterations: unknown, keylen: unknown, digest: unknown, callback: unknown) => void} */
exports.pbkdf2 = (password, salt, iterations, keylen, digest, callback) => {
  native.pbkdf2(
    ...pbkdf2Input(password, salt, iterations, keylen, typeof digest === "function" ? undefined : digest),
    completion(callback),
  );
};

/** @type {(password: unknown, salt: unknown, iterations: unknown, keylen: unknown, digest: unknown) => Uint8Array} */
exports.pbkdf2Sync = (password, salt, iterations, keylen, digest) =>
  output(native.pbkdf2Sync(...pbkdf2Input(password, salt, iterations, keylen, digest)));

/**
 * Reads an option that has two names. Zero stands for the default.
 * @type {(options: any, short: string, long: string, fallback: number) => number}
 */
function scryptOption(options, short, long, fallback) {
  const names = [short, long].filter((name) => options[name] !== undefined);
  if (names.length > 1) throw errors.ERR_INCOMPATIBLE_OPTION_PAIR(short, long);
  const value = names.length > 0 ? options[names[0]] : 0;
  errors.validateUint32(value, names[0]);
  return value || fallback;
}

/** scrypt cannot be interrupted, so its work is bounded whatever maxmem says: N × r × p, for 2 GiB and some seconds. */
const maxScryptWork = 2 ** 24;

/** @type {(...args: any[]) => Parameters<typeof native.scryptSync>} */
function scryptInput(password, salt, keylen, options) {
  password = toBytes(password, "password");
  salt = toBytes(salt, "salt");
  errors.validateInt32(keylen, "keylen", 0);
  options ??= {};
  const cost = scryptOption(options, "N", "cost", 16384);
  const blockSize = scryptOption(options, "r", "blockSize", 8);
  const parallelization = scryptOption(options, "p", "parallelization", 1);
  const { maxmem = 0 } = options;
  errors.validateInteger(maxmem, "maxmem", 0);

  /** @param {string} problem */
  const invalid = (problem) => cryptoError("ERR_CRYPTO_INVALID_SCRYPT_PARAMS", `Invalid scrypt params: ${problem}`, RangeError);
  if (cost < 2 || (cost & (cost - 1)) !== 0) throw invalid("N must be a power of two");
  const memory = 128 * blockSize * (cost + parallelization + 2);
  if (memory > (maxmem || 32 << 20) || cost >= 2 ** (16 * blockSize)) throw invalid("memory limit exceeded");
  if (cost * blockSize * parallelization > maxScryptWork) throw invalid(`N × r × p may be at most ${maxScryptWork}`);
  native.reserve(memory + keylen);
  return [password, salt, cost, blockSize, parallelization, keylen];
}

/** @type {(password: unknown, salt: unknown, keylen: unknown, options: unknown, callback?: unknown) => void} */
exports.scrypt = (password, salt, keylen, options, callback) => {
  if (callback === undefined) [options, callback] = [undefined, options];
  native.scrypt(...scryptInput(password, salt, keylen, options), completion(callback));
};

/** @type {(password: unknown, salt: unknown, keylen: unknown, options?: unknown) => Uint8Array} */
exports.scryptSync = (password, salt, keylen, options) => output(native.scryptSync(...scryptInput(password, salt, keylen, options)));

/** @type {(digest: any, key: unknown, salt: any, info: any, length: any) => ArrayBuffer} */
function hkdfSync(digest, key, salt, info, length) {
  errors.validateString(digest, "digest");
  const secret = require("./key_object.js").toSecret(key, "ikm");
  salt = toBytes(salt, "salt");
  info = toBytes(info, "info");
  errors.validateInteger(length, "length", 0, maxLength);
  if (info.length > 1024) throw errors.ERR_OUT_OF_RANGE("info", "must not contain more than 1024 bytes", info.length);
  return native.hkdf(requireHash(digest, "digest"), secret, salt, info, length).buffer;
}

exports.hkdfSync = hkdfSync;

/** @type {(digest: unknown, key: unknown, salt: unknown, info: unknown, length: unknown, callback: any) => void} */
exports.hkdf = (digest, key, salt, info, length, callback) => {
  const derived = hkdfSync(digest, key, salt, info, length);
  errors.validateFunction(callback, "callback");
  setImmediate(() => callback(null, derived));
};
