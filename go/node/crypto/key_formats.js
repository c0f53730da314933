// The options that say how a key is written, and JSON Web Keys with Node's errors.
"use strict";

const { randomBytes } = require("../../builtin/loop");
const jwk = require("../../web/crypto/jwk.js");
const errors = require("../errors");
const { cryptoError, isData, native, output, toBytes } = require("./common.js");

/** @typedef {import("../../web/crypto/native").Key} Key */
/** @typedef {import("./native").Container | "jwk"} Format */

/**
 * @param {string} encoding
 * @param {string} problem
 */
const incompatible = (encoding, problem) =>
  errors.codedError(Error, "ERR_CRYPTO_INCOMPATIBLE_KEY_OPTIONS", `The selected key encoding ${encoding} ${problem}.`);

/**
 * @param {any} options
 * @param {"public" | "private" | "any"} role
 * @param {string} [keyType] is known only when writing
 * @param {string} [path] of the options in errors
 * @returns {Format}
 */
function toFormat(options, role, keyType, path = "options") {
  const reading = keyType === undefined;
  const { format = reading ? "pem" : undefined, type, cipher, passphrase } = options;
  if (format === "jwk") {
    if (role === "private" && passphrase !== undefined) throw incompatible("jwk", "does not support encryption");
    return format;
  }
  if (format !== "pem" && format !== "der") throw errors.ERR_INVALID_ARG_VALUE(`${path}.format`, format);

  const types = ["pkcs1", ...(role === "private" ? [] : ["spki"]), ...(role === "public" ? [] : ["pkcs8", "sec1"])];
  if (!types.includes(type) && !(type === undefined && reading && format === "pem"))
    throw errors.ERR_INVALID_ARG_VALUE(`${path}.type`, type);
  if (!reading && type === "pkcs1" && keyType !== "rsa") throw incompatible(type, "can only be used for RSA keys");
  if (!reading && type === "sec1" && keyType !== "ec") throw incompatible(type, "can only be used for EC keys");
  const container = { pem: format === "pem", encoding: type };
  if (role === "public") return container;

  const encrypts = !reading && cipher !== undefined && cipher !== null;
  if (encrypts ? typeof cipher !== "string" : !reading && passphrase !== undefined)
    throw errors.ERR_INVALID_ARG_VALUE(`${path}.cipher`, cipher);
  if (encrypts && format === "der" && type !== "pkcs8") throw incompatible(type, "does not support encryption");
  if (!encrypts && passphrase === undefined) return container;
  if (!isData(passphrase)) throw errors.ERR_INVALID_ARG_VALUE(`${path}.passphrase`, passphrase);
  if (encrypts && !require("./cipher.js").findCipher(cipher)) throw cryptoError("ERR_CRYPTO_UNKNOWN_CIPHER", "Unknown cipher");
  return { ...container, cipher, passphrase: toBytes(passphrase, "key.passphrase", options.encoding) };
}

/**
 * @param {Key} key
 * @param {Format} format
 */
function writeKey(key, format) {
  if (format !== "jwk") return output(native.exportKey(key, format, format.cipher ? randomBytes(32) : undefined), format.pem && "latin1");
  if (key.type === "rsa" || jwk.jwkCurveOf(key)) return jwk.toJWK(key);
  if (key.type === "ec") throw cryptoError("ERR_CRYPTO_JWK_UNSUPPORTED_CURVE", `Unsupported JWK EC curve: ${key.curve}.`);
  throw cryptoError("ERR_CRYPTO_JWK_UNSUPPORTED_KEY_TYPE", "Unsupported JWK Key Type.");
}

/** The members that each type of JWK needs: for a public key, and besides for a private one. */
const jwkMembers = /** @type {Record<string, string[][]>} */ ({
  RSA: [
    ["n", "e"],
    ["d", "p", "q", "dp", "dq", "qi"],
  ],
  EC: [["x", "y"], ["d"]],
  OKP: [["x"], ["d"]],
});

/**
 * @param {any} key
 * @param {boolean} isPrivate
 */
function readJWK(key, isPrivate) {
  errors.validateObject(key, "key.key");
  errors.validateOneOf(key.kty, "key.kty", Object.keys(jwkMembers));
  if (key.kty !== "RSA") {
    errors.validateString(key.crv, "key.crv");
    errors.validateOneOf(key.crv, "key.crv", key.kty === "EC" ? [...jwk.curveNames.keys()] : jwk.octetCurves);
  }
  for (const name of jwkMembers[key.kty].slice(0, isPrivate ? 2 : 1).flat()) errors.validateString(key[name], `key.${name}`);
  try {
    return jwk.fromJWK(key, isPrivate);
  } catch {
    throw cryptoError("ERR_CRYPTO_INVALID_JWK", `Invalid JWK ${key.kty} key`, TypeError);
  }
}

exports.toFormat = toFormat;
exports.writeKey = writeKey;
exports.readJWK = readJWK;
