// https://nodejs.org/api/fs.html#class-fsdir. The folder is read whole when it is opened.
"use strict";

const errors = require("../errors");
const { toOptions, toPath } = require("./arguments.js");
const { done, promiseOf, runNow, runThen } = require("./steps.js");
const { readdir } = require("./tree.js");

const ERR_DIR_CLOSED = errors.defineError(Error, "ERR_DIR_CLOSED", "Directory handle was closed");
const ERR_DIR_CONCURRENT_OPERATION = errors.defineError(
  Error,
  "ERR_DIR_CONCURRENT_OPERATION",
  "Cannot do synchronous work on directory handle with concurrent asynchronous operations",
);

class Dir {
  #path;
  /** @type {Iterator<any> | undefined} Undefined once it is closed. */
  #entries;
  #waiting = 0;

  /** @param {any[]} entries @param {string} path */
  constructor(entries, path) {
    if (entries == null) throw errors.ERR_MISSING_ARGS("handle");
    this.#entries = entries.values();
    this.#path = path;
  }

  get path() {
    if (!(#path in this)) throw errors.ERR_INVALID_THIS("Dir");
    return this.#path;
  }

  #open() {
    if (!this.#entries) throw ERR_DIR_CLOSED();
    return this.#entries;
  }

  #next = () => this.#open().next().value ?? null;

  #end = () => {
    this.#open();
    this.#entries = undefined;
  };

  /** @param {() => any} work */
  #now(work) {
    this.#open();
    if (this.#waiting > 0) throw ERR_DIR_CONCURRENT_OPERATION();
    return runNow(done(work));
  }

  /** @param {() => any} work @param {any} callback */
  #later(work, callback) {
    if (callback !== undefined) errors.validateFunction(callback, "callback");
    this.#waiting++;
    const plan = done(() => (this.#waiting--, work()));
    return callback ? runThen(plan, callback) : promiseOf(() => plan);
  }

  /** @param {any} [callback] */
  read(callback) {
    if (arguments.length > 0) this.#open();
    return this.#later(this.#next, callback);
  }

  readSync() {
    return this.#now(this.#next);
  }

  /** @param {any} [callback] */
  close(callback) {
    return this.#later(this.#end, callback);
  }

  closeSync() {
    this.#now(this.#end);
  }

  async *entries() {
    try {
      for (let entry; (entry = await this.read());) yield entry;
    } finally {
      await this.close();
    }
  }

  [Symbol.asyncIterator]() {
    return this.entries();
  }

  [Symbol.dispose]() {
    if (this.#entries) this.closeSync();
  }

  async [Symbol.asyncDispose]() {
    if (this.#entries) await this.close();
  }
}

/** @param {import("./steps.js").Plan} listing @param {string} path @returns {Generator<any, Dir, any>} */
function* opened(listing, path) {
  return new Dir(yield* listing, path);
}

/** @param {any} path @param {any} [given] */
exports.opendir = (path, given) => {
  path = toPath(path);
  const { encoding, recursive, bufferSize } = toOptions(given, { bufferSize: 32 });
  errors.validateUint32(bufferSize, "options.bufferSize", true);
  return opened(readdir(path, { encoding, recursive: Boolean(recursive), withFileTypes: true }, "opendir"), path);
};

exports.Dir = Dir;
