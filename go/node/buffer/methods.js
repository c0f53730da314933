// The methods of a Buffer for text, copying, comparing, searching and filling. They work on any Uint8Array.
"use strict";

const native = require("./native");
const { codecs, findCodec, requireCodec } = require("./encodings.js");

const errors = () => require("../errors");
const utf16 = findCodec("utf16le");
const inspection = { maxBytes: 50 };

/** @type {(value: any, name: string, max?: number) => void} */
function requireOffset(value, name, max = Number.MAX_SAFE_INTEGER) {
  if (!(Number.isInteger(value) && value >= 0 && value <= max)) errors().validateInteger(value, name, 0, max);
}

/** @type {(value: unknown, name: string) => void} */
function requireBytes(value, name) {
  if (!native.isBytes(value)) throw errors().ERR_INVALID_ARG_TYPE(name, ["Buffer", "Uint8Array"], value);
}

/** @type {(value: any, name: string, max?: number) => number} */
function copyIndex(value, name, max = Infinity) {
  const number = Number(value);
  const index = Math.abs(number) <= Number.MAX_SAFE_INTEGER ? Math.floor(number) : 0;
  if (index < 0 || index > max) throw errors().ERR_OUT_OF_RANGE(name, max === Infinity ? ">= 0" : `>= 0 && <= ${max}`, index);
  return index;
}

/** @type {(index: any, length: number) => number} A negative index counts from the end. */
function relativeIndex(index, length) {
  const whole = Math.trunc(index) || 0;
  return whole < 0 ? whole + length : whole;
}

/**
 * @param {Uint8Array} buffer
 * @param {1 | -1} direction
 * @param {any} value
 * @param {any} [byteOffset]
 * @param {any} [end]
 * @param {any} [encoding]
 */
function search(buffer, direction, value, byteOffset, end, encoding) {
  if (!ArrayBuffer.isView(buffer)) errors().validateBuffer(buffer);
  if (typeof byteOffset === "string") [byteOffset, encoding] = [undefined, byteOffset];
  else if (typeof end === "string") [end, encoding] = [undefined, end];
  const size = buffer.byteLength;
  const given = +byteOffset;
  const from = Number.isNaN(given) ? (direction > 0 ? 0 : size) : relativeIndex(given, size);
  const limit = end === undefined ? size : Math.trunc(end) || 0;

  if (typeof value === "number") return native.search(buffer, Uint8Array.of(value), from, direction, limit);
  const codec = typeof value === "string" ? requireCodec(encoding) : findCodec(encoding);
  const sought = typeof value === "string" ? native.encode(value, codec ?? 0) : value;
  if (!native.isBytes(sought)) throw errors().ERR_INVALID_ARG_TYPE("value", ["number", "string", "Buffer", "Uint8Array"], value);
  return native.search(buffer, sought, from, codec === utf16 ? 2 * direction : direction, limit);
}

/** @type {<T extends Uint8Array>(buffer: T, size: number) => T} */
function swap(buffer, size) {
  if (buffer.length % size !== 0) {
    throw errors().codedError(RangeError, "ERR_INVALID_BUFFER_SIZE", `Buffer size must be a multiple of ${size * 8}-bits`);
  }
  native.swap(buffer, size);
  return buffer;
}

/** @type {Record<string | symbol, (this: Uint8Array, ...args: any[]) => unknown>} */
const methods = {
  copy(target, targetStart, sourceStart, sourceEnd) {
    if (!ArrayBuffer.isView(this)) requireBytes(this, "source");
    if (!ArrayBuffer.isView(target)) requireBytes(target, "target");
    const at = targetStart === undefined ? 0 : copyIndex(targetStart, "targetStart");
    const start = sourceStart === undefined ? 0 : copyIndex(sourceStart, "sourceStart", this.byteLength);
    const end = sourceEnd === undefined ? this.byteLength : copyIndex(sourceEnd, "sourceEnd");
    return native.copy(this, start, end, target, at);
  },

  /** @type {(this: Uint8Array, encoding?: any, start?: any, end?: any) => string} */
  toString(encoding, start, end) {
    const common = encoding === undefined ? 0 : typeof encoding === "string" ? codecs[encoding] : undefined;
    if (common !== undefined && start === undefined && end === undefined) return native.decode(this, common);
    const from = Math.max(Math.trunc(start) || 0, 0);
    const to = end === undefined ? this.length : Math.min(Math.trunc(end) || 0, this.length);
    return to <= from ? "" : native.decode(this, requireCodec(encoding), from, to);
  },

  equals(other) {
    requireBytes(other, "otherBuffer");
    return this.byteLength === other.byteLength && native.compare(this, other) === 0;
  },

  inspect(_depth, options) {
    const shown = Math.min(this.length, Math.floor(inspection.maxBytes));
    const rest = this.length - shown;
    let text = native.decode(this, requireCodec("hex"), 0, shown).replace(/..(?=.)/g, "$& ");
    if (rest > 0) text += ` ... ${rest} more byte${rest > 1 ? "s" : ""}`;
    const keys = options ? require("../../web/console/native").namedKeys(this, Boolean(options.showHidden)) : [];
    if (keys.length > 0) {
      const properties = Object.fromEntries(keys.map((key) => [key, Reflect.get(this, key)]));
      const listed = require("../../web/console/inspect.js").inspect(properties, { ...options, breakLength: Infinity, compact: true });
      text += (this.length > 0 ? ", " : "") + listed.slice("{ ".length, -" }".length);
    }
    return `<${this.constructor?.name ?? "Buffer"} ${text}>`;
  },

  compare(target, targetStart = 0, targetEnd = undefined, sourceStart = 0, sourceEnd = undefined) {
    requireBytes(target, "target");
    if (arguments.length === 1) return native.compare(this, target);
    requireOffset(targetStart, "targetStart");
    if (targetEnd !== undefined) requireOffset(targetEnd, "targetEnd", target.length);
    requireOffset(sourceStart, "sourceStart");
    if (sourceEnd !== undefined) requireOffset(sourceEnd, "sourceEnd", this.length);
    return native.compare(native.share(this, sourceStart, sourceEnd), native.share(target, targetStart, targetEnd));
  },

  indexOf: function indexOf(value, byteOffset, end, encoding) {
    return search(this, 1, value, byteOffset, end, encoding);
  },

  lastIndexOf: function lastIndexOf(value, byteOffset, end, encoding) {
    return search(this, -1, value, byteOffset, end, encoding);
  },

  includes: function includes(value, byteOffset, end, encoding) {
    return search(this, 1, value, byteOffset, end, encoding) >= 0;
  },

  fill(value, offset, end, encoding) {
    let pattern = value;
    if (typeof value === "string") {
      if (offset === undefined || typeof offset === "string") [offset, end, encoding] = [undefined, undefined, offset];
      else if (typeof end === "string") [end, encoding] = [undefined, end];
      if (encoding !== undefined && encoding !== null) errors().validateString(encoding, "encoding");
      const codec = requireCodec(encoding || undefined);
      pattern = value === "" ? 0 : native.encode(value, codec);
    }
    if (offset !== undefined) requireOffset(offset, "offset");
    if (offset !== undefined && end !== undefined) requireOffset(end, "end", this.length);
    const [start, stop] = offset === undefined ? [0, this.length] : [offset, end ?? this.length];
    if (start >= stop) return this;
    if (stop > this.byteLength) throw errors().ERR_BUFFER_OUT_OF_BOUNDS();
    if (!ArrayBuffer.isView(pattern)) return Uint8Array.prototype.fill.call(this, pattern, start, stop);
    if (pattern.byteLength === 0) throw errors().ERR_INVALID_ARG_VALUE("value", value);
    native.fill(this, pattern, start, stop);
    return this;
  },

  write(text, offset, length, encoding) {
    if (offset === undefined || (length === undefined && typeof offset === "string")) {
      encoding = offset;
      offset = 0;
      length = undefined;
    } else {
      requireOffset(offset, "offset", this.length);
      if (typeof length === "string") [length, encoding] = [undefined, length];
      else if (length !== undefined) requireOffset(length, "length", this.length);
    }
    const codec = encoding ? requireCodec(encoding) : 0;
    if (typeof text !== "string") throw errors().codedError(TypeError, "ERR_INVALID_ARG_TYPE", "argument must be a string");
    return native.write(this, text, codec, offset, offset + (length ?? this.length));
  },

  toJSON() {
    return { type: "Buffer", data: Array.from(this) };
  },

  subarray(start, end) {
    return native.share(this, start, end);
  },

  slice(start, end) {
    return this.subarray(start, end);
  },

  swap16() {
    return swap(this, 2);
  },

  swap32() {
    return swap(this, 4);
  },

  swap64() {
    return swap(this, 8);
  },
};

methods.toLocaleString = methods.toString;
methods[Symbol.for("nodejs.util.inspect.custom")] = methods.inspect;

// Not documented, but packages call them to save the look-up of an encoding.
for (const name of ["ascii", "base64", "base64url", "latin1", "hex", "ucs2", "utf8"]) {
  const codec = requireCodec(name);
  methods[`${name}Slice`] = function (start = 0, end = undefined) {
    end ??= this.length;
    if (start < 0 || end < 0 || end > this.length) throw errors().codedError(RangeError, "ERR_OUT_OF_RANGE", "Index out of range");
    return native.decode(this, codec, start, end);
  };
  const cutsLength = !["ascii", "latin1", "utf8"].includes(name);
  methods[`${name}Write`] = function (text, offset = 0, length = undefined) {
    length ??= this.length - offset;
    if (offset < 0 || offset > this.length) throw errors().ERR_BUFFER_OUT_OF_BOUNDS("offset");
    if (length < 0 || (length > this.length - offset && !cutsLength)) throw errors().ERR_BUFFER_OUT_OF_BOUNDS("length");
    if (typeof text !== "string") throw errors().codedError(TypeError, "ERR_INVALID_ARG_TYPE", "argument must be a string");
    return native.write(this, text, codec, offset, offset + length);
  };
}

exports.methods = methods;
exports.inspection = inspection;
