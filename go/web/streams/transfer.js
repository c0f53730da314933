// Transferring streams: https://streams.spec.whatwg.org/#transferrable-streams
// Both ends stay in one runtime, so a message is a structured clone handed over in a later task.
"use strict";

const { setImmediate } = require("../../builtin/loop");
const { structuredClone } = require("../clone");
const { domException } = require("../webidl");
const { pipeTo } = require("./pipe.js");
const { Outcome, ignore } = require("./promises.js");
const { createReadable } = require("./readable.js");
const { Writable } = require("./writable.js");

/** @import { Readable } from "./readable.js" */

// One list may name both a transform stream and a side of it.
const locked = () => domException("A locked stream cannot be transferred", "DataCloneError");

/** Gives a writable stream, and the readable stream from which clones of its chunks come. */
function crossRealmPair() {
  let wanted = new Outcome();

  /**
   * If the reason cannot be cloned, the other end gets that failure and so does the caller.
   * @param {unknown} reason
   * @param {(error: unknown) => void} receive
   */
  function sendError(reason, receive) {
    try {
      const error = structuredClone(reason);
      setImmediate(() => receive(error));
      return undefined;
    } catch (failure) {
      setImmediate(() => receive(failure));
      return Promise.reject(failure);
    }
  }

  /** @param {unknown} error */
  const errorReadable = (error) => readable.controller.error(error);
  /** @param {unknown} error */
  function errorWritable(error) {
    writable.errorIfNeeded(error);
    wanted.resolve();
  }

  /** @param {unknown} chunk */
  function send(chunk) {
    wanted = new Outcome();
    try {
      const clone = structuredClone(chunk);
      setImmediate(() => readable.controller.enqueue(clone));
    } catch (error) {
      sendError(error, errorReadable)?.then(undefined, ignore);
      throw error;
    }
  }

  /** @type {Readable} */
  const readable = createReadable(
    { pull: () => void setImmediate(() => wanted.resolve()), cancel: (reason) => sendError(reason, errorWritable) },
    0,
  );
  const writable = new Writable(1).start({
    start: ignore,
    write: (chunk) => wanted.promise.then(() => send(chunk)),
    close: () => void setImmediate(() => readable.controller.close()),
    abort: (reason) => sendError(reason, errorReadable),
  });
  return { readable, writable };
}

/** @param {Readable} stream */
function transferReadable(stream) {
  if (stream.reader !== undefined) throw locked();
  const { readable, writable } = crossRealmPair();
  pipeTo(stream, writable).then(undefined, ignore);
  return readable;
}

/** @param {Writable} stream */
function transferWritable(stream) {
  if (stream.writer !== undefined) throw locked();
  const { readable, writable } = crossRealmPair();
  pipeTo(readable, stream).then(undefined, ignore);
  return writable;
}

exports.transferReadable = transferReadable;
exports.transferWritable = transferWritable;
