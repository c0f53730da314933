// The state of a stream's writable side: its queue of writes, and the steps from end() to "finish".
"use strict";

const { nextTick } = require("../../builtin/loop");
const { Buffer } = require("../buffer");
const errors = require("./errors.js");
const { asBuffer, invalidChunk } = require("./chunk.js");
const { fail, recordError } = require("./lifecycle.js");
const { Side, checkEncoding } = require("./side.js");

/** @typedef {(error?: any) => void} Done */
/** @typedef {{ chunk: any, encoding: string, callback: Done }} Write */

function ignore() {}

class WritableState extends Side {
  /** @type {any} */
  #stream;
  /** @type {Done[] | null} The callbacks of end(). */
  #endCallbacks = null;
  /** @type {{ callback: Done, times: number } | null} Writes that ended at once, to be confirmed on the next tick. */
  #unconfirmed = null;
  /** True while the queue is being emptied. */
  #flushing = false;

  /**
   * @param {any} options
   * @param {any} stream
   * @param {boolean} [isDuplex]
   */
  constructor(options, stream, isDuplex) {
    options ??= {};
    super(options, Boolean(options.objectMode || (isDuplex && options.writableObjectMode)), isDuplex ? "writableHighWaterMark" : undefined);
    this.#stream = stream;
    this.decodeStrings = options.decodeStrings !== false;
    /** @type {Write[]} The queue, which starts at bufferedIndex. */
    this.buffered = [];
    this.bufferedIndex = 0;
    this.corked = 0;
    /** @type {boolean | undefined} False when the side was turned off. */
    this.writable = undefined;
    this.needDrain = false;
    this.writing = false;
    /** @type {Done | null} The callback of the write in progress. */
    this.writecb = null;
    this.writelen = 0;
    /** How many callbacks must come before "finish". */
    this.pendingcb = 0;
    this.ending = false;
    this.ended = false;
    this.finalCalled = false;
    this.prefinished = false;
    this.finished = false;
    /** @type {Done} What _write calls. */
    this.onwrite = (error) => this.#written(error);
  }

  get bufferedRequestCount() {
    return this.buffered.length - this.bufferedIndex;
  }

  getBuffer() {
    return this.buffered.slice(this.bufferedIndex);
  }

  /** Called when _construct is done. */
  start() {
    if (!this.writing) this.#flush();
    this.#advance(false);
  }

  revive() {
    super.revive();
    this.finalCalled = this.prefinished = false;
    this.ending = this.ended = this.finished = this.writable === false;
  }

  /**
   * @param {any} chunk
   * @param {any} encoding
   * @param {any} callback
   * @returns {boolean | Error} Whether there is room for more, or why the chunk was refused.
   */
  write(chunk, encoding, callback) {
    if (typeof callback !== "function") callback = ignore;
    if (chunk === null) throw errors.ERR_STREAM_NULL_VALUES();
    if (!this.objectMode) {
      if (!encoding) encoding = this.defaultEncoding;
      else if (encoding !== "buffer") checkEncoding(encoding);
      if (typeof chunk !== "string") {
        if (!ArrayBuffer.isView(chunk)) throw invalidChunk(chunk);
        chunk = asBuffer(chunk);
        encoding = "buffer";
      } else if (this.decodeStrings) {
        chunk = Buffer.from(chunk, encoding);
        encoding = "buffer";
      }
    }
    if (this.ending || this.destroyed) {
      const error = this.ending ? errors.ERR_STREAM_WRITE_AFTER_END() : errors.ERR_STREAM_DESTROYED("write");
      nextTick(() => callback(error));
      fail(this.#stream, error, true);
      return error;
    }

    const size = this.objectMode ? 1 : chunk.length;
    this.pendingcb++;
    this.length += size;
    if (this.writing || this.corked > 0 || this.errored || !this.constructed) {
      this.buffered.push({ chunk, encoding, callback });
    } else {
      this.#begin(size, callback);
      this.#stream._write(chunk, encoding, this.onwrite);
      this.sync = false;
    }
    const hasRoom = this.length < this.highWaterMark || this.length === 0;
    if (!hasRoom) this.needDrain = true;
    return hasRoom && !this.errored && !this.destroyed;
  }

  uncork() {
    if (this.corked === 0) return;
    this.corked--;
    if (!this.writing) this.#flush();
  }

  /**
   * @param {number} size
   * @param {Done} callback
   */
  #begin(size, callback) {
    this.writelen = size;
    this.writecb = callback;
    this.writing = this.sync = true;
  }

  /** Hands the queue to the stream: all at once if it has _writev, or else until a write has to wait. */
  #flush() {
    if (this.corked > 0 || this.#flushing || this.destroyed || !this.constructed || this.buffered.length === 0) return;
    const stream = this.#stream;
    this.#flushing = true;
    if (this.bufferedRequestCount > 1 && stream._writev) {
      const writes = this.#takeAll();
      const callbacks = writes.map((write) => write.callback);
      this.pendingcb -= writes.length - 1;
      this.#begin(this.length, (error) => callbacks.forEach((callback) => callback(error)));
      stream._writev(writes, this.onwrite);
      this.sync = false;
    } else {
      while (!this.writing && !this.destroyed && this.bufferedIndex < this.buffered.length) {
        const { chunk, encoding, callback } = this.buffered[this.bufferedIndex++];
        this.#begin(this.objectMode ? 1 : chunk.length, callback);
        stream._write(chunk, encoding, this.onwrite);
        this.sync = false;
      }
      if (this.bufferedIndex * 2 >= this.buffered.length) this.buffered = this.#takeAll();
    }
    this.#flushing = false;
  }

  #takeAll() {
    const writes = this.bufferedIndex === 0 ? this.buffered : this.getBuffer();
    this.buffered = [];
    this.bufferedIndex = 0;
    return writes;
  }

  /** @param {any} error */
  #written(error) {
    const { writecb: callback, sync } = this;
    if (callback === null) return fail(this.#stream, errors.ERR_MULTIPLE_CALLBACK());
    this.writing = false;
    this.writecb = null;
    this.length -= this.writelen;
    this.writelen = 0;

    if (error) {
      recordError(this.#stream, error);
      const report = () => {
        this.pendingcb--;
        callback(error);
        this.#rejectWaiting();
        fail(this.#stream, error);
      };
      return sync ? nextTick(report) : report();
    }

    this.#flush();
    if (!sync) {
      this.#confirm(callback, 1);
    } else if (this.#unconfirmed?.callback === callback) {
      this.#unconfirmed.times++;
    } else if (callback !== ignore || this.destroyed || (this.needDrain && this.length === 0)) {
      const batch = (this.#unconfirmed = { callback, times: 1 });
      nextTick(() => {
        this.#unconfirmed = null;
        this.#confirm(callback, batch.times);
      });
    } else {
      // Nobody is listening for this write, so it needs no tick.
      this.pendingcb--;
      this.#advance(true);
    }
  }

  /**
   * @param {Done} callback
   * @param {number} times
   */
  #confirm(callback, times) {
    if (this.needDrain && this.length === 0 && !this.ending && !this.destroyed) {
      this.needDrain = false;
      this.#stream.emit("drain");
    }
    for (; times > 0; times--) {
      this.pendingcb--;
      callback(null);
    }
    if (this.destroyed) this.#rejectWaiting();
    this.#advance(true);
  }

  /** Called by destroy(), before the stream is marked. */
  abandon() {
    if (!this.destroyed && (this.bufferedRequestCount > 0 || this.#endCallbacks !== null)) nextTick(() => this.#rejectWaiting());
  }

  /** Tells the queued writes and the callbacks of end() that their turn will not come. */
  #rejectWaiting() {
    if (this.writing) return;
    for (const { chunk, callback } of this.#takeAll()) {
      this.length -= this.objectMode ? 1 : chunk.length;
      callback(this.errored ?? errors.ERR_STREAM_DESTROYED("write"));
    }
    for (const callback of this.#takeEndCallbacks()) callback(this.errored ?? errors.ERR_STREAM_DESTROYED("end"));
  }

  #takeEndCallbacks() {
    const callbacks = this.#endCallbacks ?? [];
    this.#endCallbacks = null;
    return callbacks;
  }

  /**
   * @param {any} chunk
   * @param {any} encoding
   * @param {any} callback
   */
  end(chunk, encoding, callback) {
    const outcome = chunk == null ? true : this.write(chunk, encoding, undefined);
    let refusal = typeof outcome === "boolean" ? null : outcome;
    if (this.corked > 0) {
      this.corked = 1;
      this.#stream.uncork();
    }
    const first = refusal === null && !this.ending && !this.errored && !this.destroyed;
    if (first) {
      this.ending = true;
      this.#advance(true);
      this.ended = true;
    }
    if (typeof callback !== "function") return;
    if (!first && this.finished) refusal ??= errors.ERR_STREAM_ALREADY_FINISHED("end");
    if (!first && this.destroyed) refusal ??= errors.ERR_STREAM_DESTROYED("end");
    refusal ??= this.errored;
    if (refusal || this.finished) nextTick(() => callback(refusal));
    else (this.#endCallbacks ??= []).push(callback);
  }

  /** Whether end() was called and nothing stands in the way of "finish" but callbacks. */
  #isDone() {
    return (
      this.ending &&
      this.constructed &&
      this.length === 0 &&
      !this.writing &&
      this.bufferedRequestCount === 0 &&
      !(this.finished || this.destroyed || this.errored || this.errorEmitted || this.closeEmitted)
    );
  }

  /**
   * Takes the next step towards "finish", if there is one to take.
   * @param {boolean} later Whether the event must wait for the next tick.
   */
  #advance(later) {
    if (!this.ending || !this.#isDone()) return;
    if (!this.prefinished && !this.finalCalled) {
      if (typeof this.#stream._final === "function") {
        this.#runFinal();
      } else {
        this.finalCalled = this.prefinished = true;
        this.#stream.emit("prefinish");
      }
    }
    if (this.pendingcb > 0) return;
    if (later) this.#finishSoon();
    else if (this.#isDone()) this.#finish();
  }

  #runFinal() {
    let answered = false;
    /** @type {Done} */
    const done = (error) => {
      if (answered) return fail(this.#stream, error ?? errors.ERR_MULTIPLE_CALLBACK());
      answered = true;
      this.pendingcb--;
      if (error) {
        for (const callback of this.#takeEndCallbacks()) callback(error);
        fail(this.#stream, error, this.sync);
      } else if (this.#isDone()) {
        this.prefinished = true;
        this.#stream.emit("prefinish");
        this.pendingcb++;
        nextTick(() => {
          this.pendingcb--;
          this.#finish();
        });
      }
    };
    this.finalCalled = this.sync = true;
    this.pendingcb++;
    try {
      this.#stream._final(done);
    } catch (error) {
      done(error);
    }
    this.sync = false;
  }

  #finishSoon() {
    this.pendingcb++;
    nextTick(() => {
      this.pendingcb--;
      if (this.#isDone()) this.#finish();
    });
  }

  #finish() {
    const stream = this.#stream;
    this.finished = true;
    for (const callback of this.#takeEndCallbacks()) callback(null);
    stream.emit("finish");
    const other = stream._readableState;
    if (this.autoDestroy && (!other || (other.autoDestroy && (other.endEmitted || other.readable === false)))) stream.destroy();
  }
}

exports.WritableState = WritableState;
