// https://nodejs.org/api/fs.html#class-fsreadstream and #class-fswritestream
"use strict";

const errors = require("../errors");
const { Buffer } = require("../buffer");
const { Readable, Writable, finished } = require("../stream");
const { toOptions, toPath } = require("./arguments.js");

const access = Symbol("file");

/** @typedef {(error?: any, ...results: any[]) => void} Callback */

/** Gives a FileHandle the functions of fs that a stream calls. @param {any} handle */
function functionsOver(handle) {
  /** @param {Promise<any>} promise @param {Callback} callback */
  const answer = (promise, callback) =>
    promise.then((result) => callback(null, result?.bytesRead ?? result?.bytesWritten, result?.buffer ?? result?.buffers), callback);
  /** @param {string} method */
  const forward =
    (method) =>
    (/** @type {any[]} */ ...args) =>
      answer(handle[method](...args.slice(1, -1)), args.at(-1));
  return { read: forward("read"), write: forward("write"), writev: forward("writev"), fsync: forward("sync"), close: forward("close") };
}

/** A stream's way to its file. It looks each function up when it calls it, since packages replace them. */
class FileAccess {
  /** @type {(() => void) | undefined} What waits for the read or write that is under way. */
  #afterWork;
  #working = false;

  /** @param {any} stream @param {any} path @param {any} options @param {string} usualFlags */
  constructor(stream, path, options, usualFlags) {
    const { fd } = options;
    this.stream = stream;
    this.fs = options.fs || require("./index.js");
    this.flush = options.flush ?? false;
    errors.validateBoolean(this.flush, "options.flush");
    if (fd == null) {
      this.need("open");
      stream.fd = null;
      stream.path = ArrayBuffer.isView(path) ? path : toPath(path);
      stream.flags = options.flags === undefined ? usualFlags : options.flags;
      stream.mode = options.mode === undefined ? 0o666 : options.mode;
    } else if (typeof fd === "number") {
      errors.validateInt32(fd, "options.fd", 0);
      stream.fd = fd;
    } else if (fd instanceof require("./file_handle.js").FileHandle) {
      if (options.fs) throw errors.ERR_METHOD_NOT_IMPLEMENTED("FileHandle with fs");
      this.fs = functionsOver(fd);
      stream.fd = fd.fd;
      fd.on("close", () => stream.close());
    } else {
      throw errors.ERR_INVALID_ARG_TYPE("options.fd", ["number", "FileHandle"], fd);
    }
    if (options.autoDestroy) this.need("close");
    if (this.flush) this.need("fsync");
    if (options.start !== undefined) errors.validateInteger(options.start, "start", 0);
    stream.start = stream.pos = options.start;
  }

  /** @param {string} name */
  need(name) {
    errors.validateFunction(this.fs[name], `options.fs.${name}`);
  }

  /** @param {Function} usualOpen @param {Callback} callback */
  open(usualOpen, callback) {
    const { stream } = this;
    if (typeof stream.fd === "number") return callback();
    if (stream.open !== usualOpen) return this.#openTheOldWay(callback);
    this.fs.open(stream.path, stream.flags, stream.mode, (/** @type {any} */ error, /** @type {number} */ fd) => {
      if (error) return callback(error);
      stream.fd = fd;
      callback();
      stream.emit("open", fd);
      stream.emit("ready");
    });
  }

  /** A subclass with an open method of its own tells the outcome by an event. @param {Callback} callback */
  #openTheOldWay(callback) {
    const { stream } = this;
    const { emit } = stream;
    stream.emit = (/** @type {string} */ event, /** @type {any[]} */ ...args) => {
      if (event !== "open" && event !== "error") return emit.call(stream, event, ...args);
      stream.emit = emit;
      callback(event === "error" ? args[0] : undefined);
      return event === "error" || emit.call(stream, event, ...args);
    };
    stream.open();
  }

  /** Reads or writes, and holds off closing meanwhile. @param {string} name @param {any[]} args @param {Callback} callback */
  work(name, args, callback) {
    this.#working = true;
    this.fs[name](this.stream.fd, ...args, (/** @type {any} */ error, /** @type {any[]} */ ...results) => {
      this.#working = false;
      callback(error, ...results);
      if (!this.#working) this.#afterWork?.();
    });
  }

  /** @param {any} error @param {Callback} callback */
  close(error, callback) {
    const { stream } = this;
    this.#afterWork = undefined;
    if (this.#working) return void (this.#afterWork = () => this.close(error, callback));
    if (typeof stream.fd !== "number") return callback(error);
    /** @param {any} [unflushed] */
    const close = (unflushed) => {
      this.fs.close(stream.fd, (/** @type {any} */ unclosed) => callback(unclosed || unflushed || error));
      stream.fd = null;
    };
    if (this.flush) this.fs.fsync(stream.fd, close);
    else close();
  }
}

/** @param {any} given @param {object} [defaults] */
function streamOptions(given, defaults) {
  const options = toOptions(given, defaults);
  options.autoDestroy = options.autoClose === undefined ? true : options.autoClose;
  return options;
}

const deprecatedOpen = (/** @type {string} */ name) => errors.deprecate(() => {}, `${name}.prototype.open() is deprecated`, "DEP0135");
const openForReading = deprecatedOpen("ReadStream");
const openForWriting = deprecatedOpen("WriteStream");

class ReadStream extends Readable {
  /** @type {FileAccess} Unset if the constructor has thrown. */
  [access];

  /** @param {any} path @param {any} [given] */
  constructor(path, given) {
    const options = streamOptions(given);
    options.highWaterMark ??= 64 * 1024;
    super(options);
    this[access] = new FileAccess(this, path, options, "r");
    this[access].need("read");
    const { start, end = Infinity } = options;
    if (end !== Infinity) errors.validateInteger(end, "end", 0);
    if (start > end) throw errors.ERR_OUT_OF_RANGE("start", `<= "end" (here: ${end})`, start);
    this.end = end;
    this.bytesRead = 0;
  }

  /** @param {Callback} callback */
  _construct(callback) {
    this[access]?.open(openForReading, callback);
  }

  /** @this {any} @param {number} wanted */
  _read(wanted) {
    const length = Math.min(wanted, this.end + 1 - (this.pos ?? this.bytesRead));
    if (length <= 0) return void this.push(null);
    const buffer = Buffer.allocUnsafeSlow(length);
    this[access].work("read", [buffer, 0, length, this.pos], (/** @type {any} */ error, /** @type {number} */ count) => {
      if (this.destroyed) return;
      if (error) return require("../stream/lifecycle.js").fail(this, error);
      if (this.pos !== undefined) this.pos += count;
      this.bytesRead += count;
      // A short read is copied, so that it does not hold the whole buffer.
      this.push(count === 0 ? null : count === length ? buffer : Buffer.from(buffer.subarray(0, count)));
    });
  }

  /** @param {any} error @param {Callback} callback */
  _destroy(error, callback) {
    if (this[access]) this[access].close(error, callback);
    else callback(error);
  }

  /** @param {any} [callback] */
  close(callback) {
    if (typeof callback === "function") finished(this, callback);
    this.destroy();
  }
}

/** How many writes in a row may take nothing. */
const fruitlessWrites = 5;

class WriteStream extends Writable {
  /** @type {FileAccess} Unset if the constructor has thrown. */
  [access];

  /** @param {any} path @param {any} [given] */
  constructor(path, given) {
    const options = streamOptions(given);
    options.decodeStrings = true;
    super(options);
    const file = (this[access] = new FileAccess(this, path, options, "w"));
    if (file.fs.write || !file.fs.writev) file.need("write");
    if (file.fs.writev) file.need("writev");
    else Object.assign(this, { _writev: null });
    this.bytesWritten = 0;
    if (options.encoding) this.setDefaultEncoding(options.encoding);
  }

  /** @param {Callback} callback */
  _construct(callback) {
    this[access]?.open(openForWriting, callback);
  }

  /** @param {any} chunk @param {string} _encoding @param {Callback} callback */
  _write(chunk, _encoding, callback) {
    writeAll(this, [chunk], !this[access].fs.write, callback);
  }

  /** @param {{chunk: any}[]} entries @param {Callback} callback */
  _writev(entries, callback) {
    writeAll(
      this,
      entries.map(({ chunk }) => chunk),
      true,
      callback,
    );
  }

  /** @param {any} error @param {Callback} callback */
  _destroy(error, callback) {
    if (this[access]) this[access].close(error, callback);
    else callback(error);
  }

  /** @this {any} @param {any} [callback] */
  close(callback) {
    if (callback && this.closed) return require("../../builtin/loop").nextTick(callback);
    if (callback) this.on("close", callback);
    if (!this.autoClose) this.on("finish", this.destroy);
    this.end();
  }
}

/** @param {any} stream @param {Uint8Array[]} chunks @param {boolean} gathered @param {Callback} callback */
function writeAll(stream, chunks, gathered, callback, tries = 1) {
  const args = gathered ? [chunks, stream.pos] : [chunks[0], 0, chunks[0].length, stream.pos];
  stream[access].work(gathered ? "writev" : "write", args, (/** @type {any} */ error, count = 0) => {
    if (error?.code === "EAGAIN") [error, count] = [null, 0];
    if (error || stream.destroyed) return callback(error ?? require("../stream/errors.js").ERR_STREAM_DESTROYED("write"));
    stream.bytesWritten += count;
    if (stream.pos !== undefined) stream.pos += count;
    if (count >= chunks.reduce((sum, chunk) => sum + chunk.length, 0)) return callback();
    if (count === 0 && tries > fruitlessWrites) return callback(errors.codedError(Error, "ERR_SYSTEM_ERROR", "write failed"));
    writeAll(stream, [Buffer.concat(chunks).subarray(count)], gathered, callback, count === 0 ? tries + 1 : 1);
  });
}

/** @param {any} Class @param {string} state The name of the property that holds the stream's state. @param {Function} open */
function finish(Class, state, open) {
  /** @param {any} stream */
  const stateOf = (stream) => {
    if (!stream[state]) throw errors.ERR_INVALID_THIS(Class.name);
    return stream[state];
  };
  Class.prototype.open = open;
  Object.defineProperties(Class.prototype, {
    autoClose: {
      get() {
        return stateOf(this).autoDestroy;
      },
      set(value) {
        stateOf(this).autoDestroy = value;
      },
    },
    pending: {
      get() {
        return this.fd === null;
      },
      configurable: true,
    },
  });
  return errors.callable(Class);
}

Object.assign(WriteStream.prototype, { destroySoon: Writable.prototype.end });

exports.ReadStream = finish(ReadStream, "_readableState", openForReading);
exports.WriteStream = finish(WriteStream, "_writableState", openForWriting);
