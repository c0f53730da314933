// The Encoding Standard's streams: https://encoding.spec.whatwg.org/#interface-textdecoderstream
"use strict";

const { TextDecoder, utf8Encode } = require("../encoding");
const webidl = require("../webidl");
const { createSides } = require("./transform_stream.js");

const streaming = { stream: true };

class TextDecoderStream {
  #decoder;
  #sides;

  /**
   * @param {any} label
   * @param {any} options
   */
  constructor(label = "utf-8", options = undefined) {
    const decoder = new TextDecoder(label, options);
    /** @type {(text: string, stream: import("./transform.js").Transform) => void} */
    const enqueue = (text, stream) => {
      if (text !== "") stream.enqueue(text);
    };
    this.#decoder = decoder;
    this.#sides = createSides(
      (chunk, stream) => enqueue(decoder.decode(webidl.AllowSharedBufferSource(chunk, "The chunk"), streaming), stream),
      (stream) => enqueue(decoder.decode(), stream),
    );
  }

  get encoding() {
    return this.#decoder.encoding;
  }

  get fatal() {
    return this.#decoder.fatal;
  }

  get ignoreBOM() {
    return this.#decoder.ignoreBOM;
  }

  get readable() {
    return this.#sides.readable;
  }

  get writable() {
    return this.#sides.writable;
  }
}
webidl.defineInterface(TextDecoderStream, { inspect: ["encoding", "fatal", "ignoreBOM", "readable", "writable"] });

class TextEncoderStream {
  #sides;

  constructor() {
    // A leading surrogate at the end of a chunk waits for the next chunk.
    let held = "";
    this.#sides = createSides(
      (chunk, stream) => {
        let text = `${held}${chunk}`;
        held = (text.charCodeAt(text.length - 1) & 0xfc00) === 0xd800 ? text.slice(-1) : "";
        if (held !== "") text = text.slice(0, -1);
        if (text !== "") stream.enqueue(utf8Encode(text));
      },
      (stream) => {
        if (held !== "") stream.enqueue(utf8Encode("\ufffd"));
      },
    );
  }

  get encoding() {
    if (!(#sides in this)) throw webidl.invalidThis("TextEncoderStream");
    return "utf-8";
  }

  get readable() {
    return this.#sides.readable;
  }

  get writable() {
    return this.#sides.writable;
  }
}
webidl.defineInterface(TextEncoderStream, { inspect: ["encoding", "readable", "writable"] });

exports.TextDecoderStream = TextDecoderStream;
exports.TextEncoderStream = TextEncoderStream;
