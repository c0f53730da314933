// WritableStream, with its writer and controller: https://streams.spec.whatwg.org/#ws-class
"use strict";

const webidl = require("../webidl");
const { algorithm, invalidState } = require("./promises.js");
const { QueuingStrategy, extractHighWaterMark, extractSizeAlgorithm, outOfRange } = require("./strategies.js");
const { Writable, Writer } = require("./writable.js");

const UnderlyingSink = webidl.dictionary("UnderlyingSink", {
  start: webidl.callback,
  write: webidl.callback,
  close: webidl.callback,
  abort: webidl.callback,
  type: webidl.any,
});

/** @type {(value: unknown) => Writable | undefined} */
let slotsOf;

/**
 * @param {unknown} value
 * @returns {value is WritableStream}
 */
function isWritableStream(value) {
  return slotsOf(value) !== undefined;
}

/**
 * @param {unknown} value
 * @param {string} [what] names the value in an error, if it is not the receiver
 */
function writableOf(value, what) {
  const stream = slotsOf(value);
  if (stream !== undefined) return stream;
  throw what === undefined ? webidl.invalidThis("WritableStream") : webidl.typeError(`${what} is not of type WritableStream`);
}

/** @param {Writable} stream */
function exposeWritable(stream) {
  return new WritableStream(webidl.internal, stream);
}

/**
 * @param {unknown} receiver
 * @param {(stream: Writable) => Promise<void>} steps
 */
function ifUnlocked(receiver, steps) {
  const stream = slotsOf(receiver);
  if (stream === undefined) return Promise.reject(webidl.invalidThis("WritableStream"));
  return stream.writer === undefined ? steps(stream) : Promise.reject(invalidState("WritableStream is locked"));
}

class WritableStream {
  /** @type {Writable} */
  #stream;

  static {
    slotsOf = (value) => (typeof value === "object" && value !== null && #stream in value ? value.#stream : undefined);
  }

  /**
   * @param {any} underlyingSink
   * @param {any} strategy
   */
  constructor(underlyingSink = undefined, strategy = undefined) {
    if (underlyingSink === webidl.internal) {
      this.#stream = strategy;
      return;
    }
    if (underlyingSink !== undefined) webidl.object(underlyingSink, "The underlying sink");
    const queuing = QueuingStrategy(strategy);
    const sink = UnderlyingSink(underlyingSink);
    if (sink.type !== undefined) throw outOfRange("An underlying sink cannot have a type");
    this.#stream = new Writable(extractHighWaterMark(queuing, 1), extractSizeAlgorithm(queuing));
    const controller = new WritableStreamDefaultController(webidl.internal, this.#stream);
    const algorithms = {
      start: () => sink.start && Reflect.apply(sink.start, underlyingSink, [controller]),
      write: sink.write,
      close: algorithm(sink.close, underlyingSink),
      abort: algorithm(sink.abort, underlyingSink),
    };
    this.#stream.start(algorithms, underlyingSink, controller);
  }

  get locked() {
    return writableOf(this).writer !== undefined;
  }

  /** @param {unknown} reason */
  abort(reason = undefined) {
    return ifUnlocked(this, (stream) => stream.abort(reason));
  }

  close() {
    return ifUnlocked(this, (stream) => stream.close());
  }

  getWriter() {
    writableOf(this);
    return new WritableStreamDefaultWriter(this);
  }
}
webidl.defineInterface(WritableStream, {
  inspect(object) {
    const { writer, state } = writableOf(object);
    return { locked: writer !== undefined, state };
  },
});
webidl.registerTransferable({
  is: isWritableStream,
  canTransfer: (object) => writableOf(object).writer === undefined,
  transfer: (object) => exposeWritable(require("./transfer.js").transferWritable(writableOf(object))),
});

const notAWriter = () => Promise.reject(webidl.invalidThis("WritableStreamDefaultWriter"));
const detached = () => invalidState("The writer is not attached to a stream");

class WritableStreamDefaultWriter {
  #writer;

  /** @param {unknown} stream */
  constructor(stream) {
    this.#writer = new Writer(writableOf(stream, "The stream"));
  }

  get closed() {
    return #writer in Object(this) ? this.#writer.closed.promise : notAWriter();
  }

  get desiredSize() {
    if (this.#writer.released) throw detached();
    return this.#writer.stream.desiredSize;
  }

  get ready() {
    return #writer in Object(this) ? this.#writer.ready.promise : notAWriter();
  }

  /** @param {unknown} reason */
  abort(reason = undefined) {
    if (!(#writer in Object(this))) return notAWriter();
    return this.#writer.released ? Promise.reject(detached()) : this.#writer.stream.abort(reason);
  }

  close() {
    if (!(#writer in Object(this))) return notAWriter();
    return this.#writer.released ? Promise.reject(detached()) : this.#writer.stream.close();
  }

  releaseLock() {
    if (!this.#writer.released) this.#writer.release();
  }

  /** @param {unknown} chunk */
  write(chunk = undefined) {
    if (!(#writer in Object(this))) return notAWriter();
    const writer = this.#writer;
    if (writer.released) return Promise.reject(detached());
    const request = Promise.withResolvers();
    writer.stream.write(writer, chunk, request);
    return request.promise;
  }
}
webidl.defineInterface(WritableStreamDefaultWriter, { inspect: ["closed", "ready"] });

class WritableStreamDefaultController {
  #stream;

  /**
   * @param {symbol} key
   * @param {Writable} stream
   */
  constructor(key, stream) {
    webidl.requireInternal(key);
    this.#stream = stream;
  }

  get signal() {
    return this.#stream.signal;
  }

  /** @param {unknown} error */
  error(error = undefined) {
    this.#stream.errorIfNeeded(error);
  }
}
webidl.defineInterface(WritableStreamDefaultController, { length: 0, inspect: [] });

exports.WritableStream = WritableStream;
exports.WritableStreamDefaultController = WritableStreamDefaultController;
exports.WritableStreamDefaultWriter = WritableStreamDefaultWriter;
exports.exposeWritable = exposeWritable;
exports.isWritableStream = isWritableStream;
exports.writableOf = writableOf;
