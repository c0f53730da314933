// One connection of an HTTP server: it reads requests, and gives the socket to their responses in turn.
"use strict";

const { nextTick, now } = require("../../builtin/loop");
const { channel, startEntry } = require("../net/observe.js");
const { Subscriptions } = require("../stream/pipe.js");
const errors = require("./errors.js");
const { hasWord } = require("./fields.js");
const { Parser } = require("./parser.js");
const { STATUS_CODES } = require("./status_codes.js");

/** @typedef {import("./native").Head} Head */

const requestStarts = channel("http.server.request.start");
const responseFinishes = channel("http.server.response.finish");

/** @type {Record<string, number | undefined>} The answer to each error that is not just a bad request. */
const STATUS_OF_ERROR = { HPE_HEADER_OVERFLOW: 431, HPE_CHUNK_EXTENSIONS_OVERFLOW: 413, ERR_HTTP_REQUEST_TIMEOUT: 408 };

function ignore() {}

function refuseEncoding() {
  throw errors.ERR_HTTP_SOCKET_ENCODING();
}

class ServerConnection {
  #server;
  #settings;
  #socket;
  #parser;
  #subscriptions = new Subscriptions();
  /** @type {{ request: any, response: any, endEntry: ReturnType<typeof startEntry> }[]} Those not answered in full. The first has the socket. */
  #exchanges = [];
  /** The bytes that responses hold while they wait for the socket. */
  #backlog = 0;
  #requestCount = 0;
  #idleTimeoutSet = false;
  #hasFailed = false;
  #inputEnded = false;
  /** When the request that is being read began, or null between requests. A new connection owes one. */
  #busySince = /** @type {number | null} */ (now());
  #inBody = false;

  /**
   * @param {any} server
   * @param {any} socket
   */
  constructor(server, socket) {
    this.#server = server;
    this.#settings = server._http;
    this.#socket = socket;
    socket.server = server;
    socket._paused = false;
    socket.setEncoding = refuseEncoding;
    if (server.timeout && typeof socket.setTimeout === "function") socket.setTimeout(server.timeout);
    const parser = (this.#parser = Parser.acquire(this, socket, server));
    this.#settings.connections.add(this);

    const on = this.#subscriptions;
    on.add(socket, "timeout", () => this.#timedOut());
    on.add(socket, "error", (error) => this.onParseError(error));
    socket._parserListener = (/** @type {any} */ bytes) => parser.socket === socket && parser.feed(bytes);
    on.add(socket, "data", socket._parserListener);
    on.add(socket, "end", () => {
      this.#inputEnded = true;
      if (parser.socket === socket) parser.feed(null);
    });
    on.add(socket, "drain", () => this.#drained());
    on.add(socket, "close", () => this.#closed());
    // Apart from the others, as a response may still be in progress after an upgrade.
    socket.on("close", () => socket._httpMessage?._emitClose());
  }

  /** @param {Head} head */
  createMessage(head) {
    const request = new this.#settings.IncomingMessage(this.#socket);
    request.method = head.method;
    request.url = head.text;
    request.joinDuplicateHeaders = this.#server.joinDuplicateHeaders;
    return request;
  }

  /**
   * @param {any} request
   * @param {Head} head
   */
  onHead(request, head) {
    const server = this.#server;
    const socket = this.#socket;
    this.#inBody = true;
    if (this.#idleTimeoutSet) {
      this.#idleTimeoutSet = false;
      socket.setTimeout(server.timeout || 0);
    }
    if (request.upgrade) {
      request.upgrade = request.method === "CONNECT" || Boolean(server.shouldUpgradeCallback(request));
      if (request.upgrade) return this.#handOver(request);
    }
    // A client that sends requests without reading the answers must not fill our memory.
    if (socket._writableState?.needDrain || (this.#backlog > 0 && this.#backlog >= socket.writableHighWaterMark)) {
      socket._paused = true;
      socket.pause();
    }

    if (this.#settings.skipsEmptyBodies && head.complete && request.headers["content-length"] === undefined) request._closeQuietly();
    const response = this.#createResponse(request, head);
    if (requestStarts.hasSubscribers) requestStarts.publish({ request, response, socket, server });
    if (this.#exchanges.push({ request, response, endEntry: startEntry("http", "HttpRequest") }) === 1) {
      socket._httpMessage = response;
      response._socket = socket;
    }
    const isUnusual = !head.hasHost || head.hasExpect || server.maxRequestsPerSocket > 0;
    if (isUnusual && head.major === 1 && head.minor === 1 && this.#screen(request, response, head)) return;
    server.emit("request", request, response);
  }

  /**
   * @param {any} request
   * @param {Head} head
   */
  #createResponse(request, head) {
    const server = this.#server;
    const options = { highWaterMark: this.#socket.writableHighWaterMark, rejectNonStandardBodyWrites: server.rejectNonStandardBodyWrites };
    const response = new this.#settings.ServerResponse(request, options);
    response.shouldKeepAlive = head.keepAlive;
    response._keepAliveTimeout = server.keepAliveTimeout;
    response._maxRequestsPerSocket = server.maxRequestsPerSocket;
    response._uniqueFields = this.#settings.uniqueFields;
    response._queuedOn = this;
    return response;
  }

  /**
   * Deals with the HTTP/1.1 requests that are not simply the program's, and says whether this was one.
   * @param {any} request
   * @param {any} response
   * @param {Head} head
   */
  #screen(request, response, head) {
    const server = this.#server;
    const limit = server.maxRequestsPerSocket;
    if (limit > 0) response.maxRequestsOnConnectionReached = ++this.#requestCount >= limit;
    if (!head.hasHost && server.requireHostHeader) {
      response.writeHead(400, ["Connection", "close"]);
      response.end();
    } else if (limit > 0 && this.#requestCount > limit) {
      server.emit("dropRequest", request, this.#socket);
      response.writeHead(503);
      response.end();
    } else if (!head.hasExpect) {
      return false;
    } else if (hasWord(request.headers.expect, "100-continue")) {
      response._expect_continue = true;
      if (server.emit("checkContinue", request, response)) return true;
      response.writeContinue();
      return false;
    } else if (!server.emit("checkExpectation", request, response)) {
      response.writeHead(417);
      response.end();
    }
    return true;
  }

  /**
   * Gives the socket to a listener for "upgrade" or "connect".
   * @param {any} request
   */
  #handOver(request) {
    const socket = this.#socket;
    const rest = this.#parser.surrender();
    this.#leave();
    this.#subscriptions.clear();
    delete socket.setEncoding;
    socket._parserListener = null;
    socket.readableFlowing = null;
    request.complete = true;
    request.push(null);
    if (!this.#server.emit(request.method === "CONNECT" ? "connect" : "upgrade", request, socket, rest)) socket.destroy();
  }

  onComplete() {
    this.#busySince = null;
    this.#inBody = false;
    const socket = this.#socket;
    if (socket._readableState?.flowing === false && !socket._paused && socket.readable) socket.resume();
    if (this.#exchanges.length === 0) this.#awaitNextRequest();
  }

  /** @param {boolean} inMessage */
  onStarved(inMessage) {
    if (inMessage) this.#busySince ??= now();
    if (!this.#inputEnded) return;
    const last = this.#exchanges.at(-1);
    if (this.#server.httpAllowHalfOpen && last) last.response._last = true;
    else this.#socket.end();
  }

  /** @param {any} error That of the parser, the socket or a deadline. */
  onParseError(error) {
    const socket = this.#socket;
    if (!this.#hasFailed) {
      this.#hasFailed = true;
      socket.on("error", ignore);
    } else if (socket.destroyed && socket.errored === error) {
      return;
    }
    if (this.#server.emit("clientError", error, socket)) return;
    if (socket.writable && !socket._httpMessage?._headerSent) {
      const status = STATUS_OF_ERROR[error.code] ?? 400;
      socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, "latin1");
    }
    socket.destroy(error);
  }

  /** @param {any} response */
  answered(response) {
    const socket = this.#socket;
    const exchange = this.#exchanges[0]?.response === response ? this.#exchanges.shift() : undefined;
    const request = exchange?.request ?? response.req;
    if (responseFinishes.hasSubscribers) responseFinishes.publish({ request, response, socket, server: this.#server });
    exchange?.endEntry?.({
      req: { method: request.method, url: request.url, headers: request.headers },
      res: { statusCode: response.statusCode, statusMessage: response.statusMessage, headers: response.getHeaders() },
    });
    const isUnwatched = request.complete && request._isUnwatched();
    if (!isUnwatched) this.#discard(request);
    if (socket._httpMessage !== response) return;
    socket._httpMessage = response._socket = null;
    nextTick(() => {
      response._emitClose();
      if (!isUnwatched) return;
      if (!request._isUnwatched()) return this.#discard(request);
      request._closeQuietly();
      if (this.#parser.incoming === request) this.#parser.incoming = null;
    });

    if (response._last) {
      if (typeof socket.destroySoon === "function") socket.destroySoon();
      else socket.end();
    } else if (this.#exchanges.length > 0) {
      this.#exchanges[0].response._takeSocket(socket);
    } else if (!this.#inBody) {
      this.#awaitNextRequest();
    }
  }

  /**
   * Skips a body that nobody reads, and lets go of the request, which an idle connection must not keep alive.
   * @param {any} request
   */
  #discard(request) {
    if (!request._consuming && !request.readableDidRead) request._dump();
    const parser = this.#parser;
    if (parser.incoming !== request) return;
    if (request.readableEnded) parser.incoming = null;
    else request.on("end", () => parser.incoming === request && (parser.incoming = null));
  }

  #awaitNextRequest() {
    const { keepAliveTimeout, keepAliveTimeoutBuffer } = this.#server;
    if (!(keepAliveTimeout > 0) || typeof this.#socket.setTimeout !== "function") return;
    // A little longer than the client was told, so that its last request does not cross our closing.
    this.#socket.setTimeout(keepAliveTimeout + (keepAliveTimeoutBuffer >= 0 ? keepAliveTimeoutBuffer : 1000));
    this.#idleTimeoutSet = true;
  }

  /** @param {number} change */
  backlogChanged(change) {
    this.#backlog += change;
    if (change < 0) this.#readAgain();
  }

  #readAgain() {
    const socket = this.#socket;
    if (!socket._paused || this.#backlog > socket.writableHighWaterMark) return;
    socket._paused = false;
    socket.resume();
  }

  #drained() {
    this.#readAgain();
    this.#socket._httpMessage?._drained();
  }

  #timedOut() {
    const socket = this.#socket;
    const request = this.#inBody ? this.#parser.incoming : null;
    const heard = [request, socket._httpMessage, this.#server].map((target) => target?.emit("timeout", socket));
    if (!heard.includes(true)) socket.destroy();
  }

  #closed() {
    const unfinished = this.#inBody ? this.#parser.incoming : null;
    this.#leave();
    const requests = this.#exchanges.splice(0).map(({ request }) => request);
    for (const request of requests) request.destroy(errors.connectionReset("aborted"));
    if (unfinished && !unfinished._dumped) unfinished.destroy(errors.connectionReset("aborted"));
  }

  #leave() {
    this.#inBody = false;
    this.#settings.connections.delete(this);
    this.#parser.release(this);
  }

  /**
   * Enforces headersTimeout and requestTimeout.
   * @param {number} time
   */
  checkDeadlines(time) {
    if (this.#busySince === null) return;
    const { headersTimeout, requestTimeout } = this.#server;
    const spent = time - this.#busySince;
    if (!(requestTimeout > 0 && spent > requestTimeout) && !(headersTimeout > 0 && spent > headersTimeout && !this.#inBody)) return;
    this.#busySince = null;
    this.onParseError(errors.ERR_HTTP_REQUEST_TIMEOUT());
  }

  closeIfIdle() {
    const answering = this.#socket._httpMessage?.finished === false;
    if (this.#busySince === null && !this.#inBody && !answering) this.close();
  }

  close() {
    this.#socket.destroy();
  }
}

exports.ServerConnection = ServerConnection;
