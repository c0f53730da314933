// The methods of a Buffer that read and write numbers. Go does the work, and calls the functions here to say what was wrong.
"use strict";

const native = require("./native");

const errors = () => require("../errors");

/** @type {(offset: any, last: number) => Error} */
function badOffset(offset, last) {
  errors().validateNumber(offset, "offset");
  if (Math.floor(offset) !== offset) return errors().ERR_OUT_OF_RANGE("offset", "an integer", offset);
  return last < 0 ? errors().ERR_BUFFER_OUT_OF_BOUNDS() : errors().ERR_OUT_OF_RANGE("offset", `>= 0 and <= ${last}`, offset);
}

/** @type {(size: any) => Error} */
function badSize(size) {
  errors().validateNumber(size, "byteLength");
  return errors().ERR_OUT_OF_RANGE("byteLength", Math.floor(size) === size ? ">= 1 and <= 6" : "an integer", size);
}

/** @type {(value: number | bigint, size: number, signed: boolean) => Error} */
function badValue(value, size, signed) {
  const bits = size * 8 - (signed ? 1 : 0);
  const n = size === 8 ? "n" : "";
  const power = `2${n} ** ${bits}${n}`;
  const range =
    size > 4 ? `>= ${signed ? `-(${power})` : `0${n}`} and < ${power}` : `>= ${signed ? -(2 ** bits) : 0} and <= ${2 ** bits - 1}`;
  return errors().ERR_OUT_OF_RANGE("value", range, value);
}

exports.methods = native.numberMethods();
exports.badOffset = badOffset;
exports.badSize = badSize;
exports.badValue = badValue;
/** @param {unknown} value */
exports.notBigInt = (value) => errors().ERR_INVALID_ARG_TYPE("value", "bigint", value);
/** @param {string} message */
exports.tooLong = (message) => errors().codedError(Error, "ERR_STRING_TOO_LONG", message);
