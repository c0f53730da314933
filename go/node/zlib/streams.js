// The base classes of zlib's streams: https://nodejs.org/api/zlib.html#class-zlibzlibbase
"use strict";

const { nextTick, setImmediate } = require("../../builtin/loop");
const { Buffer } = require("../buffer");
const { asBuffer } = require("../buffer/class.js");
const errors = require("../errors");
const { Transform, finished } = require("../stream");
const { constants } = require("./constants.js");
const { Engine, stepsPerTask } = require("./engine.js");
const { checkEffort, numberWithin } = require("./options.js");

/** @typedef {(error?: Error | null) => void} Done */

/** A flush waits its turn among the writes as one of these, by its kind. */
const flushMarks = Array.from({ length: constants.Z_BLOCK + 1 }, () => Buffer.alloc(0));
const nothing = Buffer.alloc(0);

/** The engine of a stream, which packages also reach as `_handle`. */
class Handle extends Engine {
  /** @type {any} */
  owner;

  /**
   * One step into the caller's buffer, for packages that inflate a known amount, such as PNG decoders.
   * @param {number} flush
   * @param {Uint8Array} input
   * @param {number} inputOffset
   * @param {number} inputLength
   * @param {Uint8Array} target
   * @param {number} targetOffset
   * @param {number} room
   */
  writeSync(flush, input, inputOffset, inputLength, target, targetOffset, room) {
    const given = input.subarray(inputOffset, inputOffset + inputLength);
    let taken = 0;
    let written = 0;
    for (let more = true; more && written < room;) {
      const step = this.step(given, taken, flush, room - written);
      if (step.error !== null) throw step.error;
      target.set(step.output, targetOffset + written);
      written += step.output.length;
      taken += step.read;
      more = step.more;
    }
    this.owner._writeState = [room - written, inputLength - taken];
  }
}

class ZlibBase extends Transform {
  #handle;
  /** @type {(() => void) | undefined} what goes on with a write once its output is wanted */
  #resume;
  /** Whether input has followed the end of the compressed data. */
  #pastEnd = false;

  /**
   * @param {import("./options.js").Kind} kind
   * @param {any} options
   */
  constructor(kind, options) {
    const handle = new Handle(kind, options);
    // `flush` means something else to a Transform.
    super({ ...options, flush: undefined, encoding: null, objectMode: false, writableObjectMode: false });
    handle.owner = this;
    this.#handle = handle;
    this.bytesWritten = 0;
    /** @type {Handle | null} */
    this._handle = handle;
    this._chunkSize = handle.settings.chunkSize;
    this._finishFlushFlag = handle.settings.finishFlush;
    this._outOffset = 0;
  }

  get _closed() {
    return this._handle === null;
  }

  /** Where callers of `writeSync` have it write. */
  get _outBuffer() {
    return Buffer.alloc(this._chunkSize);
  }

  reset() {
    if (this._handle === null) throw errors.ERR_INVALID_STATE("The zlib stream is closed");
    this.#handle.reset();
  }

  /**
   * @param {any} [kind]
   * @param {Done} [callback]
   */
  flush(kind, callback) {
    const { flushes, fullFlush } = this.#handle.kind.family;
    if (typeof kind === "function") [kind, callback] = [undefined, kind];
    const mark = flushMarks[numberWithin(kind, "kind", 0, flushes.length - 1, fullFlush)];
    const self = /** @type {any} */ (this);
    if (!self.writableEnded) self.write(mark, "", callback);
    else if (callback && self.writableFinished) nextTick(callback);
    else if (callback) self.once("end", callback);
  }

  /** @param {Done} [callback] */
  close(callback) {
    if (callback) finished(this, callback);
    this.destroy();
  }

  /**
   * @param {Error | null} error
   * @param {Done} done
   */
  _destroy(error, done) {
    this._handle = null;
    this._read();
    done(error);
  }

  /**
   * @param {Uint8Array} chunk
   * @param {string} _encoding
   * @param {Done} done
   */
  _transform(chunk, _encoding, done) {
    const { flush, finishFlush } = this.#handle.settings;
    const self = /** @type {any} */ (this);
    const marked = chunk.length === 0 ? flushMarks.indexOf(/** @type {any} */ (chunk)) : -1;
    const isLast = self.writableEnded && self.writableLength === chunk.length;
    this.#process(chunk, isLast ? finishFlush : marked < 0 ? flush : marked, done);
  }

  /** @param {Done} done */
  _flush(done) {
    this.#process(nothing, this.#handle.settings.finishFlush, done);
  }

  /**
   * The writable side finishes without waiting for the last output to be read.
   * @param {Done} done
   */
  _final(done) {
    done();
  }

  _read() {
    const resume = this.#resume;
    this.#resume = undefined;
    if (resume === undefined) super._read();
    else setImmediate(resume);
  }

  /**
   * @param {Uint8Array} chunk
   * @param {number} flush
   * @param {Done} [done] without it, the output is returned
   */
  _processChunk(chunk, flush, done) {
    if (typeof done === "function") return this.#process(chunk, flush, done);
    const output = this.#handle.drain(chunk, flush);
    this.bytesWritten = this.#handle.taken;
    return output;
  }

  /**
   * @param {Uint8Array} input
   * @param {number} flush
   * @param {Done} done
   */
  #process(input, flush, done) {
    const handle = this.#handle;
    let offset = 0;
    const run = () => {
      for (let steps = 0; !this.destroyed && !this.#pastEnd; steps++) {
        if (steps === stepsPerTask) {
          setImmediate(run);
          return;
        }
        const { output, read, more, error } = handle.step(input, offset, flush, handle.settings.chunkSize);
        offset += read;
        this.bytesWritten += read;
        const isWanted = output.length === 0 || this.push(asBuffer(output));
        if (error !== null) {
          this.destroy(error);
          done(error);
          return;
        }
        if (!more) break;
        if (!isWanted && !this.destroyed) {
          this.#resume = run;
          return;
        }
      }
      if (offset < input.length && !this.destroyed && !this.#pastEnd) {
        this.#pastEnd = true;
        this.push(null);
      }
      done();
    };
    setImmediate(run);
  }
}

class Zlib extends ZlibBase {
  /**
   * @param {unknown} level
   * @param {unknown} strategy
   * @param {Done} [callback]
   */
  params(level, strategy, callback) {
    const effort = checkEffort(level, strategy, "");
    const current = this._handle?.settings.codec;
    if (current?.level === effort.level && current.huffmanOnly === effort.huffmanOnly) {
      if (callback) nextTick(callback);
      return;
    }
    this.flush(constants.Z_SYNC_FLUSH, () => {
      this._handle?.tune(effort);
      callback?.();
    });
  }
}

exports.Zlib = Zlib;
exports.ZlibBase = ZlibBase;
