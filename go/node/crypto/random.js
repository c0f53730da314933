// Random bytes, integers and primes: https://nodejs.org/api/crypto.html#cryptorandombytessize-callback
"use strict";

const loop = require("../../builtin/loop");
const errors = require("../errors");
const { completion, fromBigInt, isBinary, native, output, toBigInt, toBytes } = require("./common.js");

const maxSize = 2 ** 31 - 1;
const binaryTypes = ["ArrayBuffer", "TypedArray", "Buffer", "DataView"];

/**
 * Gives a result at once, or else to a callback on a later turn.
 * @type {(callback: any, make: () => unknown, noError?: null) => any}
 */
function deliver(callback, make, noError) {
  if (callback === undefined) return make();
  errors.validateFunction(callback, "callback");
  const result = make();
  loop.setImmediate(() => callback(noError, result));
}

/** @type {(value: any, name: string, unit: number, most: number) => number} */
function toByteCount(value, name, unit, most) {
  errors.validateNumber(value, name);
  if (!(value >= 0 && value * unit <= most)) throw errors.ERR_OUT_OF_RANGE(name, `>= 0 && <= ${most}`, value * unit);
  return Math.trunc(value * unit);
}

/** @type {(size: unknown, callback?: unknown) => any} */
function randomBytes(size, callback) {
  const length = toByteCount(size, "size", 1, maxSize);
  return deliver(callback, () => output(loop.randomBytes(length)), null);
}

/** @type {(buffer: any, offset?: unknown, size?: unknown) => any} */
function randomFillSync(buffer, offset = 0, size = undefined) {
  if (!isBinary(buffer)) throw errors.ERR_INVALID_ARG_TYPE("buf", ["ArrayBuffer", "ArrayBufferView"], buffer);
  const bytes = toBytes(buffer, "buf");
  const unit = buffer.BYTES_PER_ELEMENT ?? 1;
  const start = toByteCount(offset, "offset", unit, Math.min(bytes.length, maxSize));
  const length = size === undefined ? bytes.length - start : toByteCount(size, "size", unit, maxSize);
  if (start + length > bytes.length) throw errors.ERR_OUT_OF_RANGE("size + offset", `<= ${bytes.length}`, start + length);
  bytes.set(loop.randomBytes(length), start);
  return buffer;
}

/** @type {(buffer: unknown, offset: unknown, size?: unknown, callback?: unknown) => void} */
function randomFill(buffer, offset, size, callback) {
  if (typeof offset === "function") [offset, size, callback] = [0, undefined, offset];
  else if (typeof size === "function") [size, callback] = [undefined, size];
  if (isBinary(buffer)) errors.validateFunction(callback, "callback");
  deliver(callback, () => randomFillSync(buffer, offset, size), null);
}

/** @type {(min: any, max?: any, callback?: unknown) => any} */
function randomInt(min, max, callback) {
  const hasMin = max !== undefined && typeof max !== "function";
  if (!hasMin) [min, max, callback] = [0, min, max];
  if (!Number.isSafeInteger(min)) throw errors.ERR_INVALID_ARG_TYPE("min", "a safe integer", min);
  if (!Number.isSafeInteger(max)) throw errors.ERR_INVALID_ARG_TYPE("max", "a safe integer", max);
  if (max <= min) throw errors.ERR_OUT_OF_RANGE("max", `greater than the value of "min" (${min})`, max);
  const range = max - min;
  const values = 2 ** 48;
  if (range >= values) throw errors.ERR_OUT_OF_RANGE(hasMin ? "max - min" : "max", `<= ${values - 1}`, range);
  return deliver(callback, () => {
    // Drawing again past the last whole multiple of the range avoids a bias.
    for (;;) {
      const drawn = parseInt(loop.randomBytes(6).toHex(), 16);
      if (drawn < values - (values % range)) return min + (drawn % range);
    }
  });
}

/** @param {any} options */
function randomUUID(options = {}) {
  errors.validateObject(options, "options");
  if (options.disableEntropyCache !== undefined) errors.validateBoolean(options.disableEntropyCache, "options.disableEntropyCache");
  return require("../../web/crypto").randomUUID();
}

/** @type {(value: any, name: string) => bigint} */
function toNatural(value, name) {
  if (isBinary(value)) return toBigInt(toBytes(value, name));
  if (typeof value !== "bigint") throw errors.ERR_INVALID_ARG_TYPE(name, [...binaryTypes, "bigint"], value);
  if (value < 0n) throw errors.ERR_OUT_OF_RANGE(name, ">= 0", value);
  return value;
}

/**
 * @param {any} size
 * @param {any} options
 */
function planPrime(size, options = {}) {
  errors.validateInt32(size, "size", 1);
  errors.validateObject(options, "options");
  const { safe = false, bigint = false } = options;
  errors.validateBoolean(safe, "options.safe");
  errors.validateBoolean(bigint, "options.bigint");
  const [modulus, remainder = safe ? 3n : 1n] = ["add", "rem"].map((name) =>
    options[name] === undefined ? undefined : toNatural(options[name], `options.${name}`),
  );
  if (modulus !== undefined && modulus.toString(2).length > size)
    throw errors.codedError(RangeError, "ERR_OUT_OF_RANGE", "invalid options.add");
  if (modulus !== undefined && modulus <= remainder) throw errors.codedError(RangeError, "ERR_OUT_OF_RANGE", "invalid options.rem");
  /** @type {Parameters<typeof native.generatePrimeSync>} */
  const input = [size, safe, modulus === undefined ? undefined : fromBigInt(modulus), fromBigInt(remainder)];
  return { input, present: (/** @type {Uint8Array} */ prime) => [bigint ? toBigInt(prime) : prime.buffer] };
}

/** @type {(size: unknown, options: unknown, callback?: unknown) => void} */
function generatePrime(size, options, callback) {
  if (typeof options === "function") [options, callback] = [undefined, options];
  const { input, present } = planPrime(size, options);
  native.generatePrime(...input, completion(callback, present));
}

/** @type {(size: unknown, options?: unknown) => unknown} */
function generatePrimeSync(size, options) {
  const { input, present } = planPrime(size, options);
  return present(native.generatePrimeSync(...input))[0];
}

/** @type {(candidate: unknown, options?: any) => Uint8Array} */
function toCandidate(candidate, options = {}) {
  const number = toNatural(candidate, "candidate");
  errors.validateObject(options, "options");
  if (options.checks !== undefined) errors.validateInt32(options.checks, "options.checks", 0);
  return fromBigInt(number);
}

/** @type {(candidate: unknown, options: unknown, callback?: unknown) => void} */
function checkPrime(candidate, options, callback) {
  if (typeof options === "function") [options, callback] = [undefined, options];
  native.checkPrime(
    toCandidate(candidate, options),
    completion(callback, (isPrime) => [isPrime]),
  );
}

/** @type {(a: any, b: any) => boolean} */
function timingSafeEqual(a, b) {
  for (const [name, value] of Object.entries({ buf1: a, buf2: b })) {
    if (!isBinary(value)) throw errors.ERR_INVALID_ARG_TYPE(name, ["ArrayBuffer", "Buffer", "TypedArray", "DataView"], value);
  }
  if (a.byteLength !== b.byteLength)
    throw errors.codedError(RangeError, "ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH", "Input buffers must have the same byte length");
  return native.areEqual(a, b);
}

exports.randomBytes = exports.pseudoRandomBytes = randomBytes;
exports.randomFill = randomFill;
exports.randomFillSync = randomFillSync;
exports.randomInt = randomInt;
exports.randomUUID = randomUUID;
exports.generatePrime = generatePrime;
exports.generatePrimeSync = generatePrimeSync;
exports.checkPrime = checkPrime;
/** @type {(candidate: unknown, options?: unknown) => boolean} */
exports.checkPrimeSync = (candidate, options) => native.checkPrimeSync(toCandidate(candidate, options));
exports.timingSafeEqual = timingSafeEqual;
