// https://nodejs.org/api/stream.html#streamduplexpairoptions
"use strict";

const { nextTick } = require("../../builtin/loop");
const { Duplex } = require("./duplex.js");

/** @typedef {import("./lifecycle.js").Done} Done */

class DuplexSide extends Duplex {
  /** @type {DuplexSide} */
  #peer = this;
  /** @type {Done | null} The peer's write, which is done when this side wants more. */
  #incoming = null;

  /** @param {any} options */
  static pair(options) {
    const sides = [new DuplexSide(options), new DuplexSide(options)];
    [sides[0].#peer, sides[1].#peer] = [sides[1], sides[0]];
    return sides;
  }

  _read() {
    const done = this.#incoming;
    this.#incoming = null;
    done?.();
  }

  /**
   * @param {any} chunk
   * @param {string} _encoding
   * @param {Done} done
   */
  _write(chunk, _encoding, done) {
    if (chunk.length === 0) return nextTick(done);
    this.#peer.#incoming = done;
    this.#peer.push(chunk);
  }

  /** @param {Done} done */
  _final(done) {
    this.#peer.on("end", done);
    this.#peer.push(null);
  }
}

exports.duplexPair = DuplexSide.pair;
