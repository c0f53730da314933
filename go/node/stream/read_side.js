// The state of a stream's readable side: its queue of chunks, and when it asks for more and hands them on.
"use strict";

const { nextTick } = require("../../builtin/loop");
const { Buffer } = require("../buffer");
const errors = require("./errors.js");
const { asBuffer, invalidChunk } = require("./chunk.js");
const { fail } = require("./lifecycle.js");
const { Side } = require("./side.js");

const LARGEST_READ = 2 ** 30;

/** Taken entries stay at the front of the queue until there are this many. */
const SLACK = 1024;

class ReadableState extends Side {
  /** @type {any} */
  #stream;

  /**
   * @param {any} options
   * @param {any} stream
   * @param {boolean} [isDuplex]
   */
  constructor(options, stream, isDuplex) {
    options ??= {};
    super(options, Boolean(options.objectMode || (isDuplex && options.readableObjectMode)), isDuplex ? "readableHighWaterMark" : undefined);
    this.#stream = stream;
    /** @type {any[]} The queue, which starts at bufferIndex. */
    this.buffer = [];
    this.bufferIndex = 0;
    /** @type {any[]} */
    this.pipes = [];
    /** @type {any} The destination that must drain, or with several pipes a Set of them. */
    this.awaitDrainWriters = null;
    /** @type {boolean | null} Null until the consumer has chosen how to read. */
    this.flowing = null;
    /** @type {boolean | null} What the last pause or resume asked for. */
    this.paused = null;
    /** @type {boolean | undefined} False when the side was turned off. */
    this.readable = undefined;
    this.ended = false;
    this.endEmitted = false;
    /** _read has been called and has not pushed yet. */
    this.reading = false;
    this.readingMore = false;
    /** The consumer found too little, and wants to hear of the next chunk. */
    this.needReadable = false;
    this.emittedReadable = false;
    this.readableListening = false;
    this.resumeScheduled = false;
    this.dataEmitted = false;
    /** @type {any} */
    this.decoder = null;
    /** @type {string | null} */
    this.encoding = null;
    if (options.encoding) this.decodeAs(options.encoding);
  }

  get pipesCount() {
    return this.pipes.length;
  }

  /** Called when _construct is done. */
  start() {
    if (this.needReadable) this.#fillSoon();
  }

  revive() {
    super.revive();
    this.reading = false;
    this.ended = this.endEmitted = this.readable === false;
  }

  /** @param {any} encoding */
  decodeAs(encoding) {
    const { StringDecoder } = require("../stringdecoder");
    this.decoder = new StringDecoder(encoding);
    this.encoding = this.decoder.encoding;
    if (this.length === 0) return;
    let text = "";
    for (const chunk of this.buffer.slice(this.bufferIndex)) text += this.decoder.write(chunk);
    this.buffer = text === "" ? [] : [text];
    this.bufferIndex = 0;
    this.length = text.length;
  }

  // The producer's half.

  /**
   * @param {any} chunk
   * @param {string | undefined} encoding
   * @returns {boolean} Whether there is room for more.
   */
  append(chunk, encoding) {
    if (chunk === null) return this.#end();
    let decoded = false;
    if (this.objectMode) {
      decoded = Boolean(encoding);
    } else {
      if (typeof chunk === "string") {
        encoding ||= this.defaultEncoding;
        decoded = encoding === this.encoding;
        if (!decoded) chunk = Buffer.from(chunk, encoding);
      } else if (ArrayBuffer.isView(chunk)) {
        chunk = asBuffer(chunk);
      } else if (chunk !== undefined) {
        return this.#refuse(invalidChunk(chunk));
      }
      if (chunk === undefined || chunk.length === 0) {
        this.reading = false;
        this.#fillSoon();
        return this.#hasRoom();
      }
    }
    if (this.ended) return this.#refuse(errors.ERR_STREAM_PUSH_AFTER_EOF());
    if (this.destroyed || this.errored) return false;
    this.reading = false;
    if (this.decoder !== null && !decoded) chunk = this.decoder.write(chunk);
    if (this.objectMode || chunk.length > 0) this.#accept(chunk, false);
    else this.#fillSoon();
    return this.#hasRoom();
  }

  /**
   * @param {any} chunk
   * @param {string | undefined} encoding
   * @returns {boolean}
   */
  prepend(chunk, encoding) {
    if (chunk === null) return this.#end();
    if (!this.objectMode) {
      if (typeof chunk === "string") {
        encoding ||= this.defaultEncoding;
        if (encoding !== this.encoding) chunk = Buffer.from(chunk, encoding);
        if (this.encoding && typeof chunk !== "string") chunk = chunk.toString(this.encoding);
      } else if (ArrayBuffer.isView(chunk)) {
        chunk = asBuffer(chunk);
      } else if (chunk !== undefined) {
        return this.#refuse(invalidChunk(chunk));
      }
      if (chunk === undefined || chunk.length === 0) return this.#hasRoom();
    }
    if (this.endEmitted) return this.#refuse(errors.ERR_STREAM_UNSHIFT_AFTER_END_EVENT());
    if (this.destroyed || this.errored) return false;
    this.#accept(chunk, true);
    return this.#hasRoom();
  }

  #hasRoom() {
    return !this.ended && (this.length < this.highWaterMark || this.length === 0);
  }

  /** @param {Error} error */
  #refuse(error) {
    fail(this.#stream, error);
    return false;
  }

  /**
   * @param {any} chunk
   * @param {boolean} first
   */
  #accept(chunk, first) {
    if (this.flowing && this.length === 0 && !this.sync && this.#stream.listenerCount("data") > 0) {
      this.#forgetDrains();
      this.dataEmitted = true;
      this.#stream.emit("data", chunk);
    } else {
      this.length += this.objectMode ? 1 : chunk.length;
      if (!first) this.buffer.push(chunk);
      else if (this.bufferIndex > 0) this.buffer[--this.bufferIndex] = chunk;
      else this.buffer.unshift(chunk);
      if (this.needReadable) this.notifySoon();
    }
    this.#fillSoon();
  }

  #end() {
    this.reading = false;
    if (this.ended) return false;
    const rest = this.decoder?.end();
    if (rest) {
      this.buffer.push(rest);
      this.length += this.objectMode ? 1 : rest.length;
    }
    this.ended = true;
    if (this.sync) {
      this.notifySoon();
    } else {
      this.needReadable = false;
      this.emittedReadable = true;
      this.#notify();
    }
    return false;
  }

  /** Reads ahead on the next tick, up to the high-water mark. */
  #fillSoon() {
    if (this.readingMore || this.reading || !this.constructed) return;
    this.readingMore = true;
    nextTick(() => {
      while (!this.ended && !this.reading && (this.length < this.highWaterMark || (this.flowing && this.length === 0))) {
        const before = this.length;
        this.#stream.read(0);
        if (this.length === before) break;
      }
      this.readingMore = false;
    });
  }

  // The consumer's half.

  /**
   * @param {any} size
   * @returns {any}
   */
  read(size) {
    const wanted = size === undefined ? NaN : Number.isInteger(size) ? size : Number.parseInt(size, 10);
    if (wanted > this.highWaterMark) this.#raiseMark(wanted);
    if (wanted !== 0) this.emittedReadable = false;

    const full = this.length > 0 && this.length >= this.highWaterMark;
    if (wanted === 0 && this.needReadable && (full || this.ended)) {
      if (this.length > 0) this.notifySoon();
      else this.#finishSoon();
      return null;
    }

    let count = this.#available(wanted);
    if (this.ended) {
      if (count === 0) {
        if (this.length === 0) this.#finishSoon();
        return null;
      }
    } else if (this.needReadable || this.length === 0 || this.length - count < this.highWaterMark) {
      if (this.#pull()) count = this.#available(wanted);
    }

    const chunk = count > 0 ? this.#take(count) : null;
    if (chunk === null) {
      count = 0;
      if (this.length <= this.highWaterMark) this.needReadable = true;
    } else {
      this.length -= count;
      this.#forgetDrains();
    }
    if (this.length === 0) {
      if (!this.ended) this.needReadable = true;
      else if (count !== wanted) this.#finishSoon();
    }
    if (chunk !== null && !this.errorEmitted && !this.closeEmitted) {
      this.dataEmitted = true;
      this.#stream.emit("data", chunk);
    }
    return chunk;
  }

  /** @param {number} wanted */
  #raiseMark(wanted) {
    if (wanted > LARGEST_READ) throw errors.ERR_OUT_OF_RANGE("size", "<= 1GiB", wanted);
    this.highWaterMark = 2 ** (32 - Math.clz32(wanted - 1));
  }

  /**
   * How much a read can have now. NaN asks for whatever there is.
   * @param {number} wanted
   * @returns {number}
   */
  #available(wanted) {
    if (this.length === 0 || wanted <= 0) return 0;
    if (this.objectMode) return 1;
    if (Number.isNaN(wanted)) return this.flowing ? this.buffer[this.bufferIndex].length : this.length;
    if (wanted <= this.length) return wanted;
    return this.ended ? this.length : 0;
  }

  /** Calls _read if it may be called, and says whether it answered at once. */
  #pull() {
    if (this.reading || this.destroyed || this.errored || !this.constructed) return false;
    this.reading = this.sync = true;
    if (this.length === 0) this.needReadable = true;
    try {
      this.#stream._read(this.highWaterMark);
    } catch (error) {
      fail(this.#stream, error);
    }
    this.sync = false;
    return !this.reading;
  }

  /** @param {number} count */
  #take(count) {
    if (this.objectMode || this.buffer[this.bufferIndex].length === count) return this.#shift();
    const parts = [];
    for (let missing = count; missing > 0;) {
      const head = this.buffer[this.bufferIndex];
      if (head.length > missing) {
        parts.push(head.slice(0, missing));
        this.buffer[this.bufferIndex] = head.slice(missing);
        break;
      }
      parts.push(this.#shift());
      missing -= head.length;
    }
    if (this.decoder !== null) return parts.join("");
    return parts.length === 1 ? parts[0] : Buffer.concat(parts, count);
  }

  #shift() {
    const queue = this.buffer;
    const chunk = queue[this.bufferIndex];
    queue[this.bufferIndex++] = null;
    if (this.bufferIndex === queue.length) {
      queue.length = this.bufferIndex = 0;
    } else if (this.bufferIndex > SLACK && this.bufferIndex * 2 > queue.length) {
      queue.splice(0, this.bufferIndex);
      this.bufferIndex = 0;
    }
    return chunk;
  }

  #forgetDrains() {
    if (this.awaitDrainWriters === null) return;
    if (this.awaitDrainWriters instanceof Set) this.awaitDrainWriters.clear();
    else this.awaitDrainWriters = null;
  }

  /** Emits "readable" on the next tick, once however often it is asked. */
  notifySoon() {
    this.needReadable = false;
    if (this.emittedReadable) return;
    this.emittedReadable = true;
    nextTick(() => this.#notify());
  }

  #notify() {
    if (!this.destroyed && !this.errored && (this.length > 0 || this.ended)) {
      this.#stream.emit("readable");
      this.emittedReadable = false;
    }
    if (!this.flowing && !this.ended && this.length <= this.highWaterMark) this.needReadable = true;
    this.#flow();
  }

  #flow() {
    while (this.flowing && this.#stream.read() !== null);
  }

  resume() {
    if (!this.flowing) {
      // A listener for "readable" keeps control of the flow.
      this.flowing = !this.readableListening;
      if (!this.resumeScheduled) {
        this.resumeScheduled = true;
        nextTick(() => this.#resumed());
      }
    }
    this.paused = false;
  }

  #resumed() {
    const stream = this.#stream;
    if (!this.reading) stream.read(0);
    this.resumeScheduled = false;
    stream.emit("resume");
    this.#flow();
    if (this.flowing && !this.reading) stream.read(0);
  }

  pause() {
    if (this.flowing !== false) {
      this.flowing = false;
      this.#stream.emit("pause");
    }
    this.paused = true;
  }

  /** @param {string | symbol} event An event that has just gained a listener. */
  listenerAdded(event) {
    const stream = this.#stream;
    if (event === "data") {
      if (!this.readableListening) this.readableListening = stream.listenerCount("readable") > 0;
      if (this.flowing !== false) stream.resume();
    } else if (!this.endEmitted && !this.readableListening) {
      this.readableListening = this.needReadable = true;
      this.flowing = this.emittedReadable = false;
      if (this.length > 0) this.notifySoon();
      else if (!this.reading) nextTick(() => stream.read(0));
    }
  }

  /** Chooses the mode anew after a listener for "readable" has left. It waits a tick, as once() may add the next. */
  reconsiderSoon() {
    nextTick(() => {
      const stream = this.#stream;
      this.readableListening = stream.listenerCount("readable") > 0;
      if (this.resumeScheduled && this.paused === false) this.flowing = true;
      else if (stream.listenerCount("data") > 0) stream.resume();
      else if (!this.readableListening) this.flowing = null;
    });
  }

  #finishSoon() {
    if (this.endEmitted) return;
    this.ended = true;
    nextTick(() => this.#finish());
  }

  #finish() {
    // An unshift may have come between.
    if (this.endEmitted || this.length > 0 || this.errored || this.closeEmitted) return;
    const stream = this.#stream;
    this.endEmitted = true;
    stream.emit("end");
    const other = stream._writableState;
    if (stream.allowHalfOpen === false && stream.writable) {
      nextTick(() => {
        if (stream.writable && !stream.writableEnded && !stream.destroyed) stream.end();
      });
    } else if (this.autoDestroy && (!other || (other.autoDestroy && (other.finished || other.writable === false)))) {
      stream.destroy();
    }
  }
}

exports.ReadableState = ReadableState;
