// crypto: https://w3c.github.io/webcrypto/#crypto-interface
"use strict";

const { randomBytes } = require("../../builtin/loop");
const webidl = require("../webidl");

const maxRandomBytes = 65536;

/** A UUID of version 4: RFC 9562. */
function randomUUID() {
  const bytes = randomBytes(16);
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  const hex = bytes.toHex();
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-${hex.slice(12, 16)}-${hex.slice(16, 20)}-${hex.slice(20)}`;
}

/** @param {unknown} receiver */
function check(receiver) {
  if (receiver !== crypto) throw webidl.invalidThis("Crypto");
}

class Crypto {
  /** @param {unknown} key */
  constructor(key = undefined) {
    webidl.requireInternal(key);
  }

  get subtle() {
    check(this);
    return require("./subtle.js").subtle;
  }

  /** @param {any} array */
  getRandomValues(array) {
    check(this);
    webidl.requireArguments(arguments.length, 1, "Crypto.getRandomValues");
    if (!ArrayBuffer.isView(array)) throw webidl.typeError("The array is not a typed array");
    const bytes = webidl.AllowSharedBufferSource(array, "The array");
    if ((webidl.typedArrayName(array) ?? "Float").startsWith("Float")) {
      throw webidl.domException("The data argument must be an integer-type TypedArray", "TypeMismatchError");
    }
    if (bytes.length > maxRandomBytes) {
      throw new (require("../webidl/dom_exception.js").QuotaExceededError)("The requested length exceeds 65,536 bytes");
    }
    bytes.set(randomBytes(bytes.length));
    return array;
  }

  randomUUID() {
    check(this);
    return randomUUID();
  }
}
webidl.defineInterface(Crypto);

/** @type {Crypto} */
const crypto = new Crypto(webidl.internal);

exports.Crypto = Crypto;
exports.crypto = crypto;
exports.randomUUID = randomUUID;
