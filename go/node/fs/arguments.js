// The kinds of argument that the functions of fs share.
"use strict";

const errors = require("../errors");
const { isDate, isUint8Array } = require("../../web/console/types.js");
const { constants } = require("./constants.js");

const { ERR_INVALID_ARG_TYPE, ERR_INVALID_ARG_VALUE, ERR_OUT_OF_RANGE } = errors;
const { O_APPEND, O_CREAT, O_EXCL, O_RDONLY, O_RDWR, O_SYNC, O_TRUNC, O_WRONLY } = constants;

/** @param {Uint8Array} bytes @returns {any} */
const asBuffer = (bytes) => require("../buffer/class.js").asBuffer(bytes);

/** @param {any} value */
const isURL = (value) => Boolean(value?.href && value.protocol && value.auth === undefined && value.path === undefined);

/** @param {any} value @returns {string} */
function toPath(value, name = "path") {
  let path = value;
  if (isURL(value)) path = require("../url").fileURLToPath(value);
  else if (isUint8Array(value)) path = asBuffer(value).toString();
  else if (typeof value !== "string") throw ERR_INVALID_ARG_TYPE(name, ["string", "Buffer", "URL"], value);
  if (path.includes("\0")) throw ERR_INVALID_ARG_VALUE(name, value, "must be a string, Uint8Array, or URL without null bytes");
  return path;
}

/** @param {any} encoding */
function checkEncoding(encoding) {
  if (encoding && encoding !== "buffer" && !require("../buffer/encodings.js").normalizeEncoding(encoding)) {
    throw ERR_INVALID_ARG_VALUE("encoding", encoding, "is invalid encoding");
  }
}

/** Options may be just an encoding, and may be inherited. @param {any} given @param {object} [defaults] @returns {any} */
function toOptions(given, defaults) {
  /** @type {any} */
  const options = { __proto__: null, ...defaults };
  if (typeof given === "string") options.encoding = given;
  else if (typeof given === "object") for (const key in given) options[key] = given[key];
  else if (given !== undefined && typeof given !== "function") throw ERR_INVALID_ARG_TYPE("options", ["string", "Object"], given);
  checkEncoding(options.encoding);
  errors.validateAbortSignal(options.signal, "options.signal");
  return options;
}

/** Gives a name from the system in the encoding that was asked for. @param {string} name @param {string | undefined} encoding */
function encodeName(name, encoding) {
  if (!encoding || encoding === "utf8") return name;
  const bytes = require("../buffer").Buffer.from(name);
  return encoding === "buffer" ? bytes : bytes.toString(encoding);
}

/** UTF-8 is left to the operation. @param {string} text @param {string} [encoding] @returns {string | Uint8Array} */
const encodeText = (text, encoding) => (!encoding || encoding === "utf8" ? text : require("../buffer").Buffer.from(text, encoding));

const WRITE = O_CREAT | O_TRUNC;
const APPEND = O_CREAT | O_APPEND;

/** @type {Record<string, number>} */
const flagsByLetters = {
  r: 0,
  rs: O_SYNC,
  sr: O_SYNC,
  w: WRITE,
  wx: WRITE | O_EXCL,
  xw: WRITE | O_EXCL,
  a: APPEND,
  ax: APPEND | O_EXCL,
  xa: APPEND | O_EXCL,
  as: APPEND | O_SYNC,
  sa: APPEND | O_SYNC,
};

/** https://nodejs.org/api/fs.html#file-system-flags @param {any} flags @returns {number} */
function toFlags(flags) {
  if (typeof flags === "number") errors.validateInt32(flags, "flags");
  if (typeof flags === "number" || flags == null) return flags ?? O_RDONLY;
  const both = typeof flags === "string" && flags.endsWith("+");
  const letters = both ? flags.slice(0, -1) : flags;
  if (typeof letters !== "string" || !Object.hasOwn(flagsByLetters, letters)) throw ERR_INVALID_ARG_VALUE("flags", flags);
  return flagsByLetters[letters] | (both ? O_RDWR : letters.includes("r") ? O_RDONLY : O_WRONLY);
}

/** @param {any} mode @param {number} [fallback] @returns {number} */
function toMode(mode, fallback, name = "mode") {
  mode ??= fallback ?? mode;
  if (typeof mode === "string") {
    if (!/^[0-7]+$/.test(mode)) throw ERR_INVALID_ARG_VALUE(name, mode, "must be a 32-bit unsigned integer or an octal string");
    mode = parseInt(mode, 8);
  }
  errors.validateUint32(mode, name);
  return mode;
}

/** The mode of a new file, less the runtime's own mask. @param {any} mode @param {number} fallback */
const toNewMode = (mode, fallback) => toMode(mode, fallback) & 0o7777 & ~require("../process/umask.js").state.mask;

/** The three bits of access and copyFile. @param {any} bits @returns {number} */
function toBits(bits) {
  if (bits == null) return 0;
  if (typeof bits !== "number") throw ERR_INVALID_ARG_TYPE("mode", "number", bits);
  if (!(bits > -1 && bits < 8)) throw ERR_OUT_OF_RANGE("mode", ">= 0 && <= 7", bits);
  return bits | 0;
}

/** @param {any} time @returns {number} Seconds. */
function toSeconds(time, name = "time") {
  if (typeof time === "string" && !Number.isNaN(+time)) return +time;
  if (Number.isFinite(time)) return time < 0 ? Date.now() / 1000 : time;
  if (isDate(time)) return time.getTime() / 1000;
  throw ERR_INVALID_ARG_TYPE(name, ["Date", "Time in seconds"], time);
}

exports.asBuffer = asBuffer;
exports.toPath = toPath;
exports.toOptions = toOptions;
exports.encodeName = encodeName;
exports.encodeText = encodeText;
exports.toFlags = toFlags;
exports.toMode = toMode;
exports.toNewMode = toNewMode;
exports.toBits = toBits;
exports.toSeconds = toSeconds;
