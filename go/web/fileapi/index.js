// Blob and File: https://w3c.github.io/FileAPI/#blob-section
"use strict";

const { utf8Decode, utf8Encode } = require("../encoding");
const webidl = require("../webidl");

/**
 * A blob's bytes. No script sees a part, so blobs share them.
 * @typedef {{ parts: Uint8Array<ArrayBuffer>[], size: number, type: string }} Contents
 */

const blobMembers = {
  type: { type: webidl.DOMString, default: "" },
  endings: { type: webidl.enumeration(["transparent", "native"]), default: "transparent" },
};
const BlobPropertyBag = webidl.dictionary("BlobPropertyBag", blobMembers);
const FilePropertyBag = webidl.dictionary("FilePropertyBag", blobMembers, { lastModified: webidl.longLong });
const BlobParts = webidl.sequence((value, what) => {
  if (isBlob(value)) return value;
  return webidl.isObject(value) && webidl.isBufferSource(value) ? webidl.AllowSharedBufferSource(value, what) : `${value}`;
});
const position = webidl.integer("long long", "Clamp");

const streamChunkSize = 64 * 1024;

/** @param {string} type */
const normalizeType = (type) => (/[^ -~]/.test(type) ? "" : type.toLowerCase());

/**
 * https://w3c.github.io/FileAPI/#process-blob-parts, where the native line ending is LF on every system.
 * @param {(Blob | Uint8Array | string)[]} items
 * @param {{ type: string, endings: string }} options
 * @returns {Contents}
 */
function gather(items, { type, endings }) {
  const parts = [];
  let size = 0;
  for (const item of items) {
    let added;
    if (typeof item === "string") added = [utf8Encode(endings === "native" ? item.replace(/\r\n?/g, "\n") : item)];
    else if (isBlob(item)) added = contentsOf(item).parts;
    else added = item.length > 0 ? [new Uint8Array(item)] : [];
    for (const part of added) {
      if (part.length > 0) parts.push(part);
      size += part.length;
    }
  }
  return { parts, size, type: normalizeType(type) };
}

/**
 * Gives the bytes in a new buffer.
 * @param {Uint8Array[]} parts
 * @param {number} size
 */
function concatenate(parts, size) {
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}

/**
 * Gives bytes that must not be changed, or shown to a script.
 * @param {Contents} contents
 */
function viewContents({ parts, size }) {
  return parts.length === 1 ? parts[0] : concatenate(parts, size);
}

/**
 * @param {Contents} contents
 * @param {number} start
 * @param {number} end
 * @param {string} type
 * @returns {Contents}
 */
function sliceContents(contents, start, end, type) {
  const parts = [];
  let offset = 0;
  for (const part of contents.parts) {
    const from = Math.max(start - offset, 0);
    const to = Math.min(end - offset, part.length);
    if (from < to) parts.push(new Uint8Array(part.buffer, part.byteOffset + from, to - from));
    offset += part.length;
  }
  return { parts, size: Math.max(end - start, 0), type };
}

/**
 * Gives a byte stream of copies.
 * @param {Contents} contents
 */
function streamContents({ parts }) {
  let index = 0;
  let offset = 0;
  return require("../streams/bytes.js").createByteReadable({
    pull(controller) {
      if (index < parts.length) {
        const { buffer, byteOffset, length } = parts[index];
        const count = Math.min(length - offset, streamChunkSize);
        const chunk = new Uint8Array(new Uint8Array(buffer, byteOffset + offset, count));
        offset += count;
        if (offset === length) [index, offset] = [index + 1, 0];
        controller.enqueue(chunk);
      }
      if (index === parts.length) controller.end();
    },
    cancel: undefined,
  });
}

/** @type {(value: unknown) => Contents | undefined} */
let slotsOf;

/**
 * @param {unknown} value
 * @returns {value is Blob}
 */
function isBlob(value) {
  return slotsOf(value) !== undefined;
}

/**
 * @param {unknown} blob
 * @param {string} [what] names the value in an error, if it is not the receiver
 */
function contentsOf(blob, what) {
  const contents = slotsOf(blob);
  if (contents !== undefined) return contents;
  throw what === undefined ? webidl.invalidThis("Blob") : webidl.typeError(`${what} is not of type Blob`);
}

class Blob {
  /** @type {Contents} */
  #contents;

  static {
    slotsOf = (value) => (typeof value === "object" && value !== null && #contents in value ? value.#contents : undefined);
  }

  /**
   * @param {any} blobParts
   * @param {any} options
   */
  constructor(blobParts = undefined, options = undefined) {
    if (blobParts === webidl.internal) this.#contents = options;
    else this.#contents = gather(blobParts === undefined ? [] : BlobParts(blobParts, "Blob's parts"), BlobPropertyBag(options));
  }

  get size() {
    return contentsOf(this).size;
  }

  get type() {
    return contentsOf(this).type;
  }

  /**
   * @param {unknown} start
   * @param {unknown} end
   * @param {unknown} contentType
   */
  slice(start = 0, end = Infinity, contentType = "") {
    const contents = contentsOf(this);
    /** @param {number} index */
    const within = (index) => (index < 0 ? Math.max(contents.size + index, 0) : Math.min(index, contents.size));
    return createBlob(sliceContents(contents, within(position(start)), within(position(end)), normalizeType(`${contentType}`)));
  }

  stream() {
    return require("../streams/readable_stream.js").exposeReadable(streamContents(contentsOf(this)));
  }

  async text() {
    return utf8Decode(viewContents(contentsOf(this)));
  }

  async arrayBuffer() {
    const { parts, size } = contentsOf(this);
    return concatenate(parts, size).buffer;
  }

  async bytes() {
    const { parts, size } = contentsOf(this);
    return concatenate(parts, size);
  }
}
webidl.defineInterface(Blob, { inspect: ["size", "type"] });

/** @param {Contents} contents */
function createBlob(contents) {
  return new Blob(webidl.internal, contents);
}
webidl.registerSerializable({ is: isBlob, serialize: (blob) => contentsOf(blob), deserialize: createBlob });

/** @typedef {{ name: string, lastModified: number }} Details */

/** @type {(value: unknown) => Details | undefined} */
let detailsOf;

/**
 * @param {unknown} value
 * @returns {value is File}
 */
function isFile(value) {
  return detailsOf(value) !== undefined;
}

class File extends Blob {
  /** @type {Details} */
  #details;

  static {
    detailsOf = (value) => (typeof value === "object" && value !== null && #details in value ? value.#details : undefined);
  }

  /**
   * @param {any} fileBits
   * @param {any} fileName
   * @param {any} options
   */
  constructor(fileBits, fileName, options = undefined) {
    let contents = options;
    let details = fileName;
    if (fileBits !== webidl.internal) {
      webidl.requireArguments(arguments.length, 2, "File");
      const items = BlobParts(fileBits, "File's bits");
      const name = webidl.USVString(fileName);
      const bag = FilePropertyBag(options);
      contents = gather(items, bag);
      details = { name, lastModified: bag.lastModified ?? Date.now() };
    }
    super(webidl.internal, contents);
    this.#details = details;
  }

  get name() {
    return this.#details.name;
  }

  get lastModified() {
    return this.#details.lastModified;
  }
}
webidl.defineInterface(File, { inspect: ["size", "type", "name", "lastModified"] });

/**
 * @param {Contents} contents
 * @param {string} name
 */
function createFile(contents, name, lastModified = Date.now()) {
  return new File(webidl.internal, { name, lastModified }, contents);
}
webidl.registerSerializable({
  is: isFile,
  serialize: (file) => ({ contents: contentsOf(file), details: detailsOf(file) }),
  deserialize: ({ contents, details }) => new File(webidl.internal, details, contents),
});

/**
 * @param {Uint8Array<ArrayBuffer>} bytes which nothing may change afterwards
 * @param {string} type
 * @returns {Contents}
 */
function adoptBytes(bytes, type) {
  return { parts: bytes.length > 0 ? [bytes] : [], size: bytes.length, type };
}

exports.Blob = Blob;
exports.File = File;
exports.adoptBytes = adoptBytes;
exports.concatenate = concatenate;
exports.contentsOf = contentsOf;
exports.createBlob = createBlob;
exports.createFile = createFile;
exports.detailsOf = (/** @type {unknown} */ value) => detailsOf(value);
exports.isBlob = isBlob;
exports.isFile = isFile;
exports.normalizeType = normalizeType;
exports.sliceContents = sliceContents;
exports.streamContents = streamContents;
exports.viewContents = viewContents;
