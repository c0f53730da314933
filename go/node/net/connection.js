// A connection of the door, as the _handle of a Socket. tls/session.js has the same shape.
"use strict";

const { getContext, release, setContext, setImmediate } = require("../../builtin/loop");
const { errnoError } = require("../errors");
const native = require("./native");

/** @typedef {import("../../builtin/loop").Pending} Pending */
/** @typedef {(error?: any) => void} Done */

class Connection {
  /** The door's number for it; 0 before it is open and after it is closed. */
  #id = 0;
  #referenced = true;
  #context = getContext();
  /** @type {Pending | null} */
  #receiving = null;
  /** @type {[error: any, bytes: Uint8Array] | null} What arrived after readStop. */
  #held = null;
  #exhausted = false;
  /** @type {{ pending: Pending, done: Done } | null} */
  #sending = null;
  /** @type {Pending | null} The attempt to connect. */
  opening = null;
  reading = false;
  bytesRead = 0;
  bytesWritten = 0;
  /** @type {native.Endpoint | undefined} */
  local;
  /** @type {native.Endpoint | undefined} */
  remote;
  /** @type {(error: any, bytes: Uint8Array | null) => void} Null bytes are the end. */
  onread = () => {};

  /** @param {boolean} isPipe */
  constructor(isPipe) {
    this.isPipe = isPipe;
  }

  /** @param {native.Opened} opened */
  attach({ handle, local, remote }) {
    this.#id = handle;
    this.opening = null;
    if (!this.isPipe) {
      this.local = local;
      this.remote = remote;
    }
    return this;
  }

  readStart() {
    this.reading = true;
    if (this.#receiving !== null) return this.#receiving.setRef(this.#referenced);
    if (this.#id === 0) return;
    const held = this.#held;
    this.#held = null;
    if (held !== null) this.#receiving = setImmediate(() => this.#received(...held));
    else if (!this.#exhausted) this.#receiving = native.read(this.#id, this.#received);
    if (!this.#referenced) this.#receiving?.setRef(false);
  }

  /** A connection that is not read does not keep the program running. */
  readStop() {
    this.reading = false;
    this.#receiving?.setRef(false);
  }

  /** @type {(error: any, bytes: Uint8Array) => void} */
  #received = (error, bytes) => {
    this.#receiving = null;
    if (!this.reading) {
      this.#held = [error, bytes];
      return;
    }
    setContext(this.#context);
    if (error || bytes.length === 0) {
      this.#exhausted = true;
      return this.onread(error && errnoError(error, "read"), null);
    }
    this.bytesRead += bytes.length;
    try {
      this.onread(null, bytes);
    } finally {
      setContext(this.#context);
      if (this.reading && this.#receiving === null) this.readStart();
    }
  };

  /**
   * Sends what the system takes at once, and gives the rest.
   * @param {unknown[]} parts Data and encodings, in turn.
   */
  send(parts) {
    const sent = native.send(this.#id, parts);
    this.bytesWritten += typeof sent === "number" ? sent : sent[0];
    return typeof sent === "number" ? null : sent[1];
  }

  /**
   * Calls back at once if the system takes all of it. One write may be in progress.
   * @param {unknown[]} parts
   * @param {Done} done
   */
  write(parts, done) {
    let rest;
    try {
      rest = this.send(parts);
    } catch (error) {
      return done(errnoError(this.#id === 0 ? "EBADF" : error, "write"));
    }
    if (rest === null) return done();
    this.bytesWritten += rest.length;
    this.#sendRest(rest, done);
  }

  /**
   * Sends a piece at a time, which bounds the door's buffers and shows progress to the timeout.
   * @param {Uint8Array} rest
   * @param {Done} done
   */
  #sendRest(rest, done) {
    const piece = rest.subarray(0, 1 << 20);
    const pending = native.write(this.#id, piece, (error) => {
      this.#sending = null;
      if (error || piece.length === rest.length) return done(error ? errnoError(error, "write") : undefined);
      this.onprogress?.();
      this.#sendRest(rest.subarray(piece.length), done);
    });
    this.#sending = { pending, done };
  }

  /** @type {(() => void) | undefined} */
  onprogress;

  /** @param {Done} done */
  shutdown(done) {
    try {
      native.shutdown(this.#id);
    } catch {
      // The peer has gone, which the next read reports.
    }
    setImmediate(() => done());
  }

  /** @param {() => void} [callback] */
  close(callback) {
    const sending = this.#sending;
    this.opening?.cancel();
    this.#receiving?.cancel();
    sending?.pending.cancel();
    this.opening = this.#receiving = this.#sending = this.#held = null;
    if (this.#id !== 0) release(this.#id);
    this.#id = 0;
    this.reading = false;
    if (!sending && !callback) return;
    setImmediate(() => {
      sending?.done(errnoError("ECANCELED", "write"));
      callback?.();
    });
  }

  /** @param {() => void} [callback] */
  reset(callback) {
    this.#setOption("linger", 0);
    this.close(callback);
  }

  /** @param {boolean} enable */
  setNoDelay(enable) {
    this.#setOption("noDelay", Number(enable));
  }

  /**
   * @param {boolean} enable
   * @param {number} seconds
   */
  setKeepAlive(enable, seconds) {
    this.#setOption("keepAlive", enable ? Math.max(seconds, 0) : -1);
  }

  /** @param {number} value */
  setTypeOfService(value) {
    this.#setOption("typeOfService", value);
  }

  /** @type {(name: Parameters<typeof native.setOption>[1], value: number) => void} */
  #setOption(name, value) {
    if (this.#id === 0 || this.isPipe) return;
    try {
      native.setOption(this.#id, name, value);
    } catch {
      // Options are hints: a connection that has broken meanwhile says so when it is used.
    }
  }

  ref() {
    this.#referenced = true;
    if (this.reading) this.#receiving?.setRef(true);
  }

  unref() {
    this.#referenced = false;
    this.#receiving?.setRef(false);
  }

  hasRef() {
    return this.#referenced;
  }
}

exports.Connection = Connection;
