// CryptoKey: https://w3c.github.io/webcrypto/#cryptokey-interface
"use strict";

const webidl = require("../webidl");

/**
 * @typedef {object} KeyState
 * @property {"secret" | "public" | "private"} type
 * @property {any} material the bytes of a secret key, or else the `Key` of native.d.ts
 * @property {any} algorithm
 * @property {boolean} extractable
 * @property {string[]} usages
 */

/** @type {(value: any) => boolean} */
let isCryptoKey;
/** @type {(key: any) => KeyState} */
let stateOf;

class CryptoKey {
  /** @type {KeyState} */
  #state;
  /**
   * Scripts get copies of these, so that changing them changes nothing.
   * @type {object | undefined}
   */
  #algorithm;
  /** @type {string[] | undefined} */
  #usages;

  /**
   * @param {unknown} key
   * @param {any} state
   */
  constructor(key = undefined, state = undefined) {
    webidl.requireInternal(key);
    this.#state = state;
  }

  get type() {
    return stateOf(this).type;
  }

  get extractable() {
    return stateOf(this).extractable;
  }

  get algorithm() {
    const { algorithm } = stateOf(this);
    const { hash, publicExponent } = algorithm;
    return (this.#algorithm ??= {
      ...algorithm,
      ...(publicExponent && { publicExponent: publicExponent.slice() }),
      ...(hash && { hash: { ...hash } }),
    });
  }

  get usages() {
    const { usages } = stateOf(this);
    return (this.#usages ??= [...usages]);
  }

  static {
    isCryptoKey = (value) => webidl.isObject(value) && #state in value;
    stateOf = (key) => {
      if (!isCryptoKey(key)) throw webidl.invalidThis("CryptoKey");
      return key.#state;
    };
  }
}
webidl.defineInterface(CryptoKey, { inspect: ["type", "extractable", "algorithm", "usages"] });

/** @param {KeyState} state */
const createKey = (state) => new CryptoKey(webidl.internal, state);

webidl.registerSerializable({ is: isCryptoKey, serialize: stateOf, deserialize: createKey });

exports.CryptoKey = CryptoKey;
exports.isCryptoKey = isCryptoKey;
exports.stateOf = stateOf;
exports.createKey = createKey;
