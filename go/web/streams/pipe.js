// Piping: https://streams.spec.whatwg.org/#readable-stream-pipe-to
"use strict";

const { ignore, invalidState, soon } = require("./promises.js");
const { Reader } = require("./readable.js");
const { Writer } = require("./writable.js");

/** @import { Readable } from "./readable.js" */
/** @import { Writable } from "./writable.js" */

/** @typedef {{ preventClose?: boolean, preventAbort?: boolean, preventCancel?: boolean, signal?: any }} PipeOptions */
/** @typedef {{ error: any } | undefined} Failure */

const noChunk = Symbol("no chunk");

/** A pipe is its own read request and write request, so that a chunk costs no promise of the pipe's. */
class Pipe {
  /** @type {PromiseWithResolvers<void>} */
  result = Promise.withResolvers();
  #reader;
  #writer;
  #shuttingDown = false;
  #awaitsRoom = false;
  /** Whether #flow is within a read, and so will write the chunk itself. */
  #flowing = false;
  /** @type {unknown} */
  #chunk = noChunk;
  /** The chunks that have been read and whose writes have not settled. */
  #unsettled = 0;
  /** @type {(() => void) | undefined} */
  #whenSettled;
  #forgetSignal = ignore;

  /**
   * @param {Readable} source
   * @param {Writable} destination
   * @param {PipeOptions} options
   */
  constructor(source, destination, { preventClose, preventAbort, preventCancel, signal }) {
    this.#reader = new Reader(source);
    this.#writer = new Writer(destination);
    source.disturbed = true;

    if (signal !== undefined) {
      const abort = () => {
        const error = signal.reason;
        const action = async () => {
          const aborted = !preventAbort && destination.state === "writable" && destination.abort(error);
          const canceled = !preventCancel && source.state === "readable" && source.cancel(error);
          await Promise.all([aborted, canceled]);
        };
        this.#shutDown(action, { error });
      };
      if (signal.aborted) {
        abort();
        return;
      }
      this.#forgetSignal = require("../dom/abort.js").addAbortAlgorithm(signal, abort);
    }

    /** @param {any} error */
    const sourceErrored = (error) => this.#shutDown(preventAbort ? undefined : () => destination.abort(error), { error });
    /** @param {any} error */
    const destinationFailed = (error) => this.#shutDown(preventCancel ? undefined : () => source.cancel(error), { error });
    const sourceClosed = () => this.#shutDown(preventClose ? undefined : () => closeWithErrorPropagation(destination), undefined);

    if (source.state === "errored") sourceErrored(source.storedError);
    else if (destination.state === "errored") destinationFailed(destination.storedError);
    else if (source.state === "closed") sourceClosed();
    else if (destination.closing || destination.state === "closed") destinationFailed(invalidState("Destination WritableStream is closed"));
    else {
      this.#reader.closed.promise.then(sourceClosed, sourceErrored);
      this.#writer.closed.promise.then(undefined, destinationFailed);
      this.#writer.onRoom = () => {
        if (this.#awaitsRoom) this.#flow();
      };
      soon(this.#flow);
    }
  }

  #flow = () => {
    const destination = this.#writer.stream;
    while (!this.#shuttingDown && destination.state === "writable") {
      this.#awaitsRoom = destination.backpressure;
      if (this.#awaitsRoom) return;
      this.#flowing = true;
      this.#reader.read(this);
      this.#flowing = false;
      if (this.#chunk === noChunk) return;
      this.#write();
    }
  };

  /** @param {unknown} chunk */
  onChunk(chunk) {
    this.#unsettled++;
    this.#chunk = chunk;
    // A script's enqueue() must not reach the sink before it returns.
    if (!this.#flowing) soon(this.#resume);
  }

  #write() {
    const chunk = this.#chunk;
    this.#chunk = noChunk;
    this.#writer.stream.write(this.#writer, chunk, this);
  }

  #resume = () => {
    this.#write();
    this.#flow();
  };

  // The streams' ends are seen by their closed promises.
  onClose() {}
  onError() {}

  resolve() {
    if (--this.#unsettled === 0 && this.#whenSettled !== undefined) soon(this.#whenSettled);
  }

  reject() {
    this.resolve();
  }

  /**
   * @param {(() => Promise<void>) | undefined} action
   * @param {Failure} failure
   */
  #shutDown(action, failure) {
    if (this.#shuttingDown) return;
    this.#shuttingDown = true;
    const finish = () => {
      this.#whenSettled = undefined;
      if (action === undefined) {
        this.#finalize(failure);
        return;
      }
      action().then(
        () => this.#finalize(failure),
        (error) => this.#finalize({ error }),
      );
    };
    const { state, closing } = this.#writer.stream;
    if (state !== "writable" || closing) {
      finish();
      return;
    }
    this.#whenSettled = () => {
      if (this.#unsettled === 0 && this.#whenSettled !== undefined) finish();
    };
    soon(this.#whenSettled);
  }

  /** @param {Failure} failure */
  #finalize(failure) {
    this.#writer.release();
    this.#reader.release();
    this.#forgetSignal();
    if (failure === undefined) this.result.resolve();
    else this.result.reject(failure.error);
  }
}

/** @param {Writable} stream */
function closeWithErrorPropagation(stream) {
  if (stream.closing || stream.state === "closed") return Promise.resolve();
  return stream.state === "errored" ? Promise.reject(stream.storedError) : stream.close();
}

/**
 * @param {Readable} source
 * @param {Writable} destination
 * @param {PipeOptions} options
 */
function pipeTo(source, destination, options = Object.create(null)) {
  return new Pipe(source, destination, options).result.promise;
}

exports.pipeTo = pipeTo;
