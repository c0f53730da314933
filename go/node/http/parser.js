// Turns the bytes of a connection into IncomingMessages, for a server's connection or a client's request.
"use strict";

const { nextTick } = require("../../builtin/loop");
const { Buffer } = require("../buffer");
const { asBuffer } = require("../stream/chunk.js");
const native = require("./native");

const MAX_HEADER_SIZE = 16 * 1024;
const DEFAULT_MAX_FIELDS = 1000;
const HEAD = 1;
const BODY = 2;
const TRAILERS = 3;

/**
 * @typedef {object} Owner
 * @property {(head: native.Head) => any} createMessage
 * @property {(message: any, head: native.Head) => void} onHead It may take the rest of the bytes, by `surrender`.
 * @property {(message: any) => void} onComplete
 * @property {(error: Error) => void} onParseError
 * @property {(inMessage: boolean) => void} onStarved All the bytes so far are used up.
 */

const pool = { idle: /** @type {Parser[]} */ ([]), limit: 1000 };

/** Sockets show it as their `parser`. */
class Parser {
  #native = native.newParser();
  /** @type {Owner | null} */
  #owner = null;
  #maxFields = 0;
  /** @type {any[]} Buffers to read, the first from #offset on. Null is the end of the input. */
  #queue = [];
  #offset = 0;
  #running = false;
  /** Set from the step that ends a message until that has been announced. */
  #completed = false;
  /** @type {any} */
  socket = null;
  /** @type {any} The message being read, or the last one. */
  incoming = null;
  /** @type {any} */
  outgoing = null;

  /**
   * @param {Owner} owner
   * @param {any} socket
   * @param {{ maxHeaderSize?: number, insecureHTTPParser?: boolean, maxHeadersCount?: any }} limits
   * @param {string} [requestMethod] For reading responses.
   */
  static acquire(owner, socket, { maxHeaderSize, insecureHTTPParser = false, maxHeadersCount }, requestMethod = "") {
    const parser = pool.idle.pop() ?? new Parser();
    native.reset(parser.#native, maxHeaderSize || MAX_HEADER_SIZE, insecureHTTPParser, requestMethod);
    parser.#owner = owner;
    parser.#maxFields = typeof maxHeadersCount !== "number" ? DEFAULT_MAX_FIELDS : maxHeadersCount > 0 ? maxHeadersCount : Infinity;
    parser.socket = socket;
    socket.parser = parser;
    return parser;
  }

  /** @param {Owner} owner Nothing happens if it has let go already. */
  release(owner) {
    if (this.#owner !== owner) return;
    if (this.socket.parser === this) this.socket.parser = null;
    this.#owner = this.socket = this.incoming = this.outgoing = null;
    this.#queue = [];
    this.#offset = 0;
    this.#completed = this.#running = false;
    this.free();
  }

  /** Offers the parser for reuse. */
  free() {
    if (this.#owner === null && pool.idle.length < pool.limit) pool.idle.push(this);
  }

  /** Withdraws it again. */
  close() {
    pool.idle = pool.idle.filter((parser) => parser !== this);
  }

  /** Gives up the bytes that have not been read, which belong to another protocol. */
  surrender() {
    const [first, ...others] = this.#queue.filter((bytes) => bytes !== null);
    return Buffer.concat([first.subarray(this.#offset), ...others]);
  }

  /** @param {any} bytes Null at the end of the input. */
  feed(bytes) {
    this.#queue.push(typeof bytes === "string" ? Buffer.from(bytes) : bytes);
    // A listener may cause more to arrive at once, which then waits its turn.
    if (!this.#running) this.#run();
  }

  #run() {
    const owner = this.#owner;
    if (owner === null) return;
    let interrupted = true;
    this.#running = true;
    try {
      while (this.#owner === owner && this.#step(owner));
      interrupted = false;
    } finally {
      if (this.#owner === owner) this.#running = false;
      // What a listener throws is uncaught, but the program may live on, and the connection with it.
      if (interrupted) nextTick(() => this.#owner === owner && this.#run());
    }
  }

  /**
   * @param {Owner} owner
   * @returns {boolean} Whether there may be more to do.
   */
  #step(owner) {
    if (this.#completed) {
      this.#completed = false;
      const message = this.incoming;
      message._endBody();
      if (this.#owner !== owner) return false;
      owner.onComplete(message);
      if (this.#offset !== this.#queue[0]?.length) return true;
      this.#dropFirst();
      owner.onStarved(false);
      return this.#queue.length > 0;
    }
    if (this.#queue.length === 0) return false;
    const bytes = this.#queue[0];
    const event = bytes === null ? native.finish(this.#native) : native.next(this.#native, bytes, this.#offset);
    if (typeof event === "boolean") {
      this.#dropFirst();
      owner.onStarved(event);
      return true;
    }
    this.#offset = event.end;
    this.#completed = event.complete;
    if (event.kind === HEAD) {
      this.#begin(owner, event);
    } else if (event.kind === BODY) {
      const message = this.incoming;
      if (event.end > event.start && !message._dumped && !message.push(bytes.subarray(event.start, event.end))) this.socket?.pause();
    } else if (event.kind === TRAILERS) {
      if (event.fields.length > 0) this.incoming._setTrailers(event.fields, this.#maxFields);
    } else {
      this.#dropFirst();
      const { end: bytesParsed, code, reason } = event;
      owner.onParseError(
        Object.assign(new Error(`Parse Error: ${reason}`), { bytesParsed, code, reason }, bytes && { rawPacket: asBuffer(bytes) }),
      );
    }
    return true;
  }

  #dropFirst() {
    this.#queue.shift();
    this.#offset = 0;
  }

  /**
   * @param {Owner} owner
   * @param {native.Head} head
   */
  #begin(owner, head) {
    const message = (this.incoming = owner.createMessage(head));
    const { major, minor, fields } = head;
    message.httpVersionMajor = major;
    message.httpVersionMinor = minor;
    message.httpVersion = major === 1 && minor === 1 ? "1.1" : `${major}.${minor}`;
    message.upgrade = head.upgrade;
    if (fields.length > 2 * this.#maxFields) fields.length = 2 * this.#maxFields;
    message.rawHeaders = fields;
    owner.onHead(message, head);
  }
}

exports.MAX_HEADER_SIZE = MAX_HEADER_SIZE;
exports.Parser = Parser;
exports.pool = pool;
