// TextEncoder, TextDecoder, and the algorithms that other standards use: https://encoding.spec.whatwg.org/#api
"use strict";

const webidl = require("../webidl");
const { atob, btoa } = require("./base64.js");
const native = require("./native");

const flag = { type: webidl.boolean, default: false };
const toDecoderOptions = webidl.dictionary("TextDecoderOptions", { fatal: flag, ignoreBOM: flag });
const noBytes = new Uint8Array(0);

class TextDecoder {
  #encoding;
  #options;
  #decoder;

  /**
   * @param {any} label
   * @param {any} options
   */
  constructor(label = "utf-8", options = undefined) {
    label = `${label}`;
    this.#options = toDecoderOptions(options);
    const encoding = getEncoding(label);
    if (encoding === undefined || encoding === "replacement") {
      throw Object.assign(new RangeError(`The "${label}" encoding is not supported`), { code: "ERR_ENCODING_NOT_SUPPORTED" });
    }
    this.#encoding = encoding;
    this.#decoder = native.createDecoder(encoding, this.#options.fatal, this.#options.ignoreBOM);
  }

  get encoding() {
    return this.#encoding;
  }

  /** @returns {boolean} */
  get fatal() {
    return this.#options.fatal;
  }

  /** @returns {boolean} */
  get ignoreBOM() {
    return this.#options.ignoreBOM;
  }

  /**
   * @param {any} input
   * @param {any} options
   */
  decode(input = noBytes, options = undefined) {
    const decoder = this.#decoder;
    const stream = options !== undefined && options !== null && !!webidl.object(options, "The options").stream;
    const text = native.decode(decoder, input, stream);
    if (typeof text === "string") return text;
    if (text === null)
      throw webidl.typeError('The "input" argument must be an instance of SharedArrayBuffer, ArrayBuffer or ArrayBufferView');
    throw webidl.typeError(`The encoded data was not valid for encoding ${this.#encoding}`, "ERR_ENCODING_INVALID_ENCODED_DATA");
  }
}
webidl.defineInterface(TextDecoder, { inspect: ["encoding", "fatal", "ignoreBOM"] });

class TextEncoder {
  #encoding = "utf-8";

  get encoding() {
    return this.#encoding;
  }

  /** @param {any} input */
  encode(input = "") {
    if (!(#encoding in this)) throw webidl.invalidThis("TextEncoder");
    return native.encode(input);
  }

  /**
   * @param {any} source
   * @param {Uint8Array} destination
   */
  encodeInto(source, destination) {
    if (!(#encoding in this)) throw webidl.invalidThis("TextEncoder");
    source = `${source}`;
    if (webidl.typedArrayName(destination) !== "Uint8Array")
      throw webidl.typeError('The "dest" argument must be an instance of Uint8Array');
    return native.encodeInto(source, destination);
  }
}
webidl.defineInterface(TextEncoder, { inspect: ["encoding"] });

/**
 * @param {string} label
 * @returns {string | undefined} the encoding's name, in lower case
 */
const getEncoding = (label) => (label === "utf-8" ? label : native.getEncoding(label) || undefined);

const utf8 = native.createDecoder("utf-8", false, false);
const utf8KeepingBOM = native.createDecoder("utf-8", false, true);

/** @param {ArrayBufferLike | ArrayBufferView} bytes */
const utf8Decode = (bytes) => /** @type {string} */ (native.decode(utf8, bytes, false));

/** @param {ArrayBufferLike | ArrayBufferView} bytes */
const utf8DecodeWithoutBOM = (bytes) => /** @type {string} */ (native.decode(utf8KeepingBOM, bytes, false));

/**
 * https://encoding.spec.whatwg.org/#decode
 * @param {Uint8Array} bytes
 * @param {string} encoding a name from getEncoding, which a byte order mark overrides
 */
function decode(bytes, encoding) {
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) encoding = "utf-8";
  else if (bytes[0] === 0xfe && bytes[1] === 0xff) encoding = "utf-16be";
  else if (bytes[0] === 0xff && bytes[1] === 0xfe) encoding = "utf-16le";
  return /** @type {string} */ (native.decode(native.createDecoder(getEncoding(encoding) ?? "utf-8", false, false), bytes, false));
}

exports.TextDecoder = TextDecoder;
exports.TextEncoder = TextEncoder;
exports.atob = atob;
exports.btoa = btoa;
exports.getEncoding = getEncoding;
exports.decode = decode;
exports.utf8Encode = native.encode;
exports.utf8Decode = utf8Decode;
exports.utf8DecodeWithoutBOM = utf8DecodeWithoutBOM;
exports.forgivingBase64Decode = native.decodeBase64;
