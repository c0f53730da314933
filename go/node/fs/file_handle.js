// https://nodejs.org/api/fs.html#class-filehandle
"use strict";

const errors = require("../errors");
const EventEmitter = require("../events");
const { toOptions } = require("./arguments.js");
const descriptors = require("./descriptors.js");
const status = require("./status.js");
const { promiseOf, throwIfAborted } = require("./steps.js");

/** @param {any} data */
const isChunked = (data) =>
  typeof data === "object" && !ArrayBuffer.isView(data) && Boolean(data?.[Symbol.iterator] ?? data?.[Symbol.asyncIterator]);

class FileHandle extends EventEmitter {
  #fd;
  /** @type {Set<Promise<unknown>>} What close waits for. */
  #working = new Set();
  /** @type {Promise<void> | undefined} */
  #closing;
  #locked = false;

  /** @param {number} fd */
  constructor(fd) {
    super();
    this.#fd = fd;
  }

  get fd() {
    return this.#fd;
  }

  /** @param {string} syscall @param {(fd: number) => import("./steps.js").Plan} plan */
  async #run(syscall, plan) {
    if (this.#fd === -1) throw Object.assign(new Error("file closed"), { code: "EBADF", syscall });
    const work = promiseOf(() => plan(this.#fd));
    this.#working.add(work);
    try {
      return await work;
    } finally {
      this.#working.delete(work);
    }
  }

  /** @param {any} mode */
  chmod(mode) {
    return this.#run("fchmod", (fd) => status.fchmod(fd, mode));
  }

  /** @param {any} uid @param {any} gid */
  chown(uid, gid) {
    return this.#run("fchown", (fd) => status.fchown(fd, uid, gid));
  }

  datasync() {
    return this.#run("fdatasync", descriptors.fdatasync);
  }

  sync() {
    return this.#run("fsync", descriptors.fsync);
  }

  /** @param {any} [options] */
  stat(options) {
    return this.#run("fstat", (fd) => status.fstat(fd, options));
  }

  /** @param {any} [length] */
  truncate(length) {
    return this.#run("ftruncate", (fd) => descriptors.ftruncate(fd, length));
  }

  /** @param {any} atime @param {any} mtime */
  utimes(atime, mtime) {
    return this.#run("futimes", (fd) => status.futimes(fd, atime, mtime));
  }

  /** @param {any} [buffer] @param {any} [offset] @param {any} [length] @param {any} [position] */
  async read(buffer, offset, length, position) {
    if (!ArrayBuffer.isView(buffer)) {
      if (buffer !== undefined) errors.validateObject(buffer, "options", { nullable: true });
      offset = buffer ?? {};
      ({ buffer = require("../buffer").Buffer.alloc(16384) } = offset);
    }
    if (offset !== null && typeof offset === "object") [offset, length, position] = descriptors.readOptions(buffer, offset);
    length ??= buffer?.byteLength - (offset ?? 0);
    return { __proto__: null, bytesRead: await this.#run("read", (fd) => descriptors.read(fd, buffer, offset, length, position)), buffer };
  }

  /** @param {any} buffers @param {any} [position] */
  async readv(buffers, position) {
    return { __proto__: null, bytesRead: await this.#run("readv", (fd) => descriptors.readv(fd, buffers, position)), buffers };
  }

  /** @param {any} [options] */
  readFile(options) {
    return this.#run("readFile", (fd) => descriptors.readFile(fd, options));
  }

  /** @param {any} buffer @param {any[]} rest */
  async write(buffer, ...rest) {
    return { __proto__: null, bytesWritten: await this.#run("write", (fd) => descriptors.write(fd, buffer, ...rest)), buffer };
  }

  /** @param {any} buffers @param {any} [position] */
  async writev(buffers, position) {
    return { __proto__: null, bytesWritten: await this.#run("writev", (fd) => descriptors.writev(fd, buffers, position)), buffers };
  }

  /** @param {any} data @param {any} [given] */
  async writeFile(data, given) {
    if (!isChunked(data)) return this.#run("writeFile", (fd) => descriptors.writeFile(fd, data, given));
    const { encoding, signal, flush } = toOptions(given);
    throwIfAborted(signal);
    for await (const chunk of data) {
      const bytes = ArrayBuffer.isView(chunk) ? chunk : require("../buffer").Buffer.from(chunk, encoding);
      await this.#run("writeFile", (fd) => descriptors.writeFile(fd, bytes, { signal }));
    }
    if (flush) await this.sync();
  }

  /** @param {any} data @param {any} [options] */
  appendFile(data, options) {
    return this.writeFile(data, options);
  }

  close = () => {
    const fd = this.#fd;
    if (fd === -1) return this.#closing ?? Promise.resolve();
    this.#fd = -1;
    const close = () => promiseOf(() => descriptors.close(fd));
    this.#closing = (this.#working.size > 0 ? Promise.allSettled(this.#working).then(close) : close()).finally(
      () => (this.#closing = undefined),
    );
    this.emit("close");
    return this.#closing;
  };

  async [Symbol.asyncDispose]() {
    await this.close();
  }

  /** @param {any} [options] */
  createReadStream(options) {
    return new (require("./streams.js").ReadStream)(undefined, { ...options, fd: this });
  }

  /** @param {any} [options] */
  createWriteStream(options) {
    return new (require("./streams.js").WriteStream)(undefined, { ...options, fd: this });
  }

  /** @param {any} [options] */
  readLines(options) {
    return require("../readline").createInterface({ input: this.createReadStream(options), crlfDelay: Infinity });
  }

  /** @param {any} [options] */
  readableWebStream(options = {}) {
    if (this.#fd === -1) throw errors.ERR_INVALID_STATE("The FileHandle is closed");
    if (this.#locked) throw errors.ERR_INVALID_STATE("The FileHandle is locked");
    errors.validateObject(options, "options");
    const { autoClose = false } = options;
    errors.validateBoolean(autoClose, "options.autoClose");
    this.#locked = true;
    const finish = () => (autoClose ? this.close() : undefined);
    return new (require("../stream/web.js").ReadableStream)({
      type: "bytes",
      autoAllocateChunkSize: 16384,
      pull: async (/** @type {any} */ controller) => {
        const request = controller.byobRequest;
        const { bytesRead } = this.#fd === -1 ? { bytesRead: 0 } : await this.read(request.view);
        if (bytesRead === 0) {
          controller.close();
          await finish();
        }
        request.respond(bytesRead);
      },
      cancel: finish,
    });
  }
}

exports.FileHandle = FileHandle;
exports.isChunked = isChunked;
