// The table of algorithms, and what their definitions share: https://w3c.github.io/webcrypto/#algorithm-normalization
"use strict";

const webidl = require("../webidl");
const native = require("./native");

/** @typedef {import("./key.js").KeyState} KeyState */
/** @typedef {Pick<KeyState, "type" | "material" | "algorithm">} KeyContent */

/**
 * An operation has the members of its parameters, and its steps. Those take the normalized parameters first.
 * @typedef {{ members?: Record<string, any>, run: (params: any, ...rest: any[]) => any }} Operation
 * @typedef {{ usages?: Record<string, string[]>, operations: Record<string, Operation> }} Definition
 *   `usages` has, for each type of key, what it may be used for.
 */

/** @type {Map<string, Definition & { name: string }>} */
const algorithms = new Map();

/** @param {string} name */
const foldCase = (name) => name.replace(/[a-z]+/g, (letters) => letters.toUpperCase());

/**
 * @param {string} name
 * @param {Definition} definition
 */
function define(name, definition) {
  algorithms.set(foldCase(name), { name, ...definition });
}

/** @param {string} name */
const definitionOf = (name) => algorithms.get(name) ?? algorithms.get(foldCase(name));

/** @type {(name: string) => (message: string) => Error} */
const failure = (name) => (message) => webidl.domException(message, name);
const dataError = failure("DataError");
const operationError = failure("OperationError");
const accessError = failure("InvalidAccessError");
const notSupported = failure("NotSupportedError");
const syntaxError = failure("SyntaxError");

const toAlgorithm = webidl.dictionary("Algorithm", { name: { type: webidl.DOMString, required: true } });
/** @type {WeakMap<Operation, (value: unknown) => any>} */
const converters = new WeakMap();

/**
 * https://w3c.github.io/webcrypto/#algorithm-normalization-normalize-an-algorithm
 * @param {any} algorithm
 * @param {string} operationName
 * @returns {{ params: any, run: (...rest: any[]) => any }}
 */
function normalize(algorithm, operationName) {
  if (!webidl.isObject(algorithm)) algorithm = { name: `${algorithm}` };
  const { name } = toAlgorithm(algorithm);
  const definition = definitionOf(name);
  const operation = definition?.operations[operationName];
  if (!definition || !operation) throw notSupported(`Unrecognized algorithm name "${name}" for ${operationName}`);
  if (!converters.has(operation)) converters.set(operation, webidl.dictionary(definition.name, operation.members ?? {}));
  const params = Object.assign(converters.get(operation)?.(algorithm), { name: definition.name });
  return { params, run: (...rest) => operation.run(params, ...rest) };
}

/** @param {import("../webidl/convert.js").Converter<any>} type */
const required = (type) => ({ type, required: true });

/** The types of the members of parameters. */
const types = {
  /** @type {import("../webidl/convert.js").Converter<Uint8Array<ArrayBuffer>>} */
  bytes: (value, what) => webidl.BufferSource(value, what).slice(),
  octet: webidl.integer("octet", "EnforceRange"),
  short: webidl.integer("unsigned short", "EnforceRange"),
  long: webidl.integer("unsigned long", "EnforceRange"),
  /** @param {unknown} value */
  hash(value) {
    const { name } = normalize(value, "digest").params;
    if (!name.startsWith("SHA")) throw notSupported(`${name} cannot be used as a hash here`);
    return { name };
  },
};

/**
 * The name by which Go knows a hash.
 * @param {{ name: string }} hash
 */
const hashName = ({ name }) => name.replace("SHA-", "SHA").toLowerCase();

/**
 * @param {{ name: string }} hash
 * @param {Uint8Array} data
 */
const digest = (hash, data) => native.sum(native.absorb(native.createDigest(hashName(hash)), data));

/**
 * Turns what a native function throws into the standard's error.
 * @template T
 * @param {(message: string) => Error} makeError
 * @param {() => T} steps
 */
function attempt(makeError, steps) {
  try {
    return steps();
  } catch (error) {
    throw makeError(error.message);
  }
}

/**
 * Starts an operation that takes a callback last.
 * @template {unknown[]} Input
 * @template T
 * @param {(...args: [...Input, import("../../builtin/loop").Callback<T>]) => unknown} start
 * @param {Input} input
 * @returns {Promise<T>}
 */
function offLoop(start, ...input) {
  return new Promise((resolve, reject) =>
    start(...input, (error, result) => (error ? reject(operationError(error.message)) : resolve(result))),
  );
}

/**
 * @param {string[]} usages
 * @param {string[]} allowed
 */
function requireUsages(usages, allowed) {
  const wrong = usages.find((usage) => !allowed.includes(usage));
  if (wrong) throw syntaxError(`This key cannot have the usage "${wrong}"`);
}

/**
 * The checks that the import of every JSON Web Key has.
 * @param {any} jwk
 * @param {{ kty: string, use: string, algs?: string[] }} expected
 * @param {boolean} extractable
 * @param {string[]} usages
 */
function checkJWK(jwk, { kty, use, algs }, extractable, usages) {
  if (jwk.kty !== kty) throw dataError(`The JWK's "kty" is not "${kty}"`);
  if (usages.length > 0 && jwk.use !== undefined && jwk.use !== use) throw dataError(`The JWK's "use" is not "${use}"`);
  const operations = jwk.key_ops && new Set(jwk.key_ops);
  if (operations && operations.size !== jwk.key_ops.length) throw dataError(`The JWK's "key_ops" has a duplicate`);
  if (operations && !usages.every((usage) => operations.has(usage))) throw dataError(`The JWK's "key_ops" lacks one of the usages`);
  if (jwk.ext === false && extractable) throw dataError(`The JWK's "ext" forbids an extractable key`);
  if (algs && jwk.alg !== undefined && !algs.includes(jwk.alg)) throw dataError(`The JWK's "alg" is not "${algs[0]}"`);
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {number} bits
 */
function firstBits(bytes, bits) {
  const result = bytes.slice(0, Math.ceil(bits / 8));
  if (bits % 8 !== 0) result[result.length - 1] &= 0xff00 >> (bits % 8);
  return result;
}

exports.define = define;
exports.definitionOf = definitionOf;
exports.normalize = normalize;
exports.required = required;
exports.types = types;
exports.hashName = hashName;
exports.digest = digest;
exports.attempt = attempt;
exports.offLoop = offLoop;
exports.requireUsages = requireUsages;
exports.checkJWK = checkJWK;
exports.firstBits = firstBits;
exports.dataError = dataError;
exports.operationError = operationError;
exports.accessError = accessError;
exports.notSupported = notSupported;
exports.syntaxError = syntaxError;
