// https://nodejs.org/api/stream.html#class-streamtransform, and PassThrough.
"use strict";

const { nextTick } = require("../../builtin/loop");
const { Duplex } = require("./duplex.js");
const errors = require("./errors.js");
const { exposeMethods } = require("./lifecycle.js");

/** @typedef {(error?: any, output?: any) => void} Transformed */

/** The callback of a write whose output nobody has asked for yet. */
const heldWrite = Symbol("heldWrite");

/**
 * Runs _flush and ends the readable side.
 * @param {any} stream
 * @param {(error?: any) => void} [done]
 */
function flush(stream, done) {
  /** @type {Transformed} */
  const flushed = (error, output) => {
    if (error) return done ? done(error) : stream.destroy(error);
    if (output != null) stream.push(output);
    stream.push(null);
    done?.();
  };
  if (typeof stream._flush === "function" && !stream.destroyed) stream._flush(flushed);
  else flushed();
}

/** @this {any} */
function flushAfterOwnFinal() {
  if (this._final !== Transform.prototype._final) flush(this);
}

class Transform extends Duplex {
  /** @param {any} [options] */
  constructor(options) {
    // With no room on the readable side, a transform should hold nothing on the other either.
    if ((options?.highWaterMark ?? options?.readableHighWaterMark) === 0) {
      options = { ...options, highWaterMark: null, readableHighWaterMark: 0, writableHighWaterMark: options.writableHighWaterMark || 0 };
    }
    super(options);
    const self = /** @type {any} */ (this);
    this._readableState.sync = false;
    self[heldWrite] = null;
    if (typeof options?.transform === "function") self._transform = options.transform;
    if (typeof options?.flush === "function") self._flush = options.flush;
    this.on("prefinish", flushAfterOwnFinal);
  }

  /**
   * @param {any} _chunk
   * @param {string} _encoding
   * @param {Transformed} _done
   * @returns {void}
   */
  _transform(_chunk, _encoding, _done) {
    throw errors.ERR_METHOD_NOT_IMPLEMENTED("_transform()");
  }

  /**
   * @param {any} chunk
   * @param {string} encoding
   * @param {(error?: any) => void} done
   */
  _write(chunk, encoding, done) {
    const output = this._readableState;
    const before = output.length;
    this._transform(chunk, encoding, (error, result) => {
      if (error) return done(error);
      if (result != null) this.push(result);
      if (output.ended) nextTick(done);
      else if (this._writableState.ended || output.length === before || output.length < output.highWaterMark) done();
      else /** @type {any} */ (this)[heldWrite] = done;
    });
  }

  _read() {
    const self = /** @type {any} */ (this);
    const done = self[heldWrite];
    if (!done) return;
    self[heldWrite] = null;
    done();
  }

  /** @param {(error?: any) => void} done */
  _final(done) {
    flush(this, done);
  }
}

exposeMethods(Transform.prototype);
const CallableTransform = errors.callable(Transform);

class PassThrough extends CallableTransform {
  /**
   * @param {any} chunk
   * @param {string} _encoding
   * @param {Transformed} done
   */
  _transform(chunk, _encoding, done) {
    done(null, chunk);
  }
}

exposeMethods(PassThrough.prototype);

exports.Transform = CallableTransform;
exports.PassThrough = errors.callable(PassThrough);
