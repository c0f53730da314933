// https://nodejs.org/api/stream.html#streamduplexfromsrc
"use strict";

const { nextTick } = require("../../builtin/loop");
const { Duplex } = require("./duplex.js");
const errors = require("./errors.js");
const { facade } = require("./facade.js");
const { isThenable, readableFrom } = require("./from.js");
const kinds = require("./kinds.js");
const { Bell } = require("./operators.js");

/** @typedef {import("./lifecycle.js").Done} Done */

const ACCEPTED = [
  "Blob",
  "ReadableStream",
  "WritableStream",
  "Stream",
  "Iterable",
  "AsyncIterable",
  "Function",
  "{ readable, writable } pair",
  "Promise",
];

/** Turns writes into an async iterable. A write is done when the reader takes it. */
class Handover {
  #bell = new Bell();
  /** @type {{ chunk?: any, isEnd: boolean, done: Done } | undefined} */
  #offer;
  #controller = new (require("../../web/dom/abort.js").AbortController)();
  signal = this.#controller.signal;

  /** @type {(chunk: any, isEnd: boolean, done: Done) => void} */
  offer(chunk, isEnd, done) {
    this.#offer = { chunk, isEnd, done };
    this.#bell.ring();
  }

  abort() {
    this.#controller.abort();
    this.#bell.ring();
  }

  async *chunks() {
    for (;;) {
      if (!this.#offer && !this.signal.aborted) await this.#bell.wait();
      const offer = this.#offer;
      this.#offer = undefined;
      if (offer) nextTick(offer.done);
      if (offer?.isEnd) return;
      if (!offer || this.signal.aborted) throw new errors.AbortError(undefined, { cause: this.signal.reason });
      yield offer.chunk;
    }
  }
}

/**
 * @param {Function} body Takes what is written as an async iterable.
 * @param {string} name
 */
function fromFunction(body, name) {
  const handover = new Handover();
  const result = body(handover.chunks(), { signal: handover.signal });
  if (kinds.hasReadSide(result) && kinds.hasWriteSide(result)) return result;
  const options = {
    objectMode: true,
    write: (/** @type {any} */ chunk, /** @type {string} */ _, /** @type {Done} */ done) => handover.offer(chunk, false, done),
    final: (/** @type {Done} */ done) => handover.offer(undefined, true, done),
  };

  let stream;
  if (kinds.isIterable(result)) {
    stream = readableFrom(Duplex, result, options);
  } else if (isThenable(result)) {
    const outcome = Promise.resolve(result).then((value) => {
      if (value != null) throw errors.ERR_INVALID_RETURN_VALUE("nully", "body", value);
    });
    /** @param {Done} done */
    const final = (done) =>
      options.final(() =>
        outcome.then(
          () => nextTick(done),
          (error) => nextTick(() => done(error)),
        ),
      );
    const sink = (stream = new Duplex({ ...options, readable: false, final }));
    outcome.catch((error) => sink.destroy(error));
  } else {
    throw errors.ERR_INVALID_RETURN_VALUE("Iterable, AsyncIterable or AsyncFunction", name, result);
  }
  const release = stream._destroy;
  stream._destroy = (/** @type {any} */ error, /** @type {Done} */ done) => {
    handover.abort();
    release.call(stream, error, done);
  };
  return stream;
}

/** @param {any} promise */
function fromPromise(promise) {
  const stream = new Duplex({ objectMode: true, writable: false, read() {} });
  /** @param {any} value */
  const resolved = (value) => {
    if (value != null) stream.push(value);
    stream.push(null);
  };
  promise.then(resolved, (/** @type {any} */ error) => stream.destroy(error ?? new errors.AbortError()));
  return stream;
}

/**
 * @param {any} readable
 * @param {any} writable
 */
function fromPair(readable, writable) {
  const web = () => require("./from_web.js");
  let output = kinds.isWebReadable(readable) ? web().readableFromWeb(readable) : readable;
  let input = kinds.isWebWritable(writable) ? web().writableFromWeb(writable) : writable;
  if (output && !kinds.hasReadSide(output)) output = duplexFrom(output, "readable");
  if (input && !kinds.hasWriteSide(input)) input = duplexFrom(input, "writable");
  if (output && typeof output.read !== "function") output = require("./readable.js").Readable.wrap(output);
  return facade({ input: kinds.isWritable(input) ? input : undefined, output: kinds.isReadable(output) ? output : undefined }).stream;
}

/**
 * @param {any} source
 * @param {string} name What errors call it.
 * @returns {any}
 */
function duplexFrom(source, name) {
  if (kinds.isNodeStream(source)) {
    const isDuplex = source._readableState && typeof source.pipe === "function" && typeof source.write === "function";
    return isDuplex ? source : fromPair(kinds.hasReadSide(source) && source, kinds.hasWriteSide(source) && source);
  }
  if (kinds.isWebReadable(source)) return fromPair(source, undefined);
  if (kinds.isWebWritable(source)) return fromPair(undefined, source);
  if (typeof source === "function") return fromFunction(source, name);
  if (typeof source?.arrayBuffer === "function" && require("../../web/fileapi").isBlob(source)) return fromPromise(source.arrayBuffer());
  if (kinds.isIterable(source)) return readableFrom(Duplex, source, { objectMode: true, writable: false });
  if (typeof source?.readable === "object" || typeof source?.writable === "object") return fromPair(source.readable, source.writable);
  if (isThenable(source)) return fromPromise(source);
  throw errors.ERR_INVALID_ARG_TYPE(name, ACCEPTED, source);
}

exports.duplexFrom = duplexFrom;
