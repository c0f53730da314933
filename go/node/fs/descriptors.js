// A runtime's file descriptors, and what is done with one. They are its own, and never the process's.
"use strict";

const loop = require("../../builtin/loop");
const errors = require("../errors");
const { asBuffer, encodeText, toFlags, toNewMode, toOptions, toPath } = require("./arguments.js");
const { abortable, done, during, step } = require("./steps.js");

const { ERR_INVALID_ARG_TYPE, ERR_INVALID_ARG_VALUE, ERR_OUT_OF_RANGE, validateInteger } = errors;

/** The handles of the standard input, and of nothing. */
const STDIN = -1;
const CLOSED = -2;

/** @type {Map<number, number>} */
const handles = new Map([[0, STDIN]]);
let lastDescriptor = 16;

/** @param {any} fd @returns {number} */
function handleOf(fd) {
  if (typeof fd === "number" && (fd < 0 || fd >= 2 ** 31) && Number.isFinite(fd)) throw ERR_OUT_OF_RANGE("fd", ">= 0 && <= 2147483647", fd);
  errors.validateInt32(fd, "fd", 0);
  return handles.get(fd) ?? CLOSED;
}

/** @param {unknown} fd @returns {fd is 1 | 2} */
const isOutput = (fd) => fd === 1 || fd === 2;

/** @param {any} file @returns {import("./native").Target} */
const targetOf = (file) => (file === (typeof file === "number" ? file | 0 : NaN) ? ["", handleOf(file)] : [toPath(file), 0]);

/** @param {any} path @param {any} [flags] @param {any} [mode] */
exports.open = (path, flags, mode) => {
  path = toPath(path);
  return step("open", [path, toFlags(flags), toNewMode(mode, 0o666)], during("open", path), (handle) => {
    handles.set(++lastDescriptor, handle);
    return lastDescriptor;
  });
};

/** @param {any} fd */
exports.close = (fd) => {
  const handle = handleOf(fd);
  if (fd <= 2) return done(() => {});
  handles.delete(fd);
  if (handle !== CLOSED) return step("close", [handle], during("close"));
  return done(() => {
    throw errors.fileError("EBADF", "close");
  });
};

/** @param {ArrayBufferView} view */
const bytesOf = (view, offset = 0, length = view.byteLength - offset) => new Uint8Array(view.buffer, view.byteOffset + offset, length);

/** @param {any} position @param {number} length @returns {number} */
function readPosition(position, length) {
  if (typeof position === "bigint") {
    const last = 2n ** 63n - 1n - BigInt(length);
    if (position < -1n || position > last) throw ERR_OUT_OF_RANGE("position", `>= -1 && <= ${last}`, position);
    return Math.min(Number(position), 2 ** 62);
  }
  if (position == null) return -1;
  if (typeof position !== "number") throw ERR_INVALID_ARG_TYPE("position", ["integer", "bigint"], position);
  validateInteger(position, "position", -1);
  return position;
}

/** @param {any} fd @param {any} buffer @param {any} offset @param {any} length @param {any} position */
exports.read = (fd, buffer, offset, length, position) => {
  const handle = handleOf(fd);
  errors.validateBuffer(buffer);
  validateInteger((offset ??= 0), "offset", 0);
  length |= 0;
  position = readPosition(position, length);
  if (length === 0) return done(() => 0);
  if (buffer.byteLength === 0) throw ERR_INVALID_ARG_VALUE("buffer", buffer, "is empty and cannot be written");
  if (length < 0) throw ERR_OUT_OF_RANGE("length", ">= 0", length);
  if (offset + length > buffer.byteLength) throw ERR_OUT_OF_RANGE("length", `<= ${buffer.byteLength - offset}`, length);
  return step("read", [handle, length, position], during("read"), (data) => {
    bytesOf(buffer).set(data, offset);
    return data.length;
  });
};

/** Gives the arguments of read after the buffer. @param {any} buffer @param {any} options @returns {[any, any, any]} */
exports.readOptions = (buffer, options) => {
  if (options !== undefined) errors.validateObject(options, "options", { nullable: true });
  const { offset = 0, length = buffer?.byteLength - offset, position = null } = options ?? {};
  return [offset, length, position];
};

/** @param {any} buffers */
function totalLength(buffers) {
  if (!Array.isArray(buffers) || !buffers.every(ArrayBuffer.isView)) throw ERR_INVALID_ARG_TYPE("buffers", "ArrayBufferView[]", buffers);
  return buffers.reduce((sum, buffer) => sum + buffer.byteLength, 0);
}

/** @param {any} position @returns {number} */
const loosePosition = (position) => (typeof position === "bigint" || Number.isSafeInteger(position) ? Number(position) : -1);

/** @param {any} fd @param {any} buffers @param {any} [position] */
exports.readv = (fd, buffers, position) =>
  step("read", [handleOf(fd), totalLength(buffers), loosePosition(position)], during("read"), (data) => {
    let offset = 0;
    for (const buffer of buffers) bytesOf(buffer).set(data.subarray(offset, (offset += buffer.byteLength)));
    return data.length;
  });

/** @param {any} fd @param {string | Uint8Array} data @param {any} position */
function put(fd, data, position) {
  if (!isOutput(fd)) return step("write", [handleOf(fd), data, loosePosition(position)], during("write"));
  loop.write(fd, data);
  return done(() => require("../buffer").Buffer.byteLength(data));
}

/** @param {any} data @param {string} name */
function checkText(data, name) {
  if (typeof data !== "string") throw ERR_INVALID_ARG_TYPE(name, ["string", "Buffer", "TypedArray", "DataView"], data);
}

/** After a string come its position and encoding. @param {any} fd @param {any} data @param {any} [offset] @param {any} [length] @param {any} [position] */
exports.write = (fd, data, offset, length, position) => {
  handleOf(fd);
  if (!ArrayBuffer.isView(data)) {
    checkText(data, "buffer");
    const encoding = typeof length === "string" ? require("../buffer/encodings.js").normalizeEncoding(length) : undefined;
    if (encoding === "hex" && data.length % 2)
      throw ERR_INVALID_ARG_VALUE("encoding", length, `is invalid for data of length ${data.length}`);
    return put(fd, encodeText(data, encoding), offset);
  }
  if (typeof offset === "object" && offset !== null) ({ offset, length, position } = offset);
  validateInteger((offset ??= 0), "offset", 0);
  if (typeof length !== "number") length = data.byteLength - offset;
  if (offset > data.byteLength) throw ERR_OUT_OF_RANGE("offset", `<= ${data.byteLength}`, offset);
  if (length > data.byteLength - offset) throw ERR_OUT_OF_RANGE("length", `<= ${data.byteLength - offset}`, length);
  if (length < 0) throw ERR_OUT_OF_RANGE("length", ">= 0", length);
  errors.validateInt32(length, "length", 0);
  return put(fd, bytesOf(data, offset, length), position);
};

/** @param {any} fd @param {any} buffers @param {any} [position] */
exports.writev = (fd, buffers, position) => {
  handleOf(fd);
  const joined = new Uint8Array(totalLength(buffers));
  let offset = 0;
  for (const buffer of buffers) {
    joined.set(bytesOf(buffer), offset);
    offset += buffer.byteLength;
  }
  return buffers.length === 0 ? done(() => 0) : put(fd, joined, position);
};

/** @param {any} file @param {any} [given] */
exports.readFile = (file, given) => {
  const { encoding, flag, signal } = toOptions(given);
  const [path, handle] = targetOf(file === "/dev/stdin" ? 0 : file);
  /** @param {any} failure */
  const blame = (failure) => (handle || failure.code === "EISDIR" ? during("read") : during("open", path))(failure);
  const read = step("readFile", [path, handle, toFlags(flag)], blame, (data) =>
    encoding ? asBuffer(data).toString(encoding) : asBuffer(data),
  );
  return abortable(read, signal);
};

/** @param {any} file @param {any} data @param {any} [given] */
exports.writeFile = (file, data, given, usualFlag = "w") => {
  const { encoding, flag, mode, flush, signal } = toOptions(given);
  errors.validateBoolean(flush ?? false, "options.flush");
  if (!ArrayBuffer.isView(data)) {
    checkText(data, "data");
    data = encodeText(data, encoding);
  }
  if (isOutput(file)) {
    loop.write(file, data);
    return done(() => {});
  }
  const [path, handle] = targetOf(file);
  const flags = toFlags(flag || usualFlag);
  const blame = handle ? during("write") : during("open", path);
  return abortable(step("writeFile", [path, handle, data, flags, toNewMode(mode, 0o666), Boolean(flush)], blame), signal);
};

/** @param {any} file @param {any} data @param {any} [options] */
exports.appendFile = (file, data, options) => exports.writeFile(file, data, options, "a");

/** @param {any} length */
function toLength(length = 0) {
  validateInteger(length, "len");
  return Math.max(length, 0);
}

/** @param {any} path @param {any} [length] */
exports.truncate = (path, length) => {
  length = toLength(length);
  path = toPath(path);
  return step("truncate", [path, 0, length], during("open", path));
};

/** @param {any} fd @param {any} [length] */
exports.ftruncate = (fd, length) => {
  length = toLength(length);
  return step("truncate", ["", handleOf(fd), length], during("ftruncate"));
};

/** @param {any} fd */
exports.fsync = (fd) => (isOutput(fd) ? done(() => {}) : step("sync", [handleOf(fd)], during("fsync")));

/** @param {any} fd */
exports.fdatasync = (fd) => (isOutput(fd) ? done(() => {}) : step("sync", [handleOf(fd)], during("fdatasync")));

exports.handleOf = handleOf;
