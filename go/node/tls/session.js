// The _handle of a TLSSocket: it carries the records of a session over any duplex stream. It has the shape of net/connection.js.
"use strict";

const { release, setImmediate } = require("../../builtin/loop");
const { errnoError } = require("../errors");
const { join } = require("../net/native");
const { asBuffer } = require("../stream/chunk.js");
const native = require("./native");

/** @typedef {(error?: any) => void} Done */

/** @param {native.Problem} problem */
function sslError({ code, message }) {
  return Object.assign(new Error(message), { library: "SSL routines", reason: message.split(" (")[0], code });
}

class Session {
  /** The door's number for it; 0 before the start and after the end. */
  id = 0;
  #socket;
  /** False until the peer has been judged. No data passes before. */
  #admitted = false;
  #closed = false;
  #inputEnded = false;
  /** @type {(() => void) | null} A write or shutdown that waits for the handshake. */
  #waiting = null;
  /** @type {Done | null} */
  #waitingDone = null;
  /** @type {native.Established | null} */
  established = null;
  reading = false;
  bytesRead = 0;
  bytesWritten = 0;
  /** @type {(error: any, bytes: Uint8Array | null) => void} */
  onread = () => {};

  /**
   * @param {any} socket The TLSSocket.
   * @param {any} transport
   */
  constructor(socket, transport) {
    this.#socket = socket;
    this.transport = transport;
    // Each direction is closed by its own alert.
    transport.allowHalfOpen = true;
    transport.on("error", (/** @type {any} */ error) => socket.destroy(error));
    transport.on("close", () => {
      if (!this.#inputEnded || socket.readableEnded) socket.destroy();
      else socket.once("end", () => socket.destroy());
    });
  }

  get local() {
    return this.transport._handle?.local;
  }

  get remote() {
    return this.transport._handle?.remote;
  }

  /** @param {boolean} isServer */
  start(isServer) {
    if (this.id !== 0 || this.#closed) return;
    this.id = native.open(isServer);
    this.transport.on("data", (/** @type {any} */ records) => this.advance(records));
    this.transport.on("end", () => this.#endInput());
    this.transport.resume();
  }

  /**
   * Gives the session what it needs to go on: for a client at the start, for a server after the hello.
   * @param {any} context
   * @param {object} settings
   */
  configure({ credentials, settings: shared }, settings) {
    if (this.id === 0) return;
    native.configure(this.id, credentials, { ...settings, ...shared });
    this.advance();
  }

  /** @param {Uint8Array} [records] */
  advance(records) {
    if (this.id === 0) return;
    const socket = this.#socket;
    const { output, data, hello, established, sessions, keyLog, ended, failure } = native.receive(this.id, records);
    if (output.length > 0 && this.transport.writable) this.transport.write(asBuffer(output));
    for (const line of keyLog) socket._keyLogged(line);
    if (hello) return socket._helloReceived(hello);
    if (established) {
      this.established = established;
      socket._handshakeDone(established);
    }
    if (this.#closed) return;
    for (const session of sessions) socket._sessionReceived(asBuffer(session));
    if (data.length > 0) {
      this.bytesRead += data.length;
      this.onread(null, data);
    }
    if (failure) socket.destroy(sslError(failure));
    else if (ended) this.#endInput();
  }

  /** Lets data flow. */
  admit() {
    const waiting = this.#waiting;
    this.#admitted = true;
    this.#waiting = this.#waitingDone = null;
    waiting?.();
  }

  #endInput() {
    if (this.#inputEnded || this.#closed) return;
    this.#inputEnded = true;
    if (this.#admitted) this.onread(null, null);
    else this.#socket._endedEarly();
  }

  readStart() {
    this.reading = true;
    if (this.id !== 0) this.transport.resume();
  }

  readStop() {
    this.reading = false;
    this.transport.pause();
  }

  /**
   * @param {unknown[]} parts
   * @param {Done} done
   */
  write(parts, done) {
    const data = join(parts);
    this.bytesWritten += data.length;
    this.#send(data, done);
  }

  /** @param {Done} done */
  shutdown(done) {
    this.#send(undefined, done);
  }

  /**
   * @param {Uint8Array | undefined} data Without it, the end.
   * @param {Done} done
   * @returns {void}
   */
  #send(data, done) {
    if (!this.#admitted) {
      this.#waiting = () => this.#send(data, done);
      this.#waitingDone = done;
      return;
    }
    if (!this.transport.writable) return done(data && errnoError("EPIPE", "write"));
    let records;
    try {
      records = asBuffer(native.seal(this.id, data, !data));
    } catch (error) {
      return done(data && sslError(error));
    }
    if (data) this.transport.write(records, done);
    else this.transport.end(records, () => done());
  }

  /** @param {() => void} [callback] */
  close(callback) {
    if (this.id !== 0) release(this.id);
    const waitingDone = this.#waitingDone;
    this.id = 0;
    this.#closed = true;
    this.#waiting = this.#waitingDone = null;
    this.transport.destroy();
    setImmediate(() => {
      waitingDone?.(errnoError("ECANCELED", "write", "Canceled because of SSL destruction"));
      callback?.();
    });
  }

  /** @param {boolean} enable */
  setNoDelay(enable) {
    this.transport.setNoDelay?.(enable);
  }

  /**
   * @param {boolean} enable
   * @param {number} seconds
   */
  setKeepAlive(enable, seconds) {
    this.transport.setKeepAlive?.(enable, seconds * 1000);
  }

  /** @param {number} value */
  setTypeOfService(value) {
    this.transport.setTypeOfService?.(value);
  }

  ref() {
    this.transport.ref?.();
  }

  unref() {
    this.transport.unref?.();
  }
}

exports.Session = Session;
