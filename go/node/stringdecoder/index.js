// node:string_decoder
"use strict";

const { Buffer } = require("../buffer/class.js");
const { normalizeEncoding, requireCodec } = require("../buffer/encodings.js");
const native = require("../buffer/native");
const { callable, makeEnumerable, receiverOf } = require("../errors/callable.js");

const errors = () => require("../errors");
const stateKey = Symbol("state");
const nothing = Buffer.alloc(0);

/** @typedef {(bytes: Uint8Array) => number} Tail How many bytes at the end must wait for more. */
/** @typedef {{ codec: number, tail: Tail, held: Uint8Array }} State */

/** @param {number} lead */
const utf8Length = (lead) => (lead >= 0xf8 ? 1 : lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : lead >= 0xc0 ? 2 : 1);

/** @type {Record<string, Tail | undefined>} */
const tails = {
  utf8(bytes) {
    for (let count = 1; count <= 3 && count <= bytes.length; count++) {
      const byte = bytes[bytes.length - count];
      if (byte >> 6 !== 0b10) return utf8Length(byte) > count ? count : 0;
    }
    return 0;
  },
  utf16le(bytes) {
    const odd = bytes.length % 2;
    const endsInLeadSurrogate = bytes[bytes.length - odd - 1] >> 2 === 0xd8 >> 2;
    return odd + (endsInLeadSurrogate ? 2 : 0);
  },
  base64: (bytes) => bytes.length % 3,
  base64url: (bytes) => bytes.length % 3,
};

/** @type {(decoder: any) => State} */
function stateOf(decoder) {
  const state = decoder?.[stateKey];
  if (state === undefined) throw errors().ERR_INVALID_THIS("StringDecoder");
  return state;
}

class StringDecoder {
  /** @type {string} */
  encoding = "";

  /** @param {string} [encoding] */
  constructor(encoding) {
    const name = normalizeEncoding(encoding);
    if (name === undefined) throw errors().ERR_UNKNOWN_ENCODING(encoding);
    const decoder = receiverOf(new.target) ?? this;
    decoder.encoding = name;
    decoder[stateKey] = { codec: requireCodec(name), tail: tails[name] ?? (() => 0), held: nothing };
    return decoder;
  }

  /**
   * @param {string | ArrayBufferView} chunk
   * @returns {string}
   */
  write(chunk) {
    if (typeof chunk === "string") return chunk;
    if (!ArrayBuffer.isView(chunk)) errors().validateBuffer(chunk, "buf");
    const state = stateOf(this);
    const fresh = native.isBytes(chunk) ? chunk : native.share(chunk);
    const bytes = state.held.length === 0 ? fresh : Buffer.concat([state.held, fresh]);
    let end = bytes.length - state.tail(bytes);
    // As in Node, a lead surrogate that is not the last thing in its own chunk is not held back.
    if (this.encoding === "utf16le" && bytes.length - end === 3 && fresh.length >= 3) end += 2;
    const text = native.decode(bytes, state.codec, 0, end);
    state.held = end === bytes.length ? nothing : Buffer.from(native.share(bytes, end));
    return text;
  }

  /**
   * @param {string | ArrayBufferView} [chunk]
   * @returns {string}
   */
  end(chunk) {
    const text = chunk === undefined ? "" : this.write(chunk);
    const state = stateOf(this);
    const { held } = state;
    state.held = nothing;
    return text + native.decode(held, state.codec);
  }

  // The rest is not documented, but older packages use it.

  /**
   * @param {Uint8Array} chunk
   * @param {number} offset
   */
  text(chunk, offset) {
    stateOf(this).held = nothing;
    return this.write(chunk.subarray(offset));
  }

  get lastChar() {
    return Buffer.concat([stateOf(this).held], 4);
  }

  /** @returns {number} */
  get lastNeed() {
    return this.lastTotal - stateOf(this).held.length;
  }

  /** @returns {number} */
  get lastTotal() {
    const { held } = stateOf(this);
    if (held.length === 0) return 0;
    if (this.encoding === "utf8") return utf8Length(held[0]);
    return this.encoding !== "utf16le" ? 3 : held.length === 1 ? 2 : 4;
  }
}
makeEnumerable(StringDecoder.prototype);

// A call as `module.StringDecoder()` must not take the module for its receiver.
exports.StringDecoder = callable(StringDecoder, (receiver) => receiver !== exports);
