// Checks of arguments. Each takes the value and its name, and throws what Node does.
"use strict";

const { ERR_INVALID_ARG_TYPE, ERR_INVALID_ARG_VALUE, ERR_OUT_OF_RANGE, ERR_SOCKET_BAD_PORT } = require("./codes.js");

/** @typedef {(value: any, name: string) => void} Check */
/** @typedef {(value: any, name: string, min?: number, max?: number) => void} RangeCheck */

/** @type {Check} */
exports.validateString = (value, name) => {
  if (typeof value !== "string") throw ERR_INVALID_ARG_TYPE(name, "string", value);
};

/** @type {Check} */
exports.validateBoolean = (value, name) => {
  if (typeof value !== "boolean") throw ERR_INVALID_ARG_TYPE(name, "boolean", value);
};

/** @type {Check} */
exports.validateFunction = (value, name) => {
  if (typeof value !== "function") throw ERR_INVALID_ARG_TYPE(name, "Function", value);
};

/** @type {RangeCheck} NaN passes only if there are no bounds. */
exports.validateNumber = (value, name, min, max) => {
  if (typeof value !== "number") throw ERR_INVALID_ARG_TYPE(name, "number", value);
  if ((min === undefined || value >= min) && (max === undefined || value <= max)) return;
  const bounds = [min === undefined ? "" : `>= ${min}`, max === undefined ? "" : `<= ${max}`];
  throw ERR_OUT_OF_RANGE(name, bounds.filter(Boolean).join(" && "), value);
};

/** @type {RangeCheck} */
const validateInteger = (value, name, min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER) => {
  if (typeof value !== "number") throw ERR_INVALID_ARG_TYPE(name, "number", value);
  if (value % 1 !== 0) throw ERR_OUT_OF_RANGE(name, "an integer", value);
  if (value < min || value > max) throw ERR_OUT_OF_RANGE(name, `>= ${min} && <= ${max}`, value);
};
exports.validateInteger = validateInteger;

/** @type {RangeCheck} */
exports.validateInt32 = (value, name, min = -(2 ** 31), max = 2 ** 31 - 1) => validateInteger(value, name, min, max);

/** @type {(value: any, name: string, positive?: boolean) => void} */
exports.validateUint32 = (value, name, positive = false) => validateInteger(value, name, positive ? 1 : 0, 2 ** 32 - 1);

/** @type {(value: any, name: string, allow?: { nullable?: boolean, array?: boolean, function?: boolean }) => void} */
exports.validateObject = (value, name, allow) => {
  let valid = typeof value === "object";
  if (value === null) valid = Boolean(allow?.nullable);
  else if (Array.isArray(value)) valid = Boolean(allow?.array);
  else if (typeof value === "function") valid = Boolean(allow?.function);
  if (!valid) throw ERR_INVALID_ARG_TYPE(name, "Object", value);
};

/** @type {(value: any, name: string, minLength?: number) => void} */
exports.validateArray = (value, name, minLength = 0) => {
  if (!Array.isArray(value)) throw ERR_INVALID_ARG_TYPE(name, "Array", value);
  if (value.length < minLength) throw ERR_INVALID_ARG_VALUE(name, value, `must have a length of at least ${minLength}`);
};

/** @type {Check} */
exports.validateStringArray = (value, name) => {
  exports.validateArray(value, name);
  for (let i = 0; i < value.length; i++) exports.validateString(value[i], `${name}[${i}]`);
};

/** @type {(value: any, name: string, choices: readonly unknown[]) => void} */
exports.validateOneOf = (value, name, choices) => {
  if (choices.includes(value)) return;
  const shown = choices.map((choice) => (typeof choice === "string" ? `'${choice}'` : String(choice)));
  throw ERR_INVALID_ARG_VALUE(name, value, `must be one of: ${shown.join(", ")}`);
};

/** @type {(value: any, name?: string) => void} Any view of a buffer passes. */
exports.validateBuffer = (value, name = "buffer") => {
  if (!ArrayBuffer.isView(value)) throw ERR_INVALID_ARG_TYPE(name, ["Buffer", "TypedArray", "DataView"], value);
};

/** @type {Check} Undefined passes, and so do the signals of other libraries. */
exports.validateAbortSignal = (value, name) => {
  if (value === undefined || (typeof value === "object" && value !== null && "aborted" in value)) return;
  throw ERR_INVALID_ARG_TYPE(name, "AbortSignal", value);
};

/** @type {(value: any, name?: string, allowZero?: boolean) => number} Gives the port as a number. */
exports.validatePort = (value, name = "Port", allowZero = true) => {
  const port = typeof value === "number" || (typeof value === "string" && value.trim() !== "") ? Number(value) : NaN;
  if (!Number.isInteger(port) || port < (allowZero ? 0 : 1) || port > 65535) throw ERR_SOCKET_BAD_PORT(name, value, allowZero);
  return port | 0;
};
