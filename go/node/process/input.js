// The stream behind process.stdin. While it is paused, it does not keep the loop alive.
"use strict";

const { Readable } = require("../stream/readable.js");
const native = require("./native");

class Input extends Readable {
  /** @type {import("../../builtin/loop").Pending | undefined} */
  #reading;
  #hasRef = true;
  #isPaused = false;

  constructor() {
    super();
    this.fd = 0;
    this.on("pause", () => this.#update(this.#hasRef, true));
    this.on("resume", () => this.#update(this.#hasRef, false));
    this.on("newListener", (/** @type {string} */ event) => event === "readable" && this.#update(this.#hasRef, false));
  }

  /** @type {(hasRef: boolean, isPaused: boolean) => this} */
  #update(hasRef, isPaused) {
    this.#hasRef = hasRef;
    this.#isPaused = isPaused;
    this.#reading?.setRef(hasRef && !isPaused);
    return this;
  }

  _read() {
    this.#reading = native.readInput((error, data) => {
      if (error) this.destroy(require("../errors").errnoError(error, "read"));
      else this.push(data?.length ? data : null);
    });
    this.#update(this.#hasRef, this.#isPaused);
  }

  /** @type {(error: Error | null, done: (error: Error | null) => void) => void} */
  _destroy(error, done) {
    this.#reading?.cancel();
    done(error);
  }

  ref() {
    return this.#update(true, this.#isPaused);
  }

  unref() {
    return this.#update(false, this.#isPaused);
  }
}

exports.Input = Input;
