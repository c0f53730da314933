// https://nodejs.org/api/stream.html#class-streamwritable
"use strict";

const errors = require("./errors.js");
const lifecycle = require("./lifecycle.js");
const { checkEncoding } = require("./side.js");
const { Stream } = require("./stream.js");
const { WritableState } = require("./write_side.js");

/**
 * Takes the implementation of the writable side from the options.
 * @param {any} stream
 * @param {any} options
 */
function adoptWriteOptions(stream, options) {
  if (typeof options.write === "function") stream._write = options.write;
  if (typeof options.writev === "function") stream._writev = options.writev;
  if (typeof options.final === "function") stream._final = options.final;
}

class Writable extends Stream {
  static WritableState = WritableState;

  /** @param {any} [options] */
  constructor(options) {
    super(options);
    options ??= {};
    lifecycle.reserveEvents(this, false, true);
    this._writableState = new WritableState(options, this, false);
    adoptWriteOptions(this, options);
    lifecycle.begin(this, options);
  }

  /**
   * A Duplex counts as a Writable, though it inherits from Readable.
   * @param {any} value
   * @returns {boolean}
   */
  static [Symbol.hasInstance](value) {
    if (Function.prototype[Symbol.hasInstance].call(this, value)) return true;
    return this.prototype === Writable.prototype && value?._writableState instanceof WritableState;
  }

  /** @type {(stream: any, options?: any) => any} */
  static fromWeb(stream, options) {
    return require("./from_web.js").writableFromWeb(stream, options);
  }

  /** @type {(stream: any) => any} */
  static toWeb(stream) {
    return require("./to_web.js").writableToWeb(stream);
  }

  /**
   * @param {any} chunk
   * @param {string} encoding
   * @param {lifecycle.Done} done
   */
  _write(chunk, encoding, done) {
    const self = /** @type {any} */ (this);
    if (!self._writev) throw errors.ERR_METHOD_NOT_IMPLEMENTED("_write()");
    self._writev([{ chunk, encoding }], done);
  }

  /**
   * @param {any} error
   * @param {lifecycle.Done} done
   */
  _destroy(error, done) {
    done(error);
  }

  _undestroy() {
    lifecycle.revive(this);
  }

  /**
   * @param {any} chunk
   * @param {any} [encoding]
   * @param {any} [callback]
   * @returns {boolean}
   */
  write(chunk, encoding, callback) {
    if (typeof encoding === "function") return this._writableState.write(chunk, undefined, encoding) === true;
    return this._writableState.write(chunk, encoding, callback) === true;
  }

  /**
   * @param {any} [chunk]
   * @param {any} [encoding]
   * @param {any} [callback]
   */
  end(chunk, encoding, callback) {
    if (typeof chunk === "function") this._writableState.end(undefined, undefined, chunk);
    else if (typeof encoding === "function") this._writableState.end(chunk, undefined, encoding);
    else this._writableState.end(chunk, encoding, callback);
    return this;
  }

  cork() {
    this._writableState.corked++;
  }

  uncork() {
    this._writableState.uncork();
  }

  /** @param {any} encoding */
  setDefaultEncoding(encoding) {
    this._writableState.defaultEncoding = checkEncoding(typeof encoding === "string" ? encoding.toLowerCase() : encoding);
    return this;
  }

  /**
   * @param {any} [error]
   * @param {lifecycle.Done} [callback]
   */
  destroy(error, callback) {
    this._writableState.abandon();
    lifecycle.destroy(this, error, callback);
    return this;
  }

  pipe() {
    lifecycle.fail(this, errors.ERR_STREAM_CANNOT_PIPE());
  }

  [Symbol.asyncDispose]() {
    return lifecycle.dispose(this, this.writableFinished);
  }

  /** @param {any} error */
  [Symbol.for("nodejs.rejection")](error) {
    this.destroy(error);
  }

  get writable() {
    const state = this._writableState;
    return Boolean(state) && state.writable !== false && !state.ending && !state.ended && !state.destroyed && !state.errored;
  }

  set writable(value) {
    if (this._writableState) this._writableState.writable = Boolean(value);
  }

  get destroyed() {
    return this._writableState?.destroyed ?? false;
  }

  set destroyed(value) {
    if (this._writableState) this._writableState.destroyed = value;
  }

  get writableAborted() {
    const state = this._writableState;
    return Boolean(state && state.writable !== false && (state.destroyed || state.errored) && !state.finished);
  }

  get writableBuffer() {
    return this._writableState?.getBuffer();
  }

  get writableCorked() {
    return this._writableState?.corked ?? 0;
  }

  get writableEnded() {
    return this._writableState?.ending ?? false;
  }

  get writableFinished() {
    return this._writableState?.finished ?? false;
  }

  get writableHighWaterMark() {
    return this._writableState?.highWaterMark;
  }

  get writableLength() {
    return this._writableState?.length;
  }

  get writableNeedDrain() {
    const state = this._writableState;
    return Boolean(state) && state.needDrain && !state.ending && !state.destroyed;
  }

  get writableObjectMode() {
    return this._writableState?.objectMode ?? false;
  }

  get errored() {
    return this._writableState?.errored ?? null;
  }

  get closed() {
    return this._writableState?.closed ?? false;
  }
}

Object.assign(Writable.prototype, { _writev: null });
lifecycle.exposeMethods(Writable.prototype);

exports.Writable = errors.callable(Writable);
exports.adoptWriteOptions = adoptWriteOptions;
