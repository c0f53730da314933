// Bodies, and the mixin that Request and Response share: https://fetch.spec.whatwg.org/#body-mixin
"use strict";

const { queueMicrotask } = require("../../builtin/loop");
const { utf8Decode, utf8Encode } = require("../encoding");
const { adoptBytes, concatenate, contentsOf, createBlob, isBlob, normalizeType, streamContents, viewContents } = require("../fileapi");
const { extractMIMEType, serializeMIMEType } = require("../fileapi/mime.js");
const webidl = require("../webidl");
const { Feed, feeds, streamFeed } = require("./feed.js");
const native = require("./native");

/** @import { Contents } from "../fileapi" */
/** @import { ReadRequest, Readable } from "../streams/readable.js" */
/** @typedef {string | Contents} Source bytes that can be sent again; a string stands for its UTF-8 */
/** @typedef {{ read(request: ReadRequest): void, cancel(reason: unknown): void }} ChunkReader */

function ignore() {}

/** @param {Source} source */
const asContents = (source) => (typeof source === "string" ? adoptBytes(utf8Encode(source), "") : source);

/** Most bodies are read whole, so one gets a stream only when that is needed. Until then, `#taken` stands for locked and disturbed. */
class Body {
  /** @type {Feed | undefined} */
  #feed;
  /** @type {Readable | undefined} */
  #readable;
  /** @type {object | undefined} */
  #stream;
  #taken = false;

  /**
   * @param {Source | null} source
   * @param {Feed | Readable} [from] gives the bytes, if the source does not
   * @param {object} [stream] the ReadableStream, if the script brought it
   */
  constructor(source, from, stream) {
    this.source = source;
    if (from instanceof Feed) this.#feed = from;
    else this.#readable = from;
    this.#stream = stream;
  }

  get readable() {
    if (this.#readable !== undefined) return this.#readable;
    if (this.#taken) {
      this.#readable = streamContents(asContents(""));
      this.#lock(this.#readable).cancel(undefined);
    } else {
      this.#readable = this.#feed === undefined ? streamContents(asContents(this.source ?? "")) : streamFeed(this.#feed);
    }
    return this.#readable;
  }

  get stream() {
    return (this.#stream ??= require("../streams/readable_stream.js").exposeReadable(this.readable));
  }

  get used() {
    return this.#readable === undefined ? this.#taken : this.#readable.disturbed;
  }

  get unusable() {
    return this.used || this.#readable?.reader !== undefined;
  }

  /** Whether the bytes no longer have the codings that they came with. */
  get decoded() {
    return (this.#feed ?? (this.#readable && feeds.get(this.#readable)))?.decoded === true;
  }

  /** Uses the body up and gives its source, or gives null and does nothing if it has none. */
  takeSource() {
    if (this.source !== null && this.#readable !== undefined) this.takeReader().cancel(undefined);
    this.#taken ||= this.source !== null;
    return this.source;
  }

  /**
   * Uses the body up. The chunks are not checked.
   * @returns {ChunkReader}
   */
  takeReader() {
    if (this.#readable !== undefined || this.#feed === undefined) return this.#lock(this.readable);
    this.#taken = true;
    return this.#feed;
  }

  /**
   * @param {Readable} readable
   * @returns {ChunkReader}
   */
  #lock(readable) {
    const { Reader } = require("../streams/readable.js");
    const reader = new Reader(readable);
    readable.disturbed = true;
    return { read: (request) => reader.read(request), cancel: (reason) => void readable.cancel(reason).then(undefined, ignore) };
  }

  /** Uses the body up, and gives one with the same bytes: https://streams.spec.whatwg.org/#readablestream-create-a-proxy */
  transfer() {
    if (this.source !== null) return new Body(this.takeSource());
    const reader = this.takeReader();
    if (reader instanceof Feed) return new Body(null, reader);
    const { createReadable } = require("../streams/readable.js");
    /** @param {import("../streams/readable.js").DefaultController} controller */
    const pull = (controller) =>
      new Promise((resolve) => {
        reader.read({
          onChunk: (chunk) => resolve(controller.enqueue(chunk)),
          onClose: () => controller.close(),
          onError: (error) => controller.error(error),
        });
      });
    return new Body(null, createReadable({ pull, cancel: reader.cancel }, 0));
  }

  /** https://fetch.spec.whatwg.org/#concept-body-clone */
  clone() {
    if (this.source !== null && this.#readable === undefined) return new Body(this.source);
    const [first, second] = require("../streams/tee.js").tee(this.readable, true);
    const feed = feeds.get(this.readable);
    if (feed !== undefined) feeds.set(first, feed).set(second, feed);
    this.#readable = first;
    this.#stream = undefined;
    return new Body(this.source, second);
  }
}

/**
 * Converts a BodyInit to what `extractBody` takes.
 * @param {any} value
 * @param {string} [what]
 */
function BodyInit(value, what = "The body") {
  if (!webidl.isObject(value)) return `${value}`;
  if (isBlob(value)) return value;
  if (webidl.isBufferSource(value)) return webidl.BufferSource(value, what);
  const isKnown =
    require("../streams/readable_stream.js").isReadableStream(value) ||
    require("./form_data.js").entriesOf(value) !== undefined ||
    require("../url/search_params.js").isURLSearchParams(value);
  // Other servers take async iterables, and so Node's streams.
  return isKnown || typeof value[Symbol.asyncIterator] === "function" ? value : `${value}`;
}

/**
 * https://fetch.spec.whatwg.org/#concept-bodyinit-extract
 * @param {any} init
 * @returns {{ body: Body, type: string }} the type is empty if there is none
 */
function extractBody(init) {
  if (typeof init === "string") return { body: new Body(init.toWellFormed()), type: "text/plain;charset=UTF-8" };
  if (ArrayBuffer.isView(init)) return { body: new Body(adoptBytes(new Uint8Array(/** @type {Uint8Array} */ (init)), "")), type: "" };
  if (isBlob(init)) return { body: new Body(contentsOf(init)), type: contentsOf(init).type };

  const { isReadableStream, readableOf } = require("../streams/readable_stream.js");
  if (isReadableStream(init)) {
    const body = new Body(null, readableOf(init), init);
    if (body.unusable) throw webidl.typeError("The body's stream is locked or has been read from", "ERR_INVALID_STATE");
    return { body, type: "" };
  }
  const { encodeMultipart, entriesOf } = require("./form_data.js");
  const entries = entriesOf(init);
  if (entries !== undefined) {
    const contents = encodeMultipart(entries);
    return { body: new Body(contents), type: contents.type };
  }
  const { isURLSearchParams, serialize } = require("../url/search_params.js");
  if (isURLSearchParams(init)) return { body: new Body(serialize(init)), type: "application/x-www-form-urlencoded;charset=UTF-8" };
  return { body: new Body(null, require("../streams/iteration.js").fromIterable(bytesFrom(init))), type: "" };
}

/** @param {AsyncIterable<unknown>} iterable */
async function* bytesFrom(iterable) {
  for await (const chunk of iterable) yield typeof chunk === "string" ? utf8Encode(chunk) : webidl.BufferSource(chunk, "A chunk");
}

/**
 * Gives each chunk to `onChunk`, which calls `next` when it wants another.
 * @param {ChunkReader} reader
 * @param {(chunk: Uint8Array<ArrayBuffer>, next: () => void) => void} onChunk
 * @param {() => void} onClose
 * @param {(error: unknown) => void} onError
 */
function readChunks(reader, onChunk, onClose, onError) {
  const next = () => reader.read(request);
  /** @type {ReadRequest} */
  const request = {
    onChunk(chunk) {
      try {
        if (webidl.typedArrayName(chunk) !== "Uint8Array") throw webidl.typeError("A chunk of the body is not a Uint8Array");
        onChunk(chunk, next);
      } catch (error) {
        reader.cancel(error);
        onError(error);
      }
    },
    onClose,
    onError,
  };
  next();
}

/** The bytes that all bodies being read whole have gathered. */
let gathered = 0;
/** What a chunk costs beside its bytes, so that tiny ones count too. */
const chunkOverhead = 128;
const gatherLimit = native.bufferLimit();

/**
 * https://fetch.spec.whatwg.org/#body-fully-read
 * @param {Body} body
 * @param {(bytes: Uint8Array<ArrayBuffer>) => void} onBytes is given a buffer of its own, and must not throw
 * @param {(error: unknown) => void} onError
 */
function readWhole(body, onBytes, onError) {
  const reader = body.takeReader();
  const ownsChunks = reader instanceof Feed;
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  let size = 0;
  let charged = 0;

  /** @type {(chunk: Uint8Array<ArrayBuffer>, next: () => void) => void} */
  function keep(chunk, next) {
    charged += chunk.length + chunkOverhead;
    gathered += chunk.length + chunkOverhead;
    if (gathered > gatherLimit) {
      const message = `The bodies being read whole hold over ${gatherLimit} bytes: read them as streams, or raise Limits.BufferedBytes`;
      throw webidl.typeError(message, "ERR_BUFFER_TOO_LARGE");
    }
    const kept = ownsChunks ? chunk : new Uint8Array(chunk);
    chunks.push(kept);
    size += kept.length;
    // A stream's queue would be read by recursion.
    if (ownsChunks) next();
    else queueMicrotask(next);
  }

  function finish() {
    gathered -= charged;
    let bytes;
    try {
      bytes = chunks.length === 1 ? chunks[0] : concatenate(chunks, size);
    } catch (error) {
      onError(error);
      return;
    }
    chunks.length = 0;
    onBytes(bytes);
  }

  readChunks(reader, keep, finish, (error) => {
    gathered -= charged;
    chunks.length = 0;
    onError(error);
  });
}

/** @typedef {{ body: Body | null, headers: import("./headers.js").HeaderList }} Message */

/**
 * https://fetch.spec.whatwg.org/#concept-body-consume-body
 * @param {Message} message
 * @param {(source: Source, isOwn: boolean, message: Message) => unknown} convert `isOwn` says that nothing else has the bytes
 * @returns {Promise<any>}
 */
function consume(message, convert) {
  const { body } = message;
  if (body?.unusable) return Promise.reject(webidl.typeError("Body is unusable: Body has already been read", "ERR_INVALID_STATE"));
  const { promise, resolve, reject } = Promise.withResolvers();
  /** @type {(source: Source, isOwn: boolean) => void} */
  const settle = (source, isOwn) => {
    try {
      resolve(convert(source, isOwn, message));
    } catch (error) {
      reject(error);
    }
  };
  const source = body === null ? "" : body.takeSource();
  if (source !== null) settle(source, false);
  else readWhole(/** @type {Body} */ (body), (bytes) => settle(adoptBytes(bytes, ""), true), reject);
  return promise;
}

/** @type {(source: Source, isOwn: boolean) => Uint8Array<ArrayBuffer>} */
function toBytes(source, isOwn) {
  if (typeof source === "string") return utf8Encode(source);
  return isOwn ? viewContents(source) : concatenate(source.parts, source.size);
}

/** @param {Source} source */
function toText(source) {
  if (typeof source !== "string") return utf8Decode(viewContents(source));
  return source.charCodeAt(0) === 0xfeff ? source.slice(1) : source;
}

/** @type {Record<string, Parameters<typeof consume>[1]>} */
const conversions = {
  arrayBuffer: (source, isOwn) => toBytes(source, isOwn).buffer,
  blob(source, _isOwn, { headers }) {
    const type = extractMIMEType(headers.get("content-type"));
    return createBlob({ ...asContents(source), type: type === null ? "" : normalizeType(serializeMIMEType(type)) });
  },
  bytes: toBytes,
  formData(source, _isOwn, { body, headers }) {
    const bytes = body === null ? null : viewContents(asContents(source));
    return require("./form_data.js").decodeForm(bytes, extractMIMEType(headers.get("content-type")));
  },
  json: (source) => JSON.parse(toText(source)),
  text: toText,
};

/**
 * @param {Function} Class
 * @param {(receiver: unknown) => Message} messageOf throws for anything but an instance
 */
function includeBody(Class, messageOf) {
  const attributes = {
    get body() {
      return messageOf(this).body?.stream ?? null;
    },
    get bodyUsed() {
      return messageOf(this).body?.used ?? false;
    },
  };
  Object.defineProperties(Class.prototype, Object.getOwnPropertyDescriptors(attributes));
  for (const [name, convert] of Object.entries(conversions)) {
    Object.assign(Class.prototype, {
      [name]() {
        try {
          return consume(messageOf(this), convert);
        } catch (error) {
          return Promise.reject(error);
        }
      },
    });
  }
}

/**
 * Gives what an operation takes for bytes.
 * @param {Source} source
 */
const sendable = (source) => (typeof source === "string" ? source : viewContents(source));

exports.Body = Body;
exports.BodyInit = BodyInit;
exports.extractBody = extractBody;
exports.includeBody = includeBody;
exports.readChunks = readChunks;
exports.readWhole = readWhole;
exports.sendable = sendable;
