// The onread option of a Socket: data goes to the caller's own buffer, and not through the stream.
"use strict";

const { nextTick } = require("../../builtin/loop");

class DirectReader {
  #socket;
  #source;
  #callback;
  /** @type {Uint8Array} */
  #buffer = new Uint8Array(0);
  /** @type {Uint8Array} What has arrived and is not handed over yet. */
  #rest = new Uint8Array(0);
  #paused = false;

  /**
   * @param {any} socket
   * @param {{ buffer: Uint8Array | (() => Uint8Array), callback: (size: number, buffer: Uint8Array) => unknown }} options
   */
  constructor(socket, { buffer, callback }) {
    this.#socket = socket;
    this.#source = buffer;
    this.#callback = callback;
    this.#nextBuffer();
  }

  #nextBuffer() {
    const buffer = typeof this.#source === "function" ? this.#source() : this.#source;
    if (buffer instanceof Uint8Array) this.#buffer = buffer;
  }

  /** @param {Uint8Array | null} bytes */
  receive(bytes) {
    if (bytes === null) return this.#socket._endInput();
    this.#rest = bytes;
    this.#handOver();
  }

  #handOver() {
    const socket = this.#socket;
    while (this.#rest.length > 0 && !this.#paused && !socket.destroyed) {
      const buffer = this.#buffer;
      if (buffer.length === 0) return void socket.destroy(require("../errors").errnoError("ENOBUFS", "read"));
      const piece = this.#rest.subarray(0, buffer.length);
      this.#rest = this.#rest.subarray(piece.length);
      buffer.set(piece);
      if (this.#callback.call(socket, piece.length, buffer) === false) this.pause();
      this.#nextBuffer();
    }
    if (this.#paused) socket._handle?.readStop();
  }

  pause() {
    this.#paused = true;
    this.#socket._handle?.readStop();
  }

  resume() {
    if (!this.#paused) return;
    this.#paused = false;
    nextTick(() => {
      this.#handOver();
      if (!this.#paused) this.#socket._read();
    });
  }
}

exports.DirectReader = DirectReader;
