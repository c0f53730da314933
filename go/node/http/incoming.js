// https://nodejs.org/api/http.html#class-httpincomingmessage
"use strict";

const { nextTick } = require("../../builtin/loop");
const { callable } = require("../errors");
const { exposeMethods } = require("../stream/lifecycle.js");
const { Readable } = require("../stream/readable.js");

/** Of these, the first counts and repeats are dropped. */
const SINGLE_FIELDS = new Set(
  `age authorization content-length content-type etag expires from host if-modified-since if-unmodified-since last-modified location
  max-forwards proxy-authorization referer retry-after server user-agent`.split(/\s+/),
);

/**
 * @param {any} message
 * @param {string[]} raw
 */
function joined(message, raw) {
  const fields = {};
  for (let i = 0; i < raw.length; i += 2) message._addHeaderLine(raw[i], raw[i + 1], fields);
  return /** @type {Record<string, any>} */ (fields);
}

/** @param {string[]} raw */
function distinct(raw) {
  /** @type {Record<string, string[]>} */
  const fields = Object.create(null);
  for (let i = 0; i < raw.length; i += 2) (fields[raw[i].toLowerCase()] ??= []).push(raw[i + 1]);
  return fields;
}

/** Frameworks swap its prototype and make their own from its methods, so it has no private fields. */
class IncomingMessage extends Readable {
  /** @param {any} [socket] */
  constructor(socket) {
    super(socket ? { highWaterMark: socket.readableHighWaterMark } : undefined);
    // Nothing is read ahead until the program asks, so that an ignored body can be told from one that is being read.
    this._readableState.readingMore = true;
    this.socket = socket;
    /** @type {number | null} */
    this.httpVersionMajor = null;
    /** @type {number | null} */
    this.httpVersionMinor = null;
    /** @type {string | null} */
    this.httpVersion = null;
    this.complete = false;
    /** @type {string[]} */
    this.rawHeaders = [];
    /** @type {string[]} */
    this.rawTrailers = [];
    this.joinDuplicateHeaders = false;
    this.aborted = false;
    /** @type {boolean | null} */
    this.upgrade = null;
    this.url = "";
    /** @type {string | null} */
    this.method = null;
    /** @type {number | null} */
    this.statusCode = null;
    /** @type {string | null} */
    this.statusMessage = null;
    this.client = socket;
    this._consuming = false;
    this._dumped = false;
    /** @type {any} */
    this._headerView = undefined;
  }

  get connection() {
    return this.socket;
  }

  set connection(socket) {
    this.socket = socket;
  }

  get headers() {
    return (this._headerView ??= joined(this, this.rawHeaders ?? []));
  }

  set headers(fields) {
    this._headerView = fields;
  }

  /** @returns {any} */
  get headersDistinct() {
    return (this._distinctHeaderView ??= distinct(this.rawHeaders ?? []));
  }

  set headersDistinct(fields) {
    this._distinctHeaderView = fields;
  }

  /** @returns {any} */
  get trailers() {
    return (this._trailerView ??= joined(this, this.rawTrailers ?? []));
  }

  set trailers(fields) {
    this._trailerView = fields;
  }

  /** @returns {any} */
  get trailersDistinct() {
    return (this._distinctTrailerView ??= distinct(this.rawTrailers ?? []));
  }

  set trailersDistinct(fields) {
    this._distinctTrailerView = fields;
  }

  /**
   * @param {string[]} raw
   * @param {number} maxFields
   */
  _setTrailers(raw, maxFields) {
    this.rawTrailers = raw.slice(0, 2 * maxFields);
    this._trailerView = this._distinctTrailerView = undefined;
  }

  /**
   * Packages that make up messages call this.
   * @param {string[]} raw
   */
  _addHeaderLines(raw) {
    if (this.complete) return this._setTrailers(raw, Infinity);
    this.rawHeaders = raw;
    this._headerView = this._distinctHeaderView = undefined;
  }

  /**
   * @param {string} name
   * @param {string} value
   * @param {Record<string, any>} fields
   */
  _addHeaderLine(name, value, fields) {
    const key = name.toLowerCase();
    const earlier = fields[key];
    if (key === "set-cookie") (fields[key] ??= []).push(value);
    else if (typeof earlier !== "string") fields[key] = value;
    else if (key === "cookie") fields[key] = `${earlier}; ${value}`;
    else if (this.joinDuplicateHeaders || !SINGLE_FIELDS.has(key)) fields[key] = `${earlier}, ${value}`;
  }

  /**
   * @param {number} milliseconds
   * @param {any} [listener]
   */
  setTimeout(milliseconds, listener) {
    if (listener) this.on("timeout", listener);
    this.socket.setTimeout(milliseconds);
    return this;
  }

  _read() {
    if (!this._consuming) {
      this._consuming = true;
      this._readableState.readingMore = false;
    }
    const { socket } = this;
    if (socket?.readable && !socket._paused) socket.resume();
  }

  /** Whether it has no body and no listener, so that nobody could tell if its events were left out. */
  _isUnwatched() {
    const state = this._readableState;
    return /** @type {any} */ (this)._eventsCount === 0 && state.length === 0 && state.flowing === null && !this._consuming;
  }

  _endBody() {
    this.complete = true;
    if (this._isUnwatched() || this._readableState.endEmitted) this._readableState.ended = true;
    else this.push(null);
  }

  /** Goes at once to where reading an unwatched message would lead. */
  _closeQuietly() {
    const state = this._readableState;
    this._dumped = state.ended = state.endEmitted = state.destroyed = state.closed = state.closeEmitted = true;
  }

  /** Throws the body away, so that the connection can go on to the next message. */
  _dump() {
    if (this._dumped) return;
    this._dumped = true;
    this.removeAllListeners("data");
    this.resume();
  }

  /**
   * @param {any} error
   * @param {(error?: any) => void} done
   */
  _destroy(error, done) {
    if (!this.complete || !this.readableEnded) {
      this.aborted = true;
      this.emit("aborted");
    }
    /** @param {any} cause */
    const report = (cause) => nextTick(() => done(this.listenerCount("error") > 0 ? cause : null));
    const { socket } = this;
    if (!this.aborted || !socket || socket.destroyed) return report(error);
    socket.destroy(error);
    const unwatch = require("../stream/finished.js").finished(socket, (/** @type {any} */ other) => {
      unwatch();
      report(other && other.code !== "ERR_STREAM_PREMATURE_CLOSE" ? other : error);
    });
  }
}

exposeMethods(IncomingMessage.prototype);

/** It is quicker to construct than its callable form. */
exports.PlainIncomingMessage = IncomingMessage;
exports.IncomingMessage = callable(IncomingMessage, () => true);
