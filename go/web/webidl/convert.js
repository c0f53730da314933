// Conversions from JavaScript values to IDL types: https://webidl.spec.whatwg.org/#js-type-mapping
// Each takes the value, and the words that name it in an error, such as "Blob's options".
"use strict";

const { typeError } = require("./errors.js");
const { kindOf } = require("./native");

/**
 * @template T
 * @typedef {(value: any, what?: string) => T} Converter
 */

/**
 * @param {object} prototype
 * @param {PropertyKey} key
 */
const getterOf = (prototype, key) => /** @type {() => any} */ (Object.getOwnPropertyDescriptor(prototype, key)?.get);

const typedArrayPrototype = Object.getPrototypeOf(Uint8Array.prototype);
const getTypedArrayName = getterOf(typedArrayPrototype, Symbol.toStringTag);
const getResizable = getterOf(ArrayBuffer.prototype, "resizable");

/**
 * @param {any} value
 * @returns {boolean}
 */
const isObject = (value) => (typeof value === "object" ? value !== null : typeof value === "function");

/**
 * @param {unknown} value
 * @returns {string | undefined} such as "Uint8Array", if the value is a typed array
 */
const typedArrayName = (value) => getTypedArrayName.call(value);

/**
 * @param {unknown} value
 * @returns {value is ArrayBuffer}
 */
const isArrayBuffer = (value) => kindOf(value) === "ArrayBuffer";

/**
 * @param {unknown} value
 * @returns {value is SharedArrayBuffer}
 */
const isSharedArrayBuffer = (value) => kindOf(value) === "SharedArrayBuffer";

/**
 * @param {unknown} value
 * @returns {value is ArrayBuffer | ArrayBufferView}
 */
const isBufferSource = (value) => ArrayBuffer.isView(value) || isArrayBuffer(value);

/** @type {Converter<any>} */
const any = (value) => value;

/** @type {Converter<boolean>} */
const boolean = (value) => !!value;

/** @type {Converter<number>} */
const unrestrictedDouble = (value) => +value;

/** @type {Converter<number>} */
function double(value, what = "The value") {
  const number = +value;
  if (!Number.isFinite(number)) throw typeError(`${what} is not a finite number`);
  return number;
}

/**
 * https://webidl.spec.whatwg.org/#abstract-opdef-converttoint
 * @param {"byte" | "octet" | "short" | "unsigned short" | "long" | "unsigned long" | "long long" | "unsigned long long"} type
 * @param {"EnforceRange" | "Clamp"} [attribute]
 * @returns {Converter<number>}
 */
function integer(type, attribute) {
  const signed = type !== "octet" && !type.startsWith("unsigned");
  const bits = type.endsWith("long long") ? 64 : type.endsWith("long") ? 32 : type.endsWith("short") ? 16 : 8;
  const highest = bits === 64 ? Number.MAX_SAFE_INTEGER : 2 ** (signed ? bits - 1 : bits) - 1;
  const lowest = !signed ? 0 : bits === 64 ? -highest : -highest - 1;

  return (value, what = "The value") => {
    const number = +value;
    // Adding zero turns -0 into +0.
    const whole = Math.trunc(number) + 0;
    if (attribute === "Clamp") return Number.isNaN(number) ? 0 : roundToEven(Math.min(Math.max(number, lowest), highest)) + 0;
    if (whole >= lowest && whole <= highest) return whole;
    if (attribute === "EnforceRange") throw typeError(`${what} is outside the range ${lowest} to ${highest}`, "ERR_OUT_OF_RANGE");
    if (!Number.isFinite(number)) return 0;
    return Number(signed ? BigInt.asIntN(bits, BigInt(whole)) : BigInt.asUintN(bits, BigInt(whole)));
  };
}

/** @param {number} number */
function roundToEven(number) {
  const rounded = Math.round(number);
  return rounded - number === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

/** @type {Converter<string>} */
const DOMString = (value) => `${value}`;

/** @type {Converter<string>} */
const USVString = (value) => `${value}`.toWellFormed();

/** @type {Converter<string>} */
function ByteString(value, what = "The value") {
  const string = `${value}`;
  const index = string.search(/[\u0100-\uffff]/);
  if (index >= 0) throw typeError(`${what} is not a ByteString: the character at index ${index} is above 255`, "ERR_INVALID_ARG_VALUE");
  return string;
}

/** @type {Converter<any>} */
function object(value, what = "The value") {
  if (!isObject(value)) throw typeError(`${what} is not an object`);
  return value;
}

/** @type {Converter<(...args: any[]) => any>} */
function callback(value, what = "The value") {
  if (typeof value !== "function") throw typeError(`${what} is not a function`);
  return value;
}

/**
 * @template {string} T
 * @param {readonly T[]} values
 * @returns {Converter<T>}
 */
function enumeration(values) {
  return (value, what = "The value") => {
    const string = /** @type {T} */ (`${value}`);
    if (values.includes(string)) return string;
    throw typeError(`${what} is "${string}", which is not one of "${values.join('", "')}"`, "ERR_INVALID_ARG_VALUE");
  };
}

/**
 * @template T
 * @param {Converter<T>} convert
 * @returns {Converter<T | null>}
 */
function nullable(convert) {
  return (value, what) => (value === null || value === undefined ? null : convert(value, what));
}

/**
 * @param {string} name an interface
 * @param {(value: any) => boolean} isInstance is given only objects
 * @returns {Converter<any>}
 */
function instance(name, isInstance) {
  return (value, what = "The value") => {
    if (!isObject(value) || !isInstance(value)) throw typeError(`${what} is not of type ${name}`);
    return value;
  };
}

/**
 * https://webidl.spec.whatwg.org/#create-sequence-from-iterable
 * A union calls this with the method that it has read already.
 * @template T
 * @param {object} iterable
 * @param {any} method
 * @param {Converter<T>} convert
 * @param {string} [what]
 */
function sequenceFrom(iterable, method, convert, what = "The value") {
  if (typeof method !== "function") throw typeError(`${what} is not iterable`);
  const iterator = object(Reflect.apply(method, iterable, []), `${what}'s iterator`);
  const { next } = iterator;
  const item = `An item of ${what}`;
  const items = [];
  for (;;) {
    const result = object(Reflect.apply(next, iterator, []), "An iterator's result");
    if (result.done) return items;
    items.push(convert(result.value, item));
  }
}

/**
 * @template T
 * @param {Converter<T>} convert
 * @returns {Converter<T[]>}
 */
function sequence(convert) {
  return (value, what) => sequenceFrom(value, isObject(value) ? value[Symbol.iterator] : undefined, convert, what);
}

/**
 * https://webidl.spec.whatwg.org/#js-record
 * @template T
 * @param {Converter<string>} convertKey
 * @param {Converter<T>} convertValue
 * @returns {Converter<Map<string, T>>}
 */
function record(convertKey, convertValue) {
  return (value, what = "The value") => {
    const entries = new Map();
    for (const key of Reflect.ownKeys(object(value, what))) {
      if (!Reflect.getOwnPropertyDescriptor(value, key)?.enumerable) continue;
      entries.set(convertKey(key, `A key of ${what}`), convertValue(value[key], `A value of ${what}`));
    }
    return entries;
  };
}

/** @typedef {Converter<any> | { type: Converter<any>, required?: boolean, default?: any }} Member */

/**
 * https://webidl.spec.whatwg.org/#js-dictionary
 * The result has no prototype, and lacks the members that are absent and have no default.
 * @param {string} name
 * @param {...Record<string, Member>} levels the members of each inherited dictionary, and then its own
 * @returns {Converter<any>}
 */
function dictionary(name, ...levels) {
  const members = levels.flatMap((level) =>
    Object.keys(level)
      .sort()
      .map((key) => {
        const member = level[key];
        const { type, required = false, default: fallback = undefined } = typeof member === "function" ? { type: member } : member;
        return { key, type, required, fallback, label: `${name}'s ${key}` };
      }),
  );

  return (value, what = name) => {
    const given = value !== undefined && value !== null;
    if (given) object(value, what);
    const result = Object.create(null);
    for (let i = 0; i < members.length; i++) {
      const member = members[i];
      const found = given ? value[member.key] : undefined;
      if (found !== undefined) result[member.key] = member.type(found, member.label);
      else if (member.fallback !== undefined) result[member.key] = member.fallback;
      else if (member.required) throw typeError(`${member.label} is required`, "ERR_MISSING_OPTION");
    }
    return result;
  };
}

/** @param {object} prototype */
const viewGetters = (prototype) => ["buffer", "byteOffset", "byteLength"].map((key) => getterOf(prototype, key));
const typedArrayGetters = viewGetters(typedArrayPrototype);

/**
 * @param {any} value
 * @param {boolean} allowShared
 * @param {string} what
 * @returns {Uint8Array<ArrayBuffer>}
 */
function viewBytes(value, allowShared, what) {
  const getters = !ArrayBuffer.isView(value) ? undefined : typedArrayName(value) ? typedArrayGetters : viewGetters(DataView.prototype);
  const buffer = getters ? getters[0].call(value) : value;
  if (isArrayBuffer(buffer)) {
    if (getResizable.call(buffer)) throw typeError(`${what} is in a resizable ArrayBuffer`);
    if (buffer.detached) return new Uint8Array(0);
  } else if (!isSharedArrayBuffer(buffer)) {
    throw typeError(`${what} is not an ArrayBuffer or a view of one`);
  } else if (!allowShared || buffer.growable) {
    throw typeError(`${what} is in a ${allowShared ? "growable " : ""}SharedArrayBuffer`);
  }
  const memory = /** @type {ArrayBuffer} */ (buffer);
  return getters ? new Uint8Array(memory, getters[1].call(value), getters[2].call(value)) : new Uint8Array(memory);
}

/**
 * Gives a new view of the same bytes, which is empty if they are detached. Call `slice` for a copy.
 * @type {Converter<Uint8Array<ArrayBuffer>>}
 */
const BufferSource = (value, what = "The value") => viewBytes(value, false, what);

/** @type {Converter<Uint8Array<ArrayBuffer>>} */
const AllowSharedBufferSource = (value, what = "The value") => viewBytes(value, true, what);

exports.any = any;
exports.boolean = boolean;
exports.integer = integer;
exports.long = integer("long");
exports.unsignedShort = integer("unsigned short");
exports.unsignedLong = integer("unsigned long");
exports.longLong = integer("long long");
exports.unsignedLongLong = integer("unsigned long long");
exports.double = double;
exports.unrestrictedDouble = unrestrictedDouble;
exports.DOMString = DOMString;
exports.USVString = USVString;
exports.ByteString = ByteString;
exports.object = object;
exports.callback = callback;
exports.enumeration = enumeration;
exports.nullable = nullable;
exports.instance = instance;
exports.sequence = sequence;
exports.sequenceFrom = sequenceFrom;
exports.record = record;
exports.dictionary = dictionary;
exports.BufferSource = BufferSource;
exports.AllowSharedBufferSource = AllowSharedBufferSource;
exports.isObject = isObject;
exports.isArrayBuffer = isArrayBuffer;
exports.isSharedArrayBuffer = isSharedArrayBuffer;
exports.isBufferSource = isBufferSource;
exports.typedArrayName = typedArrayName;
