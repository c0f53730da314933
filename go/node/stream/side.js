// What the two sides of a stream have in common: their buffer's limit, and the record of the stream's life.
"use strict";

const { Buffer } = require("../buffer");
const errors = require("./errors.js");

const defaultMarks = { bytes: 64 * 1024, objects: 16 };

/** @param {boolean} [objectMode] */
function getDefaultHighWaterMark(objectMode) {
  return objectMode ? defaultMarks.objects : defaultMarks.bytes;
}

/**
 * @param {boolean} objectMode
 * @param {number} value
 */
function setDefaultHighWaterMark(objectMode, value) {
  errors.validateInteger(value, "value", 0);
  defaultMarks[objectMode ? "objects" : "bytes"] = value;
}

/**
 * @param {any} options
 * @param {boolean} objectMode
 * @param {string | undefined} sideOption The option that applies to this side alone.
 * @returns {number}
 */
function chooseHighWaterMark(options, objectMode, sideOption) {
  const name = options.highWaterMark == null && sideOption !== undefined ? sideOption : "highWaterMark";
  const mark = options[name];
  if (mark == null) return getDefaultHighWaterMark(objectMode);
  if (!Number.isInteger(mark) || mark < 0) throw errors.ERR_INVALID_ARG_VALUE(`options.${name}`, mark);
  return mark;
}

/**
 * @param {any} encoding
 * @returns {string}
 */
function checkEncoding(encoding) {
  if (encoding !== "utf8" && !Buffer.isEncoding(encoding)) throw errors.ERR_UNKNOWN_ENCODING(encoding);
  return encoding;
}

/** The base of _readableState and _writableState. Packages read these fields by name. */
class Side {
  /**
   * @param {any} options
   * @param {boolean} objectMode
   * @param {string | undefined} markOption
   */
  constructor(options, objectMode, markOption) {
    this.objectMode = objectMode;
    this.highWaterMark = chooseHighWaterMark(options, objectMode, markOption);
    /** What is buffered, in bytes, characters or objects. */
    this.length = 0;
    this.defaultEncoding = options.defaultEncoding == null ? "utf8" : checkEncoding(options.defaultEncoding);
    this.emitClose = options.emitClose !== false;
    this.autoDestroy = options.autoDestroy !== false;
    /** False while _construct runs. */
    this.constructed = true;
    /** True while the call of _read or _write is on the stack, and before the first. */
    this.sync = true;
    this.destroyed = false;
    /** @type {any} */
    this.errored = null;
    this.errorEmitted = false;
    this.closed = false;
    this.closeEmitted = false;
  }

  /** Forgets that the stream was destroyed. */
  revive() {
    this.constructed = true;
    this.destroyed = this.errorEmitted = this.closed = this.closeEmitted = false;
    this.errored = null;
  }
}

exports.Side = Side;
exports.checkEncoding = checkEncoding;
exports.getDefaultHighWaterMark = getDefaultHighWaterMark;
exports.setDefaultHighWaterMark = setDefaultHighWaterMark;
