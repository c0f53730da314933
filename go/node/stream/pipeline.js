// https://nodejs.org/api/stream.html#streampipelinesource-transforms-destination-callback
"use strict";

const { nextTick } = require("../../builtin/loop");
const { abortError, onAbort, tearDown } = require("./abort.js");
const errors = require("./errors.js");
const { finished } = require("./finished.js");
const { isThenable } = require("./from.js");
const { iterate } = require("./iterate.js");
const kinds = require("./kinds.js");
const { joinErrors } = require("./lifecycle.js");
const { isStandardOutput } = require("./pipe.js");

const SOURCES = ["Readable", "Iterable", "AsyncIterable", "ReadableStream", "TransformStream"];

/** @param {any} error */
const isPrematureClose = (error) => error?.code === "ERR_STREAM_PREMATURE_CLOSE";

/**
 * What a stage gives, as something that for-await can read.
 * @param {any} output
 */
function asIterable(output) {
  if (kinds.isWebPair(output)) return output.readable;
  if (kinds.isIterable(output)) return output;
  if (kinds.hasReadSide(output)) return iterate(output);
  throw errors.ERR_INVALID_ARG_TYPE("val", SOURCES, output);
}

/**
 * @param {any} source
 * @param {any} stream
 * @param {boolean} passEnd
 */
async function copyToNode(source, stream, passEnd) {
  /** @type {any} */
  let failure;
  /** @type {((value?: unknown) => void) | undefined} */
  let waiter;
  let over = false;
  const wake = () => waiter?.();
  const nextEvent = async () => {
    if (!over) await new Promise((resolve) => (waiter = resolve));
    if (failure) throw failure;
  };
  stream.on("drain", wake);
  const unwatch = finished(stream, { readable: false }, (/** @type {any} */ error) => {
    over = true;
    failure = error;
    wake();
  });
  try {
    if (stream.writableNeedDrain) await nextEvent();
    for await (const chunk of source) {
      if (!stream.write(chunk)) await nextEvent();
    }
    if (passEnd) {
      stream.end();
      await nextEvent();
    }
  } catch (error) {
    throw joinErrors(failure, error);
  } finally {
    unwatch();
    stream.removeListener("drain", wake);
  }
}

/**
 * @param {any} source
 * @param {any} stream
 * @param {boolean} passEnd
 */
async function copyToWeb(source, stream, passEnd) {
  const writer = stream.getWriter();
  try {
    for await (const chunk of source) {
      await writer.ready;
      // A failed write shows in ready or close.
      writer.write(chunk).catch(() => {});
    }
    await writer.ready;
    if (passEnd) await writer.close();
  } catch (error) {
    await writer.abort(error);
    throw error;
  }
}

/** One run of a pipeline: it joins the stages, counts the transfers between them, and tears all down on failure. */
class Pipeline {
  /** @type {any} */
  #error;
  /** @type {any} What the last function returned. */
  #value;
  /** The caller's signal was the first to fail it. */
  #aborted = false;
  #transfers = 0;
  /** @type {((error: any) => void)[]} */
  #teardowns = [];
  /** @type {(() => void)[]} Remove the listeners from a last stream that can still be read. */
  #releases = [];
  /** @type {any} Made only if a function needs the signal. */
  #controller;
  #callback;
  #ignoreSignal;

  /**
   * @param {(error: any, value: any) => void} callback
   * @param {any} signal
   */
  constructor(callback, signal) {
    this.#callback = callback;
    const abort = () => {
      this.#aborted = !this.#error;
      this.#fail(abortError(signal));
    };
    if (signal?.aborted) nextTick(abort);
    else if (signal) this.#ignoreSignal = onAbort(signal, abort);
  }

  /**
   * @param {any[]} stages
   * @param {boolean} endLast
   */
  connect(stages, endLast) {
    let output;
    for (const [index, stage] of stages.entries()) {
      const isFirst = index === 0;
      const isLast = index === stages.length - 1;
      const passEnd = !isLast || (endLast && !isStandardOutput(stage));
      const next = stages[index + 1];
      if (kinds.isNodeStream(stage)) {
        if (next?.closed || next?.destroyed) throw errors.ERR_STREAM_UNABLE_TO_PIPE();
        this.#supervise(stage, isFirst, isLast, passEnd);
      }
      if (isFirst) output = this.#open(stage);
      else if (typeof stage === "function") output = this.#call(stage, output, index, isLast);
      else output = this.#feed(stage, output, isLast, passEnd);
    }
    return output;
  }

  #context() {
    this.#controller ??= new (require("../../web/dom/abort.js").AbortController)();
    return { signal: this.#controller.signal };
  }

  /** @param {any} stage */
  #open(stage) {
    if (typeof stage !== "function") {
      const ready = kinds.isIterable(stage) || kinds.hasReadSide(stage) || kinds.isWebPair(stage);
      return ready ? stage : require("./duplex_from.js").duplexFrom(stage, "body");
    }
    const output = stage(this.#context());
    if (!kinds.isIterable(output)) throw errors.ERR_INVALID_RETURN_VALUE("Iterable, AsyncIterable or Stream", "source", output);
    return output;
  }

  /**
   * @param {any} stream
   * @param {boolean} isFirst
   * @param {boolean} isLast
   * @param {boolean} mayDestroy
   */
  #supervise(stream, isFirst, isLast, mayDestroy) {
    const staysReadable = isLast && kinds.isReadable(stream);
    if (mayDestroy) {
      let complete = false;
      stream.on("close", () => (complete = true));
      const unwatch = finished(stream, { readable: !isLast, writable: !isFirst }, (/** @type {any} */ error) => (complete = !error));
      this.#teardowns.push((error) => complete || tearDown(stream, error || errors.ERR_STREAM_DESTROYED("pipe")));
      if (staysReadable) this.#releases.push(unwatch);
    }
    /** @param {any} error */
    const failed = (error) => {
      if (error && error.name !== "AbortError" && !isPrematureClose(error)) this.#fail(error);
    };
    stream.on("error", failed);
    if (staysReadable) this.#releases.push(() => stream.removeListener("error", failed));
  }

  /**
   * @param {Function} stage
   * @param {any} input
   * @param {number} index
   * @param {boolean} isLast
   */
  #call(stage, input, index, isLast) {
    const output = stage(asIterable(input), this.#context());
    if (!isLast) {
      if (typeof output?.[Symbol.asyncIterator] === "function") return output;
      throw errors.ERR_INVALID_RETURN_VALUE("AsyncIterable", `transform[${index - 1}]`, output);
    }
    // The caller gets a stream all the same, so that pipelines compose.
    const result = new (require("./transform.js").PassThrough)({ objectMode: true });
    if (isThenable(output)) {
      const done = this.#transfer();
      /** @param {any} value */
      const resolved = (value) => {
        this.#value = value;
        if (value != null) result.write(value);
        result.end();
        done();
      };
      output.then(resolved, (/** @type {any} */ error) => {
        result.destroy(error);
        done(error);
      });
    } else if (typeof output?.[Symbol.asyncIterator] === "function" || kinds.isWebPair(output)) {
      this.#await(copyToNode(asIterable(output), result, true));
    } else {
      throw errors.ERR_INVALID_RETURN_VALUE("AsyncIterable or Promise", "destination", output);
    }
    result.on("error", (/** @type {any} */ error) => this.#fail(error));
    this.#teardowns.push((error) => error && result.destroy(error));
    return result;
  }

  /**
   * @param {any} stage
   * @param {any} input
   * @param {boolean} isLast
   * @param {boolean} passEnd
   * @returns {any}
   */
  #feed(stage, input, isLast, passEnd) {
    if (kinds.isWebStream(stage)) {
      this.#await(copyToWeb(asIterable(input), kinds.isWebPair(stage) ? stage.writable : stage, passEnd));
    } else if (!kinds.isNodeStream(stage)) {
      const stream = require("./duplex_from.js").duplexFrom(stage, "body");
      this.#supervise(stream, false, isLast, passEnd);
      return this.#feed(stream, input, isLast, passEnd);
    } else if (kinds.hasReadSide(input)) {
      const unwatch = this.#pipe(input, stage, passEnd);
      if (isLast && kinds.isReadable(stage)) this.#releases.push(unwatch);
    } else {
      this.#await(copyToNode(asIterable(input), stage, passEnd));
    }
    return stage;
  }

  /**
   * @param {any} source
   * @param {any} destination
   * @param {boolean} passEnd
   */
  #pipe(source, destination, passEnd) {
    const read = this.#transfer();
    let ended = false;
    destination.on("close", () => ended || this.#fail(errors.ERR_STREAM_PREMATURE_CLOSE()));
    source.pipe(destination, { end: false });
    const end = () => {
      ended = true;
      if (passEnd) destination.end();
    };
    if (kinds.isReadOut(source)) nextTick(end);
    else source.once("end", end);

    finished(source, { readable: true, writable: false }, (/** @type {any} */ error) => {
      const side = source._readableState;
      // Some streams close as soon as their last chunk is buffered, and end afterwards.
      if (isPrematureClose(error) && side?.ended && !side.errored && !side.errorEmitted) source.once("end", read).once("error", read);
      else read(error);
    });
    const written = passEnd ? this.#transfer() : (/** @type {any} */ error) => error && this.#fail(error);
    return finished(destination, { readable: false, writable: true }, written);
  }

  /** @param {Promise<void>} copying */
  #await(copying) {
    const done = this.#transfer();
    copying.then(() => done(), done);
  }

  /** Counts a transfer, and gives the function that ends it. */
  #transfer() {
    this.#transfers++;
    let over = false;
    return (/** @type {any} */ error = undefined) => {
      if (over) return;
      over = true;
      if (error) this.#fail(error);
      if (--this.#transfers > 0) return;
      this.#stop();
      if (!this.#error) for (const release of this.#releases) release();
      nextTick(() => this.#callback(this.#error, this.#value));
    };
  }

  /** @param {any} error */
  #fail(error) {
    // An early close or an abort is often only the echo of the error that comes next.
    const kept = this.#error;
    if (
      !kept ||
      isPrematureClose(kept) ||
      (!this.#aborted && kept.name === "AbortError" && error.name !== "AbortError" && !isPrematureClose(error))
    )
      this.#error = error;
    this.#stop();
  }

  #stop() {
    for (const teardown of this.#teardowns.splice(0)) teardown(this.#error);
    this.#ignoreSignal?.();
    this.#controller?.abort();
  }
}

/**
 * @param {any[]} stages
 * @param {(error: any, value: any) => void} callback
 * @param {{ signal?: any, end?: boolean }} [options]
 * @returns {any} The last stream.
 */
function runPipeline(stages, callback, options) {
  if (stages.length === 1 && Array.isArray(stages[0])) stages = stages[0];
  if (stages.length < 2) throw errors.ERR_MISSING_ARGS("streams");
  errors.validateAbortSignal(options?.signal, "options.signal");
  return new Pipeline(callback, options?.signal).connect(stages, options?.end !== false);
}

/** @param {any[]} stages The last is the callback. */
function pipeline(...stages) {
  const callback = stages.pop();
  errors.validateFunction(callback, "streams[stream.length - 1]");
  return runPipeline(stages, callback);
}

exports.pipeline = pipeline;
exports.runPipeline = runPipeline;
