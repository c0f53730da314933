// Checks of what a value really is, whatever its prototype or Symbol.toStringTag says. They hold across realms.
"use strict";

const { kindOf } = require("./native");

const typedArrayTag = /** @type {() => string | undefined} */ (
  Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Uint8Array.prototype), Symbol.toStringTag)?.get
);

/** @type {(value: unknown) => string | undefined} Such as "Uint8Array". */
const typedArrayName = (value) => typedArrayTag.call(value);

const boxed = ["Number", "String", "Boolean", "BigInt", "Symbol"];

exports.kindOf = kindOf;
exports.typedArrayName = typedArrayName;
/** @param {unknown} value @returns {value is IArguments} */
exports.isArgumentsObject = (value) => kindOf(value) === "Arguments";
/** @param {unknown} value @returns {value is ArrayBuffer} */
exports.isArrayBuffer = (value) => kindOf(value) === "ArrayBuffer";
/** @param {unknown} value @returns {value is SharedArrayBuffer} */
exports.isSharedArrayBuffer = (value) => kindOf(value) === "SharedArrayBuffer";
/** @param {unknown} value @returns {value is ArrayBufferLike} */
exports.isAnyArrayBuffer = (value) => kindOf(value).endsWith("ArrayBuffer");
/** @param {unknown} value @returns {boolean} */
exports.isAsyncFunction = (value) => ["AsyncFunction", "AsyncGeneratorFunction"].includes(kindOf(value));
/** @param {unknown} value @returns {boolean} */
exports.isGeneratorFunction = (value) => kindOf(value).endsWith("GeneratorFunction");
/** @param {unknown} value @returns {boolean} */
exports.isGeneratorObject = (value) => kindOf(value).endsWith("Generator");
/** @param {unknown} value @returns {boolean} */
exports.isBigIntObject = (value) => kindOf(value) === "BigInt";
/** @param {unknown} value @returns {boolean} */
exports.isBooleanObject = (value) => kindOf(value) === "Boolean";
/** @param {unknown} value @returns {boolean} */
exports.isNumberObject = (value) => kindOf(value) === "Number";
/** @param {unknown} value @returns {boolean} */
exports.isStringObject = (value) => kindOf(value) === "String";
/** @param {unknown} value @returns {boolean} */
exports.isSymbolObject = (value) => kindOf(value) === "Symbol";
/** @param {unknown} value @returns {boolean} */
exports.isBoxedPrimitive = (value) => boxed.includes(kindOf(value));
/** @param {unknown} value @returns {value is Date} */
exports.isDate = (value) => kindOf(value) === "Date";
/** @param {unknown} value @returns {value is Map<any, any>} */
exports.isMap = (value) => kindOf(value) === "Map";
/** @param {unknown} value @returns {value is Set<any>} */
exports.isSet = (value) => kindOf(value) === "Set";
/** @param {unknown} value @returns {boolean} */
exports.isMapIterator = (value) => kindOf(value) === "MapIterator";
/** @param {unknown} value @returns {boolean} */
exports.isSetIterator = (value) => kindOf(value) === "SetIterator";
/** @param {unknown} value @returns {value is WeakMap<any, any>} */
exports.isWeakMap = (value) => kindOf(value) === "WeakMap";
/** @param {unknown} value @returns {value is WeakSet<any>} */
exports.isWeakSet = (value) => kindOf(value) === "WeakSet";
/** @param {unknown} value @returns {boolean} */
exports.isModuleNamespaceObject = (value) => kindOf(value) === "Module";
/** @param {unknown} value @returns {value is Error} */
exports.isNativeError = (value) => kindOf(value) === "Error";
/** @param {unknown} value @returns {value is Promise<any>} */
exports.isPromise = (value) => kindOf(value) === "Promise";
/** @param {unknown} value @returns {boolean} */
exports.isProxy = (value) => kindOf(value) === "Proxy";
/** @param {unknown} value @returns {value is RegExp} */
exports.isRegExp = (value) => kindOf(value) === "RegExp";
/** @param {unknown} value @returns {value is ArrayBufferView} */
exports.isArrayBufferView = (value) => ArrayBuffer.isView(value);
/** @param {unknown} value @returns {value is DataView} */
exports.isDataView = (value) => kindOf(value) === "DataView";
/** @param {unknown} value @returns {boolean} */
exports.isTypedArray = (value) => kindOf(value) === "TypedArray";
/** @param {unknown} value @returns {value is Uint8Array} */
exports.isUint8Array = (value) => typedArrayTag.call(value) === "Uint8Array";
/** @param {unknown} value @returns {value is Uint8ClampedArray} */
exports.isUint8ClampedArray = (value) => typedArrayTag.call(value) === "Uint8ClampedArray";
/** @param {unknown} value @returns {value is Uint16Array} */
exports.isUint16Array = (value) => typedArrayTag.call(value) === "Uint16Array";
/** @param {unknown} value @returns {value is Uint32Array} */
exports.isUint32Array = (value) => typedArrayTag.call(value) === "Uint32Array";
/** @param {unknown} value @returns {value is Int8Array} */
exports.isInt8Array = (value) => typedArrayTag.call(value) === "Int8Array";
/** @param {unknown} value @returns {value is Int16Array} */
exports.isInt16Array = (value) => typedArrayTag.call(value) === "Int16Array";
/** @param {unknown} value @returns {value is Int32Array} */
exports.isInt32Array = (value) => typedArrayTag.call(value) === "Int32Array";
/** @param {unknown} value @returns {value is Float16Array} */
exports.isFloat16Array = (value) => typedArrayTag.call(value) === "Float16Array";
/** @param {unknown} value @returns {value is Float32Array} */
exports.isFloat32Array = (value) => typedArrayTag.call(value) === "Float32Array";
/** @param {unknown} value @returns {value is Float64Array} */
exports.isFloat64Array = (value) => typedArrayTag.call(value) === "Float64Array";
/** @param {unknown} value @returns {value is BigInt64Array} */
exports.isBigInt64Array = (value) => typedArrayTag.call(value) === "BigInt64Array";
/** @param {unknown} value @returns {value is BigUint64Array} */
exports.isBigUint64Array = (value) => typedArrayTag.call(value) === "BigUint64Array";
