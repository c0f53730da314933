// Checks the options of each family of formats, and turns them into those of a codec.
"use strict";

const { isAnyArrayBuffer } = require("../../web/console/types.js");
const { kMaxLength } = require("../buffer");
const errors = require("../errors");
const { constants } = require("./constants.js");

/** @import { Flush, Format, Options } from "../../web/compression/native" */

/**
 * @typedef {object} Family
 * @property {Flush[]} flushes a codec's flush for each of the family's constants
 * @property {number} fullFlush what `flush()` does by default
 * @property {number} finish
 * @property {(options: any, kind: Kind) => Options} configure
 */

/** @typedef {{ family: Family, format: Format, encodes: boolean }} Kind */

/**
 * @param {unknown} value
 * @param {string} name
 * @param {number} min
 * @param {number} max
 * @param {number} otherwise stands for undefined and NaN
 */
function numberWithin(value, name, min, max, otherwise) {
  if (value === undefined || Number.isNaN(value)) return otherwise;
  if (typeof value !== "number") throw errors.ERR_INVALID_ARG_TYPE(name, "number", value);
  if (!Number.isFinite(value)) throw errors.ERR_OUT_OF_RANGE(name, "a finite number", value);
  if (value < min || value > max) throw errors.ERR_OUT_OF_RANGE(name, max === Infinity ? `>= ${min}` : `>= ${min} and <= ${max}`, value);
  return Math.trunc(value);
}

/** @param {unknown} dictionary */
function checkDictionary(dictionary) {
  if (dictionary === undefined || ArrayBuffer.isView(dictionary) || isAnyArrayBuffer(dictionary)) {
    return /** @type {Options["dictionary"]} */ (dictionary);
  }
  throw errors.ERR_INVALID_ARG_TYPE("options.dictionary", ["Buffer", "TypedArray", "DataView", "ArrayBuffer"], dictionary);
}

/**
 * @param {unknown} level
 * @param {unknown} strategy
 * @param {string} prefix of their names
 */
function checkEffort(level, strategy, prefix) {
  return {
    level: numberWithin(level, `${prefix}level`, constants.Z_MIN_LEVEL, constants.Z_MAX_LEVEL, constants.Z_DEFAULT_LEVEL),
    huffmanOnly: numberWithin(strategy, `${prefix}strategy`, 0, constants.Z_FIXED, 0) === constants.Z_HUFFMAN_ONLY,
  };
}

/** @type {Family} */
const deflate = {
  flushes: [0, 1, 1, 2, 3, 1],
  fullFlush: constants.Z_FULL_FLUSH,
  finish: constants.Z_FINISH,
  configure(options, { format, encodes }) {
    const least = format === "gzip" && encodes ? 9 : constants.Z_MIN_WINDOWBITS;
    const fromHeader = !encodes && format !== "deflate-raw" && (options.windowBits === 0 || options.windowBits === null);
    const windowBits = fromHeader ? 0 : numberWithin(options.windowBits, "options.windowBits", least, constants.Z_MAX_WINDOWBITS, 0);
    const effort = checkEffort(options.level, options.strategy, "options.");
    numberWithin(options.memLevel, "options.memLevel", constants.Z_MIN_MEMLEVEL, constants.Z_MAX_MEMLEVEL, 0);
    return { ...effort, windowBits, dictionary: checkDictionary(options.dictionary), members: true };
  },
};

/** @param {string} message */
const initializationFailed = (message) => errors.codedError(Error, "ERR_ZLIB_INITIALIZATION_FAILED", message);

/**
 * @param {object | undefined} params
 * @param {string} library
 * @param {Record<number, [number, number]>} ranges of the parameters that it has
 * @param {string} failure the message for a value out of range
 * @returns {Record<number, number | undefined>}
 */
function checkParams(params, library, ranges, failure) {
  const values = Object.create(null);
  const lastKey = Math.max(...Object.keys(ranges).map(Number));
  for (const [name, value] of Object.entries(params ?? {})) {
    const key = Number(name);
    if (!(key >= 0 && key <= lastKey) || key in values) {
      throw errors.codedError(RangeError, `ERR_${library.toUpperCase()}_INVALID_PARAM`, `${name} is not a valid ${library} parameter`);
    }
    if (typeof value !== "number" && typeof value !== "boolean") throw errors.ERR_INVALID_ARG_TYPE("options.params[key]", "number", value);
    values[key] = Number(value);
  }
  for (const [key, value] of Object.entries(values)) {
    const range = ranges[Number(key)];
    // Zero always stands for the default.
    if (range === undefined || (value !== 0 && !(value >= range[0] && value <= range[1]))) throw initializationFailed(failure);
  }
  return values;
}

/** @type {[number, number]} */
const clamped = [-Infinity, Infinity];

/** @type {Record<number, [number, number]>} */
const brotliRanges = {
  [constants.BROTLI_PARAM_MODE]: clamped,
  [constants.BROTLI_PARAM_QUALITY]: clamped,
  [constants.BROTLI_PARAM_LGWIN]: clamped,
  [constants.BROTLI_PARAM_LGBLOCK]: clamped,
  [constants.BROTLI_PARAM_DISABLE_LITERAL_CONTEXT_MODELING]: [0, 1],
  [constants.BROTLI_PARAM_SIZE_HINT]: clamped,
  [constants.BROTLI_PARAM_LARGE_WINDOW]: clamped,
  [constants.BROTLI_PARAM_NPOSTFIX]: clamped,
  [constants.BROTLI_PARAM_NDIRECT]: clamped,
};

/** @type {Family} */
const brotli = {
  flushes: [0, 1, 3, 1],
  fullFlush: constants.BROTLI_OPERATION_FLUSH,
  finish: constants.BROTLI_OPERATION_FINISH,
  configure(options) {
    const params = checkParams(options.params, "Brotli", brotliRanges, "Initialization failed");
    return {
      level: params[constants.BROTLI_PARAM_QUALITY],
      windowBits: params[constants.BROTLI_PARAM_LGWIN],
      dictionary: checkDictionary(options.dictionary),
    };
  },
};

/** @type {Record<number, [number, number]>} */
const zstdEncoderRanges = {
  ...Object.fromEntries(Object.entries(constants).flatMap(([name, key]) => (name.startsWith("ZSTD_c_") ? [[key, clamped]] : []))),
  [constants.ZSTD_c_windowLog]: [10, 31],
  [constants.ZSTD_c_strategy]: [constants.ZSTD_fast, constants.ZSTD_btultra2],
};

/** @type {Family} */
const zstd = {
  flushes: [0, 1, 3],
  fullFlush: constants.ZSTD_e_flush,
  finish: constants.ZSTD_e_end,
  configure(options, { encodes }) {
    const failure = "Setting parameter failed";
    const dictionary = checkDictionary(options.dictionary);
    if (!encodes) {
      const params = checkParams(options.params, "zstd", { [constants.ZSTD_d_windowLogMax]: [10, 31] }, failure);
      return { windowBits: params[constants.ZSTD_d_windowLogMax], dictionary, members: true };
    }
    const params = checkParams(options.params, "zstd", zstdEncoderRanges, failure);
    if (options.pledgedSrcSize !== undefined) errors.validateInteger(options.pledgedSrcSize, "options.pledgedSrcSize", 0);
    return {
      level: params[constants.ZSTD_c_compressionLevel],
      windowBits: params[constants.ZSTD_c_windowLog],
      checksum: Boolean(params[constants.ZSTD_c_checksumFlag]),
      size: options.pledgedSrcSize,
      dictionary,
    };
  },
};

/**
 * @param {Kind} kind
 * @param {any} given
 */
function checkOptions(kind, given) {
  const options = given ?? {};
  const { family } = kind;
  const lastFlush = family.flushes.length - 1;
  return {
    codec: family.configure(options, kind),
    chunkSize: numberWithin(options.chunkSize, "options.chunkSize", constants.Z_MIN_CHUNK, Infinity, constants.Z_DEFAULT_CHUNK),
    flush: numberWithin(options.flush, "options.flush", 0, lastFlush, 0),
    finishFlush: numberWithin(options.finishFlush, "options.finishFlush", 0, lastFlush, family.finish),
    maxOutputLength: numberWithin(options.maxOutputLength, "options.maxOutputLength", 1, kMaxLength, kMaxLength),
  };
}

exports.checkEffort = checkEffort;
exports.checkOptions = checkOptions;
exports.families = { brotli, deflate, zstd };
exports.initializationFailed = initializationFailed;
exports.numberWithin = numberWithin;
