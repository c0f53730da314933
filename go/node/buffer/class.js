// Buffer: its constructor and static functions. The methods are in methods.js and numbers.js.
"use strict";

const native = require("./native");
const { codecs, findCodec, requireCodec } = require("./encodings.js");

const errors = () => require("../errors");
const types = () => require("../../web/console/types.js");

const maxLength = Number.MAX_SAFE_INTEGER;

/** What instances are, and what methods such as `map` construct. */
class Bytes extends Uint8Array {}

/**
 * @typedef {Uint8Array<ArrayBuffer> & { toString(encoding?: string, start?: number, end?: number): string } & Record<string, any>} Buffer
 */

/** @param {unknown} size */
function requireSize(size) {
  if (!(typeof size === "number" && size >= 0 && size <= maxLength)) errors().validateNumber(size, "size", 0, maxLength);
}

/** @type {(buffer: ArrayBufferLike, byteOffset?: any, length?: any) => any} */
function viewOf(buffer, byteOffset, length) {
  const offset = +byteOffset || 0;
  const room = buffer.byteLength - offset;
  if (room < 0) throw errors().ERR_BUFFER_OUT_OF_BOUNDS("offset");
  const size = length === undefined ? undefined : Math.max(+length || 0, 0);
  if (size !== undefined && size > room) throw errors().ERR_BUFFER_OUT_OF_BOUNDS("length");
  return new Bytes(/** @type {ArrayBuffer} */ (buffer), offset, size);
}

/** @type {(list: any) => Buffer} */
function copyOf(list) {
  const buffer = native.allocate(typeof list.length === "number" && list.length > 0 ? list.length : 0);
  if (buffer.length > 0) buffer.set(list);
  return buffer;
}

/** @type {(value: any, encodingOrOffset: any, length: any) => Buffer | undefined} */
function fromObject(value, encodingOrOffset, length) {
  if (native.isBytes(value)) return copyOf(value);
  if (types().isAnyArrayBuffer(value)) return viewOf(value, encodingOrOffset, length);
  const inner = value.valueOf?.();
  if (inner !== value && inner !== null && (typeof inner === "string" || typeof inner === "object"))
    return statics.from(inner, encodingOrOffset, length);
  if (value.length !== undefined || types().isAnyArrayBuffer(value.buffer)) return copyOf(value);
  if (value.type === "Buffer" && Array.isArray(value.data)) return copyOf(value.data);
  const text = typeof value[Symbol.toPrimitive] === "function" ? value[Symbol.toPrimitive]("string") : undefined;
  return typeof text === "string" ? statics.from(text, encodingOrOffset) : undefined;
}

/** @type {(value: unknown, name: string) => void} */
function requireBytes(value, name) {
  if (!native.isBytes(value)) throw errors().ERR_INVALID_ARG_TYPE(name, ["Buffer", "Uint8Array"], value);
}

const statics = {
  /** Nothing is pooled: every Buffer has memory of its own. */
  poolSize: 65536,

  /** @type {(value: any, encodingOrOffset?: any, length?: number) => Buffer} */
  from: function from(value, encodingOrOffset, length) {
    if (typeof value === "string") {
      if (typeof encodingOrOffset !== "string" || encodingOrOffset === "") return native.encode(value, 0);
      return native.encode(value, codecs[encodingOrOffset] ?? requireCodec(encodingOrOffset));
    }
    const buffer = typeof value === "object" && value !== null ? fromObject(value, encodingOrOffset, length) : undefined;
    if (buffer !== undefined) return buffer;
    throw errors().ERR_INVALID_ARG_TYPE("first argument", ["string", "Buffer", "ArrayBuffer", "Array", "Array-like Object"], value);
  },

  /** @type {(view: any, offset?: number, length?: number) => Buffer} */
  copyBytesFrom(view, offset = 0, length = maxLength) {
    if (!types().isTypedArray(view)) throw errors().ERR_INVALID_ARG_TYPE("view", ["TypedArray"], view);
    errors().validateInteger(offset, "offset", 0);
    errors().validateInteger(length, "length", 0);
    return copyOf(native.share(view, offset * view.BYTES_PER_ELEMENT, (offset + length) * view.BYTES_PER_ELEMENT));
  },

  /** @param {number[]} bytes */
  of: (...bytes) => copyOf(bytes),

  /** @type {(size: number, fill?: any, encoding?: string) => Buffer} */
  alloc: function alloc(size, fill, encoding) {
    requireSize(size);
    const buffer = native.allocate(size);
    return fill === undefined || fill === 0 || buffer.length === 0 ? buffer : buffer.fill(fill, 0, buffer.length, encoding);
  },

  /** @type {(size: number) => Buffer} */
  allocUnsafe: function allocUnsafe(size) {
    requireSize(size);
    return native.allocate(size);
  },

  /** @type {(size: number) => Buffer} */
  allocUnsafeSlow: function allocUnsafeSlow(size) {
    requireSize(size);
    return native.allocate(size);
  },

  /** @type {(value: unknown) => value is Buffer} */
  isBuffer: (value) => value instanceof Bytes,

  /** @type {(a: Uint8Array, b: Uint8Array) => number} */
  compare(a, b) {
    requireBytes(a, "buf1");
    requireBytes(b, "buf2");
    return native.compare(a, b);
  },

  /** @param {unknown} name */
  isEncoding: (name) => typeof name === "string" && findCodec(name) !== undefined,

  /** @type {(list: Uint8Array[], totalLength?: number) => Buffer} */
  concat(list, totalLength) {
    if (!Array.isArray(list)) errors().validateArray(list, "list");
    if (list.length === 0) return native.allocate(0);
    if (totalLength !== undefined) errors().validateInteger(totalLength, "length", 0, maxLength);
    const joined = native.concat(list, totalLength);
    if (typeof joined !== "number") return joined;
    throw errors().ERR_INVALID_ARG_TYPE(`list[${joined}]`, ["Buffer", "Uint8Array"], list[joined]);
  },

  /** @type {(value: any, encoding?: any) => number} */
  byteLength(value, encoding) {
    if (typeof value === "string") return native.encodedLength(value, encoding ? (findCodec(encoding) ?? 0) : 0);
    if (ArrayBuffer.isView(value) || types().isAnyArrayBuffer(value)) return value.byteLength;
    throw errors().ERR_INVALID_ARG_TYPE("string", ["string", "Buffer", "ArrayBuffer"], value);
  },
};

let hasWarned = false;

/** Warns of the old constructor, unless it is a package that uses it. */
function warnOfConstructor() {
  hasWarned = true;
  const caller = /** @type {{ stack?: unknown }} */ ({});
  Error.captureStackTrace(caller, constructor);
  if (typeof caller.stack === "string" && /^[^\n]*\n[^\n]*[/\\]node_modules[/\\]/.test(caller.stack)) return;
  errors().warnDeprecated(
    "Buffer() is deprecated due to security and usability issues. " +
      "Please use the Buffer.alloc(), Buffer.allocUnsafe(), or Buffer.from() methods instead.",
    "DEP0005",
  );
}

/** @type {(value: any, encodingOrOffset?: any, length?: number) => Buffer} */
const constructor = function Buffer(value, encodingOrOffset, length) {
  if (!hasWarned) warnOfConstructor();
  if (typeof value !== "number") return statics.from(value, encodingOrOffset, length);
  if (typeof encodingOrOffset === "string") throw errors().ERR_INVALID_ARG_TYPE("string", "string", value);
  return statics.alloc(value);
};

Object.setPrototypeOf(constructor, Uint8Array);
Object.defineProperty(constructor, Symbol.species, { value: Bytes, configurable: true });
constructor.prototype = Bytes.prototype;
Bytes.prototype.constructor = constructor;
native.setPrototype(Bytes.prototype);

Object.assign(Bytes.prototype, require("./numbers.js").methods, require("./methods.js").methods);
for (const [name, source] of [
  ["parent", "buffer"],
  ["offset", "byteOffset"],
]) {
  Object.defineProperty(Bytes.prototype, name, {
    enumerable: true,
    get() {
      return native.isBytes(this) ? Reflect.get(this, source) : undefined;
    },
  });
}

exports.Buffer = Object.assign(constructor, statics);
exports.maxLength = maxLength;

/** @type {(view: ArrayBufferView) => Buffer} A Buffer on the same memory. */
exports.asBuffer = (view) => native.share(view);
