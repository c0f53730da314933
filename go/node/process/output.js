// The stream behind process.stdout and process.stderr. It writes at once, and is never closed.
"use strict";

const loop = require("../../builtin/loop");
const { Writable } = require("../stream/writable.js");

class Output extends Writable {
  /** @param {1 | 2} fd */
  constructor(fd) {
    super({ decodeStrings: false });
    this.fd = fd;
    this._isStdio = true;
  }

  /** @type {(chunk: string | Uint8Array, encoding: string, done: () => void) => void} */
  _write(chunk, encoding, done) {
    const needsEncoding = typeof chunk === "string" && encoding !== "utf8";
    loop.write(this.fd, needsEncoding ? require("../buffer").Buffer.from(chunk, encoding) : chunk);
    done();
  }

  /** @type {(error: Error | null, done: (error: Error | null) => void) => void} */
  _destroy(error, done) {
    done(error);
    this._undestroy();
  }

  destroySoon() {
    return this.destroy();
  }

  ref() {
    return this;
  }

  unref() {
    return this;
  }
}

exports.Output = Output;
