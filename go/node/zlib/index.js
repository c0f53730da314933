// https://nodejs.org/api/zlib.html
"use strict";

const { setImmediate } = require("../../builtin/loop");
const { isAnyArrayBuffer } = require("../../web/console/types.js");
const { Buffer } = require("../buffer");
const { asBuffer } = require("../buffer/class.js");
const errors = require("../errors");
const { codes, constants } = require("./constants.js");
const { Engine, tooLarge } = require("./engine.js");
const native = require("./native");
const { families } = require("./options.js");
const { Zlib, ZlibBase } = require("./streams.js");

/** @import { Kind } from "./options.js" */

/** The most output for a step of the functions that take a callback. */
const stepSize = 256 * 1024;

/**
 * @param {unknown} data
 * @param {unknown} value
 */
function crc32(data, value = 0) {
  if (typeof data !== "string" && !ArrayBuffer.isView(data)) {
    throw errors.ERR_INVALID_ARG_TYPE("data", ["Buffer", "TypedArray", "DataView", "string"], data);
  }
  errors.validateUint32(value, "value");
  return native.crc32(data, /** @type {number} */ (value));
}

/**
 * @param {any} input
 * @returns {Uint8Array}
 */
function toBytes(input) {
  if (ArrayBuffer.isView(input)) return asBuffer(input);
  if (typeof input === "string" || isAnyArrayBuffer(input)) return Buffer.from(input);
  throw errors.ERR_INVALID_ARG_TYPE("buffer", ["string", "Buffer", "TypedArray", "DataView", "ArrayBuffer"], input);
}

/**
 * @param {string} name
 * @param {Kind} kind
 * @returns {any}
 */
function defineClass(name, kind) {
  const Base = kind.family === families.deflate ? Zlib : ZlibBase;
  const Class = {
    [name]: class extends Base {
      /** @param {unknown} [options] */
      constructor(options) {
        super(kind, options);
      }
    },
  }[name];
  if (kind.family === families.zstd) return Class;
  return errors.callable(Class, (receiver) => {
    if (receiver instanceof Class) return true;
    errors.warnDeprecated(`Instantiating ${name} without the 'new' keyword has been deprecated.`, "DEP0184");
    return false;
  });
}

/**
 * Takes a step in each turn of the loop.
 * @param {Engine} engine
 * @param {Uint8Array} input
 * @param {(error: Error | null, output?: any) => void} done
 */
function drainInTurns(engine, input, done) {
  const { finishFlush, maxOutputLength } = engine.settings;
  /** @type {Uint8Array[]} */
  const pieces = [];
  let size = 0;
  function step() {
    const { output, more, error } = engine.step(input, engine.taken, finishFlush, stepSize);
    pieces.push(output);
    size += output.length;
    if (error !== null) done(error);
    else if (size > maxOutputLength) done(tooLarge(maxOutputLength));
    else if (more) setImmediate(step);
    else done(null, pieces.length === 1 ? asBuffer(output) : Buffer.concat(pieces, size));
  }
  setImmediate(step);
}

/**
 * @param {string} name
 * @param {Kind} kind
 * @param {any} Class
 */
function defineFunctions(name, kind, Class) {
  /** @type {(buffer: unknown, engine: Engine, options: any) => unknown} */
  const resultOf = (buffer, engine, options) =>
    options?.info ? { buffer, engine: Object.assign(new Class(options), { bytesWritten: engine.taken }) } : buffer;
  return {
    /**
     * @param {unknown} buffer
     * @param {any} options
     * @param {any} callback
     */
    [name]: function (buffer, options, callback) {
      if (typeof options === "function") [options, callback] = [undefined, options];
      const engine = new Engine(kind, options);
      errors.validateFunction(callback, "callback");
      drainInTurns(engine, toBytes(buffer ?? ""), (error, output) => {
        if (error === null) callback(null, resultOf(output, engine, options));
        else callback(error);
      });
    },
    /**
     * @param {unknown} buffer
     * @param {any} options
     */
    [`${name}Sync`]: function (buffer, options) {
      const engine = new Engine(kind, options);
      return resultOf(engine.drain(toBytes(buffer), engine.settings.finishFlush), engine, options);
    },
  };
}

const { brotli, deflate, zstd } = families;
/** @type {Record<string, Kind>} */
const kinds = {
  Deflate: { family: deflate, format: "deflate", encodes: true },
  Inflate: { family: deflate, format: "deflate", encodes: false },
  Gzip: { family: deflate, format: "gzip", encodes: true },
  Gunzip: { family: deflate, format: "gzip", encodes: false },
  DeflateRaw: { family: deflate, format: "deflate-raw", encodes: true },
  InflateRaw: { family: deflate, format: "deflate-raw", encodes: false },
  Unzip: { family: deflate, format: "auto", encodes: false },
  BrotliCompress: { family: brotli, format: "brotli", encodes: true },
  BrotliDecompress: { family: brotli, format: "brotli", encodes: false },
  ZstdCompress: { family: zstd, format: "zstd", encodes: true },
  ZstdDecompress: { family: zstd, format: "zstd", encodes: false },
};

/** @type {any} */
const zlib = { crc32 };
for (const [name, kind] of Object.entries(kinds)) {
  const Class = defineClass(name, kind);
  Object.assign(zlib, { [name]: Class }, defineFunctions(name[0].toLowerCase() + name.slice(1), kind, Class), {
    [`create${name}`]: function (/** @type {unknown} */ options) {
      return new Class(options);
    },
  });
}
Object.defineProperties(zlib, { constants: { value: constants, enumerable: true }, codes: { value: codes, enumerable: true } });
// Older programs find the constants on the module itself.
for (const [name, value] of Object.entries(constants)) {
  if (!name.startsWith("BROTLI")) Object.defineProperty(zlib, name, { value });
}

module.exports = zlib;
