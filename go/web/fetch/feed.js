// A body as it arrives from outside. It is read without a stream until a script asks for one.
"use strict";

const { release } = require("../../builtin/loop");
const native = require("./native");

/** @typedef {import("../streams/readable.js").ReadRequest} ReadRequest */

class Feed {
  /** Whether the bytes have had the codings in Content-Encoding undone. */
  decoded = false;
  /**
   * Called once, when nothing more will be read.
   * @type {(() => void) | undefined}
   */
  onEnd;
  /**
   * Called with the error, if the feed fails.
   * @type {((error: unknown) => void) | undefined}
   */
  onFailure;
  /** @type {{ error: unknown } | undefined} */
  failure;

  #handle;
  /** @type {Uint8Array | undefined} */
  #ahead;
  /** @type {object | undefined} what closes the handle if the feed is collected */
  #lease;
  /** @type {{ request: ReadRequest, operation: import("../../builtin/loop").Pending } | undefined} */
  #reading;

  /**
   * @param {Uint8Array} ahead the first bytes
   * @param {number} handle gives the rest, or is 0 if there is none
   */
  constructor(ahead, handle) {
    this.#ahead = ahead.length > 0 ? ahead : undefined;
    this.#handle = handle;
    if (handle !== 0) this.#lease = native.lease(handle);
  }

  get isArriving() {
    return this.#lease !== undefined;
  }

  get isDrained() {
    return this.#ahead === undefined && !this.isArriving;
  }

  /** @param {ReadRequest} request one at a time */
  read(request) {
    if (this.failure !== undefined) {
      request.onError(this.failure.error);
    } else if (this.#ahead !== undefined) {
      const chunk = this.#ahead;
      this.#ahead = undefined;
      request.onChunk(chunk);
    } else if (this.#handle === 0) {
      this.cancel();
      request.onClose();
    } else {
      this.#reading = { request, operation: native.read(this.#handle, (cause, piece) => this.#arrived(request, cause, piece)) };
    }
  }

  /**
   * @param {ReadRequest} request
   * @param {Error | null} cause
   * @param {import("./native").Piece} piece
   */
  #arrived(request, cause, piece) {
    if (cause !== null) {
      this.fail(new TypeError("terminated", { cause }));
      return;
    }
    this.#reading = undefined;
    if (piece.chunk.length > 0) this.#ahead = piece.chunk;
    if (piece.ended) this.#close();
    this.read(request);
  }

  #close() {
    if (this.#handle !== 0) release(this.#handle);
    this.#handle = 0;
    this.#lease = undefined;
  }

  cancel() {
    this.#reading?.operation.cancel();
    this.#reading = this.#ahead = undefined;
    this.#close();
    const { onEnd } = this;
    this.onEnd = undefined;
    onEnd?.();
  }

  /** @param {unknown} error */
  fail(error) {
    if (this.failure !== undefined) return;
    const request = this.#reading?.request;
    this.failure = { error };
    this.cancel();
    request?.onError(error);
    this.onFailure?.(error);
  }
}

/**
 * The feed behind each stream that has been made of one.
 * @type {WeakMap<object, Feed>}
 */
const feeds = new WeakMap();

/** @param {Feed} feed */
function streamFeed(feed) {
  const stream = require("../streams/bytes.js").createByteReadable({
    pull(controller) {
      const { promise, resolve } = Promise.withResolvers();
      feed.read({
        onChunk(chunk) {
          try {
            controller.enqueue(chunk);
          } catch (error) {
            feed.fail(error);
          }
          if (feed.isDrained) feed.read(this);
          else resolve(undefined);
        },
        onClose: () => controller.end(),
        onError: resolve,
      });
      return promise;
    },
    cancel: () => feed.cancel(),
  });
  feed.onFailure = (error) => stream.controller.error(error);
  if (feed.failure !== undefined) feed.onFailure(feed.failure.error);
  feeds.set(stream, feed);
  return stream;
}

exports.Feed = Feed;
exports.feeds = feeds;
exports.streamFeed = streamFeed;
