// A codec with Node's options and errors. Streams keep one as their `_handle`.
"use strict";

const codecs = require("../../web/compression/native");
const { asBuffer } = require("../buffer/class.js");
const errors = require("../errors");
const { checkOptions, initializationFailed } = require("./options.js");

/** How many steps may run before other tasks get a turn. */
const stepsPerTask = 16;

/** @param {NonNullable<import("../../web/compression/native").Result["failure"]>} failure */
const toError = ({ message, errno, code }) => Object.assign(new Error(message), { errno, code });

/** @param {number} limit */
const tooLarge = (limit) => errors.codedError(RangeError, "ERR_BUFFER_TOO_LARGE", `Cannot create a Buffer larger than ${limit} bytes`);

class Engine {
  /** The bytes of input that have been taken. */
  taken = 0;
  #codec;

  /**
   * @param {import("./options.js").Kind} kind
   * @param {unknown} options
   */
  constructor(kind, options) {
    this.kind = kind;
    this.settings = checkOptions(kind, options);
    this.#codec = this.#open();
  }

  #open() {
    try {
      return codecs.open(this.kind.format, this.kind.encodes, this.settings.codec);
    } catch (error) {
      throw error instanceof RangeError ? error : initializationFailed(`Initialization failed: ${error.message}`);
    }
  }

  reset() {
    this.#codec = this.#open();
  }

  /** A codec needs no closing. Packages call this, and replace it. */
  close() {}

  /** @param {{ level: number, huffmanOnly: boolean }} effort */
  tune(effort) {
    codecs.tune(this.#codec, effort.level, effort.huffmanOnly);
    Object.assign(this.settings.codec, effort);
  }

  /**
   * @param {Uint8Array} input
   * @param {number} offset
   * @param {number} flush one of the family's constants
   * @param {number} room
   */
  step(input, offset, flush, room) {
    const { output, read, more, failure } = codecs.step(this.#codec, input, offset, this.kind.family.flushes[flush], room);
    this.taken += read;
    return { output, read, more, error: failure && toError(failure) };
  }

  /**
   * @param {Uint8Array} input
   * @param {number} flush
   */
  drain(input, flush) {
    const limit = this.settings.maxOutputLength;
    const { output, read, more, failure } = codecs.drain(this.#codec, input, this.kind.family.flushes[flush], limit);
    this.taken += read;
    if (failure !== null) throw toError(failure);
    if (more) throw tooLarge(limit);
    return asBuffer(output);
  }
}

exports.Engine = Engine;
exports.stepsPerTask = stepsPerTask;
exports.tooLarge = tooLarge;
