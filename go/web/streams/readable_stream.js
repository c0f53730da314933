// ReadableStream, with its default reader and controller: https://streams.spec.whatwg.org/#rs-class
"use strict";

const webidl = require("../webidl");
const { algorithm, ignore, invalidState } = require("./promises.js");
const { DefaultController, Readable, Reader } = require("./readable.js");
const { QueuingStrategy, extractHighWaterMark, extractSizeAlgorithm, outOfRange } = require("./strategies.js");

const UnderlyingSource = webidl.dictionary("UnderlyingSource", {
  start: webidl.callback,
  pull: webidl.callback,
  cancel: webidl.callback,
  // "owning" is a proposed addition to the standard.
  type: webidl.enumeration(["bytes", "owning"]),
  autoAllocateChunkSize: webidl.integer("unsigned long long", "EnforceRange"),
});
const GetReaderOptions = webidl.dictionary("ReadableStreamGetReaderOptions", { mode: webidl.enumeration(["byob"]) });
const IteratorOptions = webidl.dictionary("ReadableStreamIteratorOptions", { preventCancel: webidl.boolean });
const EnqueueOptions = webidl.dictionary("StructuredSerializeOptions", { transfer: webidl.sequence(webidl.object) });
const PipeOptions = webidl.dictionary("StreamPipeOptions", {
  preventClose: webidl.boolean,
  preventAbort: webidl.boolean,
  preventCancel: webidl.boolean,
  signal: webidl.instance("AbortSignal", (value) => require("../dom/abort.js").isAbortSignal(value)),
});
const ReadableWritablePair = webidl.dictionary("ReadableWritablePair", {
  readable: { type: webidl.instance("ReadableStream", (value) => isReadableStream(value)), required: true },
  writable: { type: (value, what) => require("./writable_stream.js").writableOf(value, what), required: true },
});

/** @type {(value: unknown) => Readable | undefined} */
let slotsOf;

/**
 * @param {unknown} value
 * @returns {value is ReadableStream}
 */
function isReadableStream(value) {
  return slotsOf(value) !== undefined;
}

/**
 * @param {unknown} value
 * @param {string} [what] names the value in an error, if it is not the receiver
 */
function readableOf(value, what) {
  const stream = slotsOf(value);
  if (stream !== undefined) return stream;
  throw what === undefined ? webidl.invalidThis("ReadableStream") : webidl.typeError(`${what} is not of type ReadableStream`);
}

/** @param {Readable} stream */
function exposeReadable(stream) {
  return new ReadableStream(webidl.internal, stream);
}

/**
 * @param {Readable} stream
 * @param {object | undefined} underlyingSource
 * @param {any} strategy
 */
function setUpFromSource(stream, underlyingSource, strategy) {
  const source = UnderlyingSource(underlyingSource);
  let controller;
  /** @type {object} */
  let exposed;
  if (source.type === "bytes") {
    if (strategy.size !== undefined) throw outOfRange("The strategy of a byte stream cannot have a size");
    const highWaterMark = extractHighWaterMark(strategy, 0);
    if (source.autoAllocateChunkSize === 0) throw webidl.typeError("autoAllocateChunkSize must not be zero", "ERR_INVALID_ARG_VALUE");
    const { ByteController } = require("./bytes.js");
    const { ReadableByteStreamController } = require("./byte_interfaces.js");
    controller = new ByteController(stream, highWaterMark, source.autoAllocateChunkSize);
    exposed = new ReadableByteStreamController(webidl.internal, controller);
  } else {
    controller = new DefaultController(stream, extractHighWaterMark(strategy, 1), extractSizeAlgorithm(strategy));
    controller.isOwning = source.type === "owning";
    exposed = new ReadableStreamDefaultController(webidl.internal, controller);
  }
  const start = source.start && (() => Reflect.apply(source.start, underlyingSource, [exposed]));
  controller.start({ pull: source.pull, cancel: algorithm(source.cancel, underlyingSource) }, start, underlyingSource, exposed);
}

/**
 * @param {Readable} source
 * @param {import("./writable.js").Writable} destination
 * @param {any} options
 */
function pipe(source, destination, options) {
  if (source.reader !== undefined) throw invalidState("The ReadableStream is locked");
  if (destination.writer !== undefined) throw invalidState("The WritableStream is locked");
  return require("./pipe.js").pipeTo(source, destination, options);
}

class ReadableStream {
  /** @type {Readable} */
  #stream;

  static {
    slotsOf = (value) => (typeof value === "object" && value !== null && #stream in value ? value.#stream : undefined);
  }

  /**
   * @param {any} underlyingSource
   * @param {any} strategy
   */
  constructor(underlyingSource = undefined, strategy = undefined) {
    if (underlyingSource === webidl.internal) {
      this.#stream = strategy;
      return;
    }
    if (underlyingSource !== undefined) webidl.object(underlyingSource, "The underlying source");
    this.#stream = new Readable();
    setUpFromSource(this.#stream, underlyingSource, QueuingStrategy(strategy));
  }

  /** @param {unknown} asyncIterable */
  static from(asyncIterable) {
    return exposeReadable(require("./iteration.js").fromIterable(asyncIterable));
  }

  get locked() {
    return readableOf(this).reader !== undefined;
  }

  /** @param {unknown} reason */
  cancel(reason = undefined) {
    const stream = slotsOf(this);
    if (stream === undefined) return Promise.reject(webidl.invalidThis("ReadableStream"));
    return stream.reader === undefined ? stream.cancel(reason) : Promise.reject(invalidState("ReadableStream is locked"));
  }

  /**
   * @param {unknown} options
   * @returns {any}
   */
  getReader(options = undefined) {
    readableOf(this);
    if (GetReaderOptions(options).mode === undefined) return new ReadableStreamDefaultReader(this);
    const { ReadableStreamBYOBReader } = require("./byte_interfaces.js");
    return new ReadableStreamBYOBReader(this);
  }

  /**
   * @param {unknown} transform
   * @param {unknown} options
   * @returns {ReadableStream}
   */
  pipeThrough(transform, options = undefined) {
    const stream = readableOf(this);
    const { readable, writable } = ReadableWritablePair(transform);
    pipe(stream, writable, PipeOptions(options)).then(undefined, ignore);
    return readable;
  }

  /**
   * @param {unknown} destination
   * @param {unknown} options
   */
  pipeTo(destination, options = undefined) {
    try {
      return pipe(readableOf(this), require("./writable_stream.js").writableOf(destination, "The destination"), PipeOptions(options));
    } catch (error) {
      return Promise.reject(error);
    }
  }

  /** @returns {ReadableStream[]} */
  tee() {
    const [first, second] = require("./tee.js").tee(readableOf(this), false);
    return [exposeReadable(first), exposeReadable(second)];
  }

  /**
   * @param {unknown} options
   * @returns {any}
   */
  values(options = undefined) {
    const stream = readableOf(this);
    const { preventCancel = false } = IteratorOptions(options);
    return require("./iteration.js").iterate(stream, preventCancel);
  }
}
Object.defineProperty(ReadableStream.prototype, Symbol.asyncIterator, {
  value: ReadableStream.prototype.values,
  writable: true,
  configurable: true,
});
webidl.defineInterface(ReadableStream, {
  inspect(object) {
    const { reader, state, controller } = readableOf(object);
    return { locked: reader !== undefined, state, supportsBYOB: controller.isBytes };
  },
});
webidl.registerTransferable({
  is: isReadableStream,
  canTransfer: (object) => readableOf(object).reader === undefined,
  transfer: (object) => exposeReadable(require("./transfer.js").transferReadable(readableOf(object))),
});

/** The request that a reader's `read` makes. */
class PromisedRead {
  #resolve;

  constructor() {
    const { promise, resolve, reject } = Promise.withResolvers();
    this.promise = promise;
    this.#resolve = resolve;
    this.onError = reject;
  }

  /** @param {unknown} value */
  onChunk(value) {
    this.#resolve({ done: false, value });
  }

  /** @param {unknown} [value] */
  onClose(value) {
    this.#resolve({ done: true, value });
  }
}

/**
 * @param {Reader} reader
 * @param {unknown} reason
 */
function cancelThrough(reader, reason) {
  return reader.released ? Promise.reject(invalidState("The reader is not attached to a stream")) : reader.stream.cancel(reason);
}

const notAReader = () => Promise.reject(webidl.invalidThis("ReadableStreamDefaultReader"));

class ReadableStreamDefaultReader {
  #reader;

  /** @param {unknown} stream */
  constructor(stream) {
    this.#reader = new Reader(readableOf(stream, "The stream"));
  }

  read() {
    if (!(#reader in Object(this))) return notAReader();
    if (this.#reader.released) return Promise.reject(invalidState("The reader is not attached to a stream"));
    const request = new PromisedRead();
    this.#reader.read(request);
    return request.promise;
  }

  releaseLock() {
    if (!this.#reader.released) this.#reader.release();
  }

  get closed() {
    return #reader in Object(this) ? this.#reader.closed.promise : notAReader();
  }

  /** @param {unknown} reason */
  cancel(reason = undefined) {
    return #reader in Object(this) ? cancelThrough(this.#reader, reason) : notAReader();
  }
}
webidl.defineInterface(ReadableStreamDefaultReader, { inspect: ["closed"] });

/**
 * Gives the chunk as its stream is to hold it.
 * @param {DefaultController} controller
 * @param {unknown} chunk
 * @param {object[] | undefined} transfer
 */
function takeChunk(controller, chunk, transfer) {
  if (!controller.canCloseOrEnqueue) return chunk;
  if (!controller.isOwning) {
    if (transfer === undefined || transfer.length === 0) return chunk;
    throw webidl.typeError('Only a stream of the type "owning" can transfer a chunk', "ERR_INVALID_ARG_VALUE");
  }
  try {
    return require("../clone").structuredClone(chunk, { transfer });
  } catch (error) {
    controller.error(error);
    throw error;
  }
}

class ReadableStreamDefaultController {
  #controller;

  /**
   * @param {symbol} key
   * @param {DefaultController} controller
   */
  constructor(key, controller) {
    webidl.requireInternal(key);
    this.#controller = controller;
  }

  get desiredSize() {
    return this.#controller.desiredSize;
  }

  close() {
    if (!this.#controller.canCloseOrEnqueue) throw invalidState("Controller is already closed");
    this.#controller.close();
  }

  /**
   * @param {unknown} chunk
   * @param {unknown} options
   */
  enqueue(chunk = undefined, options = undefined) {
    const controller = this.#controller;
    // A second argument that is no object, such as forEach's index, stays harmless.
    if (typeof options === "object") chunk = takeChunk(controller, chunk, EnqueueOptions(options).transfer);
    else if (controller.isOwning) chunk = takeChunk(controller, chunk, undefined);
    if (!controller.enqueue(chunk)) throw invalidState("Controller is already closed");
  }

  /** @param {unknown} error */
  error(error = undefined) {
    this.#controller.error(error);
  }
}
webidl.defineInterface(ReadableStreamDefaultController, { length: 0, inspect: [] });

exports.PromisedRead = PromisedRead;
exports.ReadableStream = ReadableStream;
exports.ReadableStreamDefaultController = ReadableStreamDefaultController;
exports.ReadableStreamDefaultReader = ReadableStreamDefaultReader;
exports.cancelThrough = cancelThrough;
exports.exposeReadable = exposeReadable;
exports.isReadableStream = isReadableStream;
exports.readableOf = readableOf;
