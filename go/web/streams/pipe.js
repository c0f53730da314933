// Piping: https://streams.spec.whatwg.org/#readable-stream-pipe-to
"use strict";

const native = require("./native");
const { ignore, invalidState, soon } = require("./promises.js");
const { Reader } = require("./readable.js");
const { Writer } = require("./writable.js");

/** @import { Readable } from "./readable.js" */
/** @import { Writable } from "./writable.js" */

/** @typedef {{ preventClose?: boolean, preventAbort?: boolean, preventCancel?: boolean, signal?: any }} PipeOptions */
/** @typedef {{ error: any } | undefined} Failure */

/** Watches both ends, and shuts down. Its base moves the chunks. */
class Pipe extends native.Flow {
  /** @type {PromiseWithResolvers<void>} */
  result = Promise.withResolvers();
  #reader;
  #writer;
  /** @type {(() => void) | undefined} */
  #whenSettled;
  #forgetSignal = ignore;

  /**
   * @param {Readable} source
   * @param {Writable} destination
   * @param {PipeOptions} options
   */
  constructor(source, destination, { preventClose, preventAbort, preventCancel, signal }) {
    super(source.controller, destination, source.controller.isBytes);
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
      this.start();
    }
  }

  /** @param {unknown} chunk */
  write(chunk) {
    this.#writer.stream.write(this.#writer, chunk, this);
  }

  // The streams' ends are seen by their closed promises.
  onClose() {}
  onError() {}

  onSettled() {
    if (this.#whenSettled !== undefined) soon(this.#whenSettled);
  }

  /**
   * @param {(() => Promise<void>) | undefined} action
   * @param {Failure} failure
   */
  #shutDown(action, failure) {
    if (this.shuttingDown) return;
    this.shuttingDown = true;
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
      if (this.isSettled && this.#whenSettled !== undefined) finish();
    };
    soon(this.#whenSettled);
  }

  /** @param {Failure} failure */
  #finalize(failure) {
    this.detach();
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
