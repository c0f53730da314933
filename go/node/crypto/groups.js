// The well-known groups of Diffie-Hellman, by the formula that RFC 2409 and RFC 3526 define them with.
"use strict";

const { cryptoError, fromBigInt } = require("./common.js");

/** The size of each prime in bits, and the offset that makes it one. */
const groups = new Map(
  Object.entries({
    modp1: [768n, 149686n],
    modp2: [1024n, 129093n],
    modp5: [1536n, 741804n],
    modp14: [2048n, 124476n],
    modp15: [3072n, 1690314n],
    modp16: [4096n, 240904n],
    modp17: [6144n, 929484n],
    modp18: [8192n, 4743158n],
  }),
);

/**
 * The whole part of π × 2^bits, by Machin's formula.
 * @param {bigint} bits
 */
function scaledPi(bits) {
  const guard = 64n;
  /** @param {bigint} x */
  function arccot(x) {
    let sum = 0n;
    for (let power = (1n << (bits + guard)) / x, n = 1n; power !== 0n; power /= -x * x, n += 2n) sum += power / n;
    return sum;
  }
  return (16n * arccot(5n) - 4n * arccot(239n)) >> guard;
}

/** @param {string} name */
function primeOf(name) {
  const [bits, offset] = groups.get(name.toLowerCase()) ?? [];
  if (bits === undefined) throw cryptoError("ERR_CRYPTO_UNKNOWN_DH_GROUP", "Unknown DH group");
  return fromBigInt((1n << bits) - (1n << (bits - 64n)) - 1n + ((scaledPi(bits - 130n) + offset) << 64n));
}

exports.primeOf = primeOf;
