// https://nodejs.org/api/stream.html#streamfinishedstream-options-callback
"use strict";

const { getContext, nextTick, setContext } = require("../../builtin/loop");
const { abortError, onAbort } = require("./abort.js");
const errors = require("./errors.js");
const kinds = require("./kinds.js");
const { Subscriptions } = require("./pipe.js");

/** @typedef {import("./lifecycle.js").Done} Done */

/**
 * Whether "close" is sure to follow the stream's end.
 * @param {any} stream
 */
function closesItself(stream) {
  const side = stream._writableState ?? stream._readableState;
  return side ? Boolean(side.autoDestroy && side.emitClose && side.closed === false) : kinds.isOutgoingMessage(stream);
}

/** @param {any} stream */
function hasClosed(stream) {
  if (typeof stream.closed === "boolean") return stream.closed;
  return Boolean(stream._writableState?.closed || stream._readableState?.closed || (kinds.isOutgoingMessage(stream) && stream._closed));
}

/** Follows the sides of a Node stream that the caller cares about, until they are over. */
class Watch {
  subscriptions = new Subscriptions();

  /**
   * @param {any} stream
   * @param {any} options
   * @param {Done} report
   */
  constructor(stream, options, report) {
    this.stream = stream;
    this.report = report;
    const reads = kinds.hasReadSide(stream);
    const writes = kinds.hasWriteSide(stream);
    this.wantsEnd = options.readable ?? reads;
    this.wantsFinish = options.writable ?? writes;
    this.ended = Boolean(kinds.isReadOut(stream, true));
    this.finished = Boolean(kinds.isWrittenOut(stream, true));
    // With only one of two sides watched, the other may keep the stream open for ever.
    this.waitsForClose = closesItself(stream) && this.wantsEnd === reads && this.wantsFinish === writes;
    this.#subscribe(options.error !== false);
    this.#catchUp();
  }

  /** @param {boolean} toErrors */
  #subscribe(toErrors) {
    const { stream, subscriptions: on } = this;
    const finish = () => {
      this.finished = true;
      this.#sideOver(this.wantsEnd, this.ended, stream.readable);
    };
    const close = () => this.#closed(true);
    if (kinds.isClientRequest(stream)) {
      on.add(stream, "complete", finish);
      if (!this.waitsForClose) on.add(stream, "abort", close);
      const followInner = () => on.add(stream.req, "finish", finish);
      if (stream.req) followInner();
      else on.add(stream, "request", followInner);
    } else if (this.wantsFinish && !stream._writableState) {
      for (const event of ["end", "close"]) on.add(stream, event, () => stream.writable || finish());
    }
    if (!this.waitsForClose && typeof stream.aborted === "boolean") on.add(stream, "aborted", close);
    on.add(stream, "end", () => {
      this.ended = true;
      this.#sideOver(this.wantsFinish, this.finished, stream.writable);
    });
    on.add(stream, "finish", finish);
    if (toErrors) on.add(stream, "error", this.report);
    on.add(stream, "close", close);
  }

  /**
   * @param {boolean} wantsOther
   * @param {boolean} otherOver
   * @param {boolean} otherOpen
   */
  #sideOver(wantsOther, otherOver, otherOpen) {
    // A stream that marks itself destroyed by hand may never emit "close".
    if (this.stream.destroyed) this.waitsForClose = false;
    if (this.waitsForClose && (wantsOther || !otherOpen)) return;
    if (!wantsOther || otherOver) this.report();
  }

  /** Reports a stream that was over before it was watched. */
  #catchUp() {
    const { stream } = this;
    const { _readableState: readSide, _writableState: writeSide } = stream;
    if (hasClosed(stream)) return nextTick(() => this.#closed(true));
    if (readSide?.errorEmitted || writeSide?.errorEmitted) {
      if (!this.waitsForClose) nextTick(() => this.#closed(false));
      return;
    }
    const writesDone = !this.wantsEnd && (this.finished || kinds.isWritable(stream) === false) && !writeSide?.pendingcb;
    const readsDone = !this.wantsFinish && (this.ended || kinds.isReadable(stream) === false);
    const over =
      (writesDone && (!this.waitsForClose || kinds.isReadable(stream))) ||
      (readsDone && (!this.waitsForClose || kinds.isWritable(stream))) ||
      (readSide && stream.req && stream.aborted);
    if (over) nextTick(() => this.#closed(false));
  }

  /** @param {boolean} mayBeEarly */
  #closed(mayBeEarly) {
    const { stream } = this;
    const error = stream._writableState?.errored || stream._readableState?.errored || (kinds.isOutgoingMessage(stream) && stream.errored);
    if (error && error !== true) return this.report(error);
    const canEnd = kinds.hasReadSide(stream) && typeof stream.pause === "function" && typeof stream.resume === "function";
    const unread = this.wantsEnd && !this.ended && canEnd && !kinds.isReadOut(stream, true);
    const unwritten = this.wantsFinish && !this.finished && !kinds.isWrittenOut(stream, true);
    if (mayBeEarly && (unread || unwritten)) this.report(errors.ERR_STREAM_PREMATURE_CLOSE());
    else this.report();
  }
}

/**
 * @param {any} stream
 * @param {any} options
 * @param {any} [callback]
 * @returns {() => void} Removes the listeners, which otherwise stay to absorb late errors.
 */
function finished(stream, options, callback) {
  if (arguments.length === 2) [options, callback] = [null, options];
  options ??= {};
  errors.validateObject(options, "options");
  errors.validateFunction(callback, "callback");
  const { signal } = options;
  errors.validateAbortSignal(signal, "options.signal");

  const context = getContext();
  let waiting = true;
  /** @type {(() => void) | undefined} */
  let ignoreSignal;
  /** @type {Watch | undefined} */
  let watch;
  /** @param {any[]} outcome */
  const report = (...outcome) => {
    if (!waiting) return;
    waiting = false;
    ignoreSignal?.();
    const outer = getContext();
    setContext(context);
    try {
      callback.apply(stream, outcome);
    } finally {
      setContext(outer);
    }
  };

  if (kinds.isNodeStream(stream)) {
    watch = new Watch(stream, options, report);
  } else if (kinds.isWebReadable(stream) || kinds.isWebWritable(stream)) {
    require("../../web/streams")
      .whenClosed(stream)
      .then(
        () => nextTick(report),
        (/** @type {any} */ error) => nextTick(() => report(error)),
      );
  } else {
    throw errors.ERR_INVALID_ARG_TYPE("stream", ["ReadableStream", "WritableStream", "Stream"], stream);
  }

  if (signal && !(watch && hasClosed(stream))) {
    const abort = () => {
      watch?.subscriptions.clear();
      report(abortError(signal));
    };
    if (signal.aborted) nextTick(abort);
    else ignoreSignal = onAbort(signal, abort);
  }
  return () => {
    waiting = false;
    ignoreSignal?.();
    watch?.subscriptions.clear();
  };
}

exports.finished = finished;
