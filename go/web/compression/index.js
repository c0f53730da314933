// CompressionStream and DecompressionStream: https://compression.spec.whatwg.org/
"use strict";

const { setImmediate } = require("../../builtin/loop");
const { createSides } = require("../streams/transform_stream.js");
const webidl = require("../webidl");
const native = require("./native");

const CompressionFormat = webidl.enumeration(["brotli", "deflate", "deflate-raw", "gzip"]);

const chunkSize = 64 * 1024;
/** How many steps may run before other tasks get a turn. */
const stepsPerTask = 16;
/** Brotli's own default, 11, is too slow for a stream. */
const brotliQuality = 5;
const noFlush = 0;
const finish = 3;

/**
 * @param {import("./native").Format} format
 * @param {boolean} encodes
 */
function codecSides(format, encodes) {
  const codec = native.open(format, encodes, format === "brotli" ? { level: brotliQuality } : {});

  /**
   * Output is made only as it is read, so a small input that inflates without end fills no queue.
   * @param {Uint8Array} input
   * @param {import("./native").Flush} flush
   * @param {import("../streams/transform.js").Transform} stream
   */
  async function run(input, flush, stream) {
    for (let offset = 0, steps = 1; stream.readable.state === "readable"; steps++) {
      const { output, read, more, failure } = native.step(codec, input, offset, flush, chunkSize);
      offset += read;
      // Scripts run from here on, and may change or detach what they wrote.
      if (steps === 1) [input, offset] = [input.slice(offset), 0];
      if (output.length > 0) stream.enqueue(output);
      if (failure !== null) throw webidl.typeError(failure.message, failure.code);
      if (!more) {
        if (offset >= input.length) return;
        throw webidl.typeError("Trailing junk found after the end of the compressed stream", "ERR_TRAILING_JUNK_AFTER_STREAM_END");
      }
      // An encoder's output is no longer than its input, which the script has in memory anyway.
      if (!encodes) await stream.whenWanted();
      if (steps % stepsPerTask === 0) await new Promise((resolve) => setImmediate(() => resolve(undefined)));
    }
  }

  return createSides(
    (chunk, stream) => {
      if (chunk === null) throw webidl.typeError("The chunk is null", "ERR_STREAM_NULL_VALUES");
      return run(webidl.BufferSource(chunk, "The chunk"), noFlush, stream);
    },
    (stream) => run(new Uint8Array(0), finish, stream),
    // The standard has no room here, but programs written for Node await their writes before they read.
    [chunkSize, (chunk) => chunk.length],
  );
}

class CompressionStream {
  #sides;

  /** @param {unknown} format */
  constructor(format) {
    this.#sides = codecSides(CompressionFormat(format, "The format"), true);
  }

  get readable() {
    return this.#sides.readable;
  }

  get writable() {
    return this.#sides.writable;
  }
}
webidl.defineInterface(CompressionStream, { inspect: ["readable", "writable"] });

class DecompressionStream {
  #sides;

  /** @param {unknown} format */
  constructor(format) {
    this.#sides = codecSides(CompressionFormat(format, "The format"), false);
  }

  get readable() {
    return this.#sides.readable;
  }

  get writable() {
    return this.#sides.writable;
  }
}
webidl.defineInterface(DecompressionStream, { inspect: ["readable", "writable"] });

exports.CompressionStream = CompressionStream;
exports.DecompressionStream = DecompressionStream;
