// Splits a readable stream in two: https://streams.spec.whatwg.org/#readable-stream-tee
"use strict";

const { soon } = require("./promises.js");
const { Reader, createReadable } = require("./readable.js");

/** @import { Readable } from "./readable.js" */

/** What both kinds of tee keep. A branch is known by its index, 0 or 1. */
class Tee {
  /** @type {Readable[]} */
  branches = [];
  canceled = [false, false];
  reading = false;
  /** @type {unknown[]} */
  #reasons = [undefined, undefined];
  #cancellation = Promise.withResolvers();

  /** @param {Readable} stream */
  constructor(stream) {
    this.stream = stream;
    this.reader = this.lock(false);
  }

  /** @param {boolean} isBYOB */
  lock(isBYOB) {
    const reader = new Reader(this.stream, isBYOB);
    reader.closed.promise.then(undefined, (error) => {
      if (reader !== this.reader) return;
      for (const branch of this.branches) branch.controller.error(error);
      this.ended();
    });
    return reader;
  }

  /**
   * @param {number} index
   * @param {unknown} reason
   */
  cancel(index, reason) {
    this.canceled[index] = true;
    this.#reasons[index] = reason;
    if (this.canceled[1 - index]) this.#cancellation.resolve(this.stream.cancel(this.#reasons));
    return this.#cancellation.promise;
  }

  /** The stream has closed or errored, so a branch that was cancelled alone need wait no longer. */
  ended() {
    if (!this.canceled[0] || !this.canceled[1]) this.#cancellation.resolve(undefined);
  }

  /**
   * Gives nothing if the chunk cannot be copied, and then fails all three streams.
   * @param {() => unknown} copy
   */
  tryCopy(copy) {
    try {
      return { chunk: copy() };
    } catch (error) {
      for (const branch of this.branches) branch.controller.error(error);
      this.#cancellation.resolve(this.stream.cancel(error));
      return undefined;
    }
  }
}

/**
 * @param {Readable} stream
 * @param {boolean} cloneForSecond
 */
function defaultTee(stream, cloneForSecond) {
  const tee = new Tee(stream);
  const { branches, canceled } = tee;
  let readAgain = false;

  /** @param {unknown} chunk */
  function distribute(chunk) {
    readAgain = false;
    const second = cloneForSecond && !canceled[1] ? tee.tryCopy(() => require("../clone").structuredClone(chunk)) : { chunk };
    if (second === undefined) return;
    if (!canceled[0]) branches[0].controller.enqueue(chunk);
    if (!canceled[1]) branches[1].controller.enqueue(second.chunk);
    tee.reading = false;
    if (readAgain) pull();
  }

  /** @type {import("./readable.js").ReadRequest} */
  const request = {
    // The delay lets an error of the stream, which takes a microtask to be seen, come first.
    onChunk: (chunk) => soon(() => distribute(chunk)),
    onClose() {
      tee.reading = false;
      for (const branch of branches) branch.controller.close();
      tee.ended();
    },
    onError() {
      tee.reading = false;
    },
  };

  function pull() {
    if (tee.reading) {
      readAgain = true;
      return;
    }
    tee.reading = true;
    tee.reader.read(request);
  }

  for (const index of [0, 1]) branches.push(createReadable({ pull, cancel: (reason) => tee.cancel(index, reason) }));
  return branches;
}

/** @param {Readable} stream */
function byteTee(stream) {
  const { createByteReadable } = require("./bytes.js");
  const tee = new Tee(stream);
  const { branches, canceled } = tee;
  const readAgain = [false, false];

  /**
   * @param {ArrayBufferView} chunk
   * @param {number} index the branch that gets the chunk itself
   * @param {boolean} isBYOB whether that branch brought the buffer
   */
  function distribute(chunk, index, isBYOB) {
    const other = 1 - index;
    readAgain.fill(false);
    const copyBytes = () => new Uint8Array(new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.byteLength));
    const copy = canceled[index] || canceled[other] ? { chunk } : tee.tryCopy(copyBytes);
    if (copy === undefined) return;
    if (!canceled[index]) {
      if (!isBYOB) branches[index].controller.enqueue(chunk);
      else if (branches[index].controller.hasPullIntos) branches[index].controller.respondWithNewView(chunk);
    }
    if (!canceled[other]) branches[other].controller.enqueue(copy.chunk);
    tee.reading = false;
    if (readAgain[0]) pull(0);
    else if (readAgain[1]) pull(1);
  }

  /**
   * @param {ArrayBufferView | undefined} view what comes back of the buffer that the branch brought
   * @param {number} index
   */
  function close(view, index) {
    tee.reading = false;
    const controllers = [branches[index].controller, branches[1 - index].controller];
    for (const controller of controllers) {
      try {
        controller.close();
      } catch {
        // It was in the middle of an element, and is now errored.
      }
    }
    for (const controller of controllers) {
      if (controller.stream.state !== "closed" || !controller.hasPullIntos) continue;
      if (view !== undefined && controller === controllers[0]) controller.respondWithNewView(view);
      else controller.respond(0);
    }
    tee.ended();
  }

  /** @param {number} index */
  function pull(index) {
    if (tee.reading) {
      readAgain[index] = true;
      return;
    }
    tee.reading = true;
    const { byobRequest } = branches[index].controller;
    const isBYOB = byobRequest !== null;
    if (tee.reader.isBYOB !== isBYOB) {
      tee.reader.release();
      tee.reader = tee.lock(isBYOB);
    }
    const first = isBYOB ? index : 0;
    /** @type {import("./readable.js").ReadRequest} */
    const request = {
      onChunk: (chunk) => soon(() => distribute(chunk, first, isBYOB)),
      onClose: (view) => close(view, first),
      onError() {
        tee.reading = false;
      },
    };
    if (isBYOB) tee.reader.readInto(byobRequest.view, 1, request);
    else tee.reader.read(request);
  }

  for (const index of [0, 1]) branches.push(createByteReadable({ pull: () => pull(index), cancel: (reason) => tee.cancel(index, reason) }));
  return branches;
}

/**
 * @param {Readable} stream
 * @param {boolean} cloneForSecond whether the second branch gets structured clones
 */
function tee(stream, cloneForSecond) {
  return stream.controller.isBytes ? byteTee(stream) : defaultTee(stream, cloneForSecond || stream.controller.isOwning);
}

exports.tee = tee;
