// Between asymmetric keys and JSON Web Keys: RFC 7518, section 6, and RFC 8037.
"use strict";

const { completeKey } = require("./native");

/** @typedef {import("./native").Key} Key */

/** OpenSSL's name for each curve that JWK names. */
const curveNames = new Map(Object.entries({ "P-256": "prime256v1", "P-384": "secp384r1", "P-521": "secp521r1", secp256k1: "secp256k1" }));
const octetCurves = ["Ed25519", "Ed448", "X25519", "X448"];
const rsaPrivateMembers = /** @type {const} */ (["p", "q", "dp", "dq", "qi"]);
const noBytes = new Uint8Array(0);

/** @param {Uint8Array} bytes */
const toBase64url = (bytes) => bytes.toBase64({ alphabet: "base64url", omitPadding: true });

/**
 * Like browsers and Node, this also takes the other alphabet, and padding.
 * @param {string} text
 */
const fromBase64url = (text) => Uint8Array.fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"));

/**
 * @param {Key} key
 * @returns {Key}
 */
const publicPart = (key) => ({
  ...key,
  private: noBytes,
  ...(key.type.startsWith("rsa") && Object.fromEntries(rsaPrivateMembers.map((name) => [name, noBytes]))),
});

/** @param {Key} key */
const jwkCurveOf = (key) =>
  curveNames.keys().find((name) => curveNames.get(name) === key.curve) ?? octetCurves.find((name) => name.toLowerCase() === key.type);

/**
 * @param {Key} key RSA's, or one that jwkCurveOf knows
 * @returns {Record<string, any>}
 */
function toJWK(key) {
  const secret = key.private.length > 0 && { d: toBase64url(key.private) };
  if (key.type === "rsa") {
    const factors = secret && Object.fromEntries(rsaPrivateMembers.map((name) => [name, toBase64url(key[name])]));
    return { kty: "RSA", n: toBase64url(key.public), e: toBase64url(key.e), ...secret, ...factors };
  }
  if (key.type !== "ec") return { crv: jwkCurveOf(key), ...secret, x: toBase64url(key.public), kty: "OKP" };
  const middle = (key.public.length + 1) / 2;
  return {
    kty: "EC",
    x: toBase64url(key.public.subarray(1, middle)),
    y: toBase64url(key.public.subarray(middle)),
    crv: jwkCurveOf(key),
    ...secret,
  };
}

/**
 * Throws if a member is missing or wrong.
 * @param {any} jwk
 * @param {boolean} isPrivate
 */
function fromJWK(jwk, isPrivate) {
  /** @param {string} name */
  function member(name) {
    if (!jwk[name]) throw new Error(`The JWK has no "${name}"`);
    return fromBase64url(jwk[name]);
  }
  const secret = isPrivate ? member("d") : noBytes;
  if (jwk.kty === "RSA") {
    const factors = isPrivate && Object.fromEntries(rsaPrivateMembers.map((name) => [name, member(name)]));
    return completeKey({ type: "rsa", public: member("n"), e: member("e"), private: secret, ...factors });
  }
  if (jwk.kty === "OKP") return completeKey({ type: jwk.crv.toLowerCase(), public: member("x"), private: secret });
  return completeKey({
    type: "ec",
    curve: curveNames.get(jwk.crv),
    public: Uint8Array.of(4, ...member("x"), ...member("y")),
    private: secret,
  });
}

exports.curveNames = curveNames;
exports.octetCurves = octetCurves;
exports.toBase64url = toBase64url;
exports.fromBase64url = fromBase64url;
exports.publicPart = publicPart;
exports.jwkCurveOf = jwkCurveOf;
exports.toJWK = toJWK;
exports.fromJWK = fromJWK;
