// generateKeyPair and generateKey: https://nodejs.org/api/crypto.html#cryptogeneratekeypairtype-options-callback
"use strict";

const loop = require("../../builtin/loop");
const { publicPart } = require("../../web/crypto/jwk.js");
const errors = require("../errors");
const { resultNames } = require("../util/promisify.js");
const { completion, fromBigInt, native, requireCurve, requireHash, toBytes } = require("./common.js");
const { toFormat, writeKey } = require("./key_formats.js");
const { wrap } = require("./key_object.js");

/** @typedef {import("../../web/crypto/native").Key} Key */
/** @typedef {[key: Partial<Key>, bits: number, divisorBits: number]} Spec */

/** @type {(value: unknown) => boolean} */
const isGiven = (value) => value !== undefined && value !== null;

/** @param {string} type */
const unsupportedType = (type) => errors.ERR_INVALID_ARG_VALUE("type", type, "must be a supported key type");

/** @param {any} options */
function pssRestrictions({ hashAlgorithm, mgf1HashAlgorithm, saltLength }) {
  if (saltLength !== undefined) errors.validateInt32(saltLength, "options.saltLength", 0);
  if (hashAlgorithm === undefined && mgf1HashAlgorithm === undefined && saltLength === undefined) return null;
  const hash = hashAlgorithm === undefined ? "sha1" : requireHash(hashAlgorithm, "options.hashAlgorithm");
  const mgf1Hash = mgf1HashAlgorithm === undefined ? hash : requireHash(mgf1HashAlgorithm, "options.mgf1HashAlgorithm", "MGF1 digest");
  return { hash, mgf1Hash, saltLength: saltLength ?? native.sum(native.createDigest(hash)).length };
}

/**
 * @param {any} options
 * @returns {Spec}
 */
function dhSpec(options) {
  const { group, prime, primeLength, generator } = options;
  for (const [one, other] of [
    ["group", "prime"],
    ["group", "primeLength"],
    ["group", "generator"],
    ["prime", "primeLength"],
  ]) {
    if (isGiven(options[one]) && isGiven(options[other])) throw errors.ERR_INCOMPATIBLE_OPTION_PAIR(one, other);
  }
  let p;
  if (isGiven(group)) {
    errors.validateString(group, "options.group");
    p = require("./groups.js").primeOf(group);
  } else if (isGiven(prime)) {
    errors.validateBuffer(prime, "options.prime");
    p = new Uint8Array(toBytes(prime, "options.prime"));
  } else if (isGiven(primeLength)) {
    errors.validateInt32(primeLength, "options.primeLength", 0);
  } else {
    throw errors.codedError(TypeError, "ERR_MISSING_OPTION", "At least one of the group, prime, or primeLength options is required");
  }
  if (isGiven(generator)) errors.validateInt32(generator, "options.generator", 0);
  return [{ type: "dh", p, g: fromBigInt(generator ?? 2) }, primeLength ?? 0, 0];
}

/**
 * @param {string} type
 * @param {any} options
 * @returns {Spec}
 */
function specOf(type, options) {
  if (["ed25519", "ed448", "x25519", "x448"].includes(type)) return [{ type }, 0, 0];
  if (!["rsa", "rsa-pss", "dsa", "ec", "dh"].includes(type)) throw unsupportedType(type);
  errors.validateObject(options, "options");
  if (type === "dh") return dhSpec(options);
  const { modulusLength, publicExponent, divisorLength, namedCurve, paramEncoding } = options;
  if (type === "ec") {
    const curve = requireCurve(namedCurve, "options.namedCurve");
    if (!["named", "explicit"].includes(paramEncoding ?? "named"))
      throw errors.ERR_INVALID_ARG_VALUE("options.paramEncoding", paramEncoding);
    return [{ type, curve, explicit: paramEncoding === "explicit" }, 0, 0];
  }
  errors.validateUint32(modulusLength, "options.modulusLength");
  if (type === "dsa") {
    if (isGiven(divisorLength)) errors.validateInt32(divisorLength, "options.divisorLength", 0);
    return [{ type }, modulusLength, divisorLength ?? 0];
  }
  if (isGiven(publicExponent)) errors.validateUint32(publicExponent, "options.publicExponent");
  return [{ type, e: fromBigInt(publicExponent ?? 65537), pss: type === "rsa-pss" ? pssRestrictions(options) : null }, modulusLength, 0];
}

/**
 * @param {any} type
 * @param {any} options
 */
function plan(type, options) {
  errors.validateString(type, "type");
  if (options !== undefined) errors.validateObject(options, "options");
  const [writePublic, writePrivate] = /** @type {const} */ (["public", "private"]).map((role) => {
    const path = `options.${role}KeyEncoding`;
    const encoding = options?.[`${role}KeyEncoding`];
    if (isGiven(encoding) && typeof encoding !== "object") throw errors.ERR_INVALID_ARG_VALUE(path, encoding);
    const format = isGiven(encoding) && toFormat(encoding, role, type, path);
    return (/** @type {Key} */ key) => (format ? writeKey(key, format) : wrap(role, key));
  });
  return { spec: specOf(type, options), present: (/** @type {Key} */ key) => [writePublic(publicPart(key)), writePrivate(key)] };
}

/** @type {(type: unknown, options: unknown, callback?: unknown) => void} */
function generateKeyPair(type, options, callback) {
  if (typeof options === "function") [options, callback] = [undefined, options];
  errors.validateFunction(callback, "callback");
  const { spec, present } = plan(type, options);
  native.generateKey(...spec, completion(callback, present));
}
Object.defineProperty(generateKeyPair, resultNames, { value: ["publicKey", "privateKey"] });

/** @type {(type: unknown, options?: unknown) => { publicKey: any, privateKey: any }} */
function generateKeyPairSync(type, options) {
  const { spec, present } = plan(type, options);
  const [publicKey, privateKey] = present(native.generateKeySync(...spec));
  return { publicKey, privateKey };
}

/** @type {(type: any, options: any) => object} */
function generateKeySync(type, options) {
  errors.validateString(type, "type");
  errors.validateObject(options, "options");
  const { length } = options;
  if (type === "hmac") errors.validateInteger(length, "options.length", 8, 2 ** 31 - 1);
  else if (type === "aes") errors.validateOneOf(length, "options.length", [128, 192, 256]);
  else throw unsupportedType(type);
  return wrap("secret", loop.randomBytes(Math.floor(length / 8)));
}

/** @type {(type: unknown, options: unknown, callback: any) => void} */
function generateKey(type, options, callback) {
  errors.validateFunction(callback, "callback");
  const key = generateKeySync(type, options);
  loop.setImmediate(() => callback(null, key));
}

exports.generateKeyPair = generateKeyPair;
exports.generateKeyPairSync = generateKeyPairSync;
exports.generateKey = generateKey;
exports.generateKeySync = generateKeySync;
