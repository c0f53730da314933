// TransformStream and its controller: https://streams.spec.whatwg.org/#ts-class
"use strict";

const webidl = require("../webidl");
const { algorithm, ignore } = require("./promises.js");
const { exposeReadable, readableOf } = require("./readable_stream.js");
const { QueuingStrategy, extractHighWaterMark, extractSizeAlgorithm, outOfRange } = require("./strategies.js");
const { Transform } = require("./transform.js");
const { exposeWritable, writableOf } = require("./writable_stream.js");

/** @typedef {{ readable: import("./readable_stream.js").ReadableStream, writable: import("./writable_stream.js").WritableStream }} Sides */

const Transformer = webidl.dictionary("Transformer", {
  start: webidl.callback,
  transform: webidl.callback,
  flush: webidl.callback,
  cancel: webidl.callback,
  readableType: webidl.any,
  writableType: webidl.any,
});

/**
 * @param {Transform} stream
 * @returns {Sides}
 */
const exposeSides = ({ readable, writable }) => ({ readable: exposeReadable(readable), writable: exposeWritable(writable) });

/**
 * Makes the sides of another standard's transform stream: https://streams.spec.whatwg.org/#transformstream-set-up
 * @param {(chunk: any, stream: Transform) => unknown} onChunk
 * @param {(stream: Transform) => unknown} onEnd
 * @param {[number, import("./strategies.js").SizeAlgorithm?]} [readableStrategy]
 */
function createSides(onChunk, onEnd, readableStrategy = [0]) {
  const flush = algorithm(onEnd, undefined);
  /** @type {Transform} */
  const stream = new Transform({ flush: () => flush(stream), cancel: ignore }, Promise.resolve(), [1], readableStrategy);
  stream.setTransform(onChunk, undefined, stream);
  return exposeSides(stream);
}

/** @type {(value: unknown) => value is TransformStream} */
let isTransformStream;

class TransformStream {
  /** @type {Sides} */
  #sides;

  static {
    isTransformStream = (value) => typeof value === "object" && value !== null && #sides in value;
    webidl.registerTransferable({
      is: isTransformStream,
      canTransfer: (/** @type {TransformStream} */ object) =>
        readableOf(object.#sides.readable).reader === undefined && writableOf(object.#sides.writable).writer === undefined,
      transfer(/** @type {TransformStream} */ object) {
        const { transferReadable, transferWritable } = require("./transfer.js");
        const readable = exposeReadable(transferReadable(readableOf(object.#sides.readable)));
        const writable = exposeWritable(transferWritable(writableOf(object.#sides.writable)));
        return new TransformStream(webidl.internal, { readable, writable });
      },
    });
  }

  /**
   * @param {any} transformer
   * @param {any} writableStrategy
   * @param {any} readableStrategy
   */
  constructor(transformer = undefined, writableStrategy = undefined, readableStrategy = undefined) {
    if (transformer === webidl.internal) {
      this.#sides = writableStrategy;
      return;
    }
    if (transformer !== undefined) webidl.object(transformer, "The transformer");
    const writing = QueuingStrategy(writableStrategy);
    const reading = QueuingStrategy(readableStrategy);
    const methods = Transformer(transformer);
    if (methods.readableType !== undefined) throw outOfRange("A transformer cannot have a readableType");
    if (methods.writableType !== undefined) throw outOfRange("A transformer cannot have a writableType");
    const readableHighWaterMark = extractHighWaterMark(reading, 0);
    const writableHighWaterMark = extractHighWaterMark(writing, 1);

    const flush = algorithm(methods.flush, transformer);
    const started = Promise.withResolvers();
    /** @type {Transform} */
    const stream = new Transform(
      { flush: () => flush(controller), cancel: algorithm(methods.cancel, transformer) },
      started.promise,
      [writableHighWaterMark, extractSizeAlgorithm(writing)],
      [readableHighWaterMark, extractSizeAlgorithm(reading)],
    );
    const controller = new TransformStreamDefaultController(webidl.internal, stream);
    stream.setTransform(methods.transform, transformer, controller);
    this.#sides = exposeSides(stream);
    started.resolve(methods.start && Reflect.apply(methods.start, transformer, [controller]));
  }

  get readable() {
    return this.#sides.readable;
  }

  get writable() {
    return this.#sides.writable;
  }
}
webidl.defineInterface(TransformStream, { inspect: ["readable", "writable"] });

class TransformStreamDefaultController {
  #stream;

  /**
   * @param {symbol} key
   * @param {Transform} stream
   */
  constructor(key, stream) {
    webidl.requireInternal(key);
    this.#stream = stream;
  }

  get desiredSize() {
    return this.#stream.readable.controller.desiredSize;
  }

  /** @param {unknown} chunk */
  enqueue(chunk = undefined) {
    this.#stream.enqueue(chunk);
  }

  /** @param {unknown} reason */
  error(reason = undefined) {
    this.#stream.error(reason);
  }

  terminate() {
    this.#stream.terminate();
  }
}
webidl.defineInterface(TransformStreamDefaultController, { length: 0, inspect: [] });

exports.TransformStream = TransformStream;
exports.TransformStreamDefaultController = TransformStreamDefaultController;
exports.createSides = createSides;
exports.isTransformStream = (/** @type {unknown} */ value) => isTransformStream(value);
