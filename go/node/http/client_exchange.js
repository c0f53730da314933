// A request's use of a socket, from getting it to giving it back: reading the response, and every way of failing.
"use strict";

const { nextTick, setContext } = require("../../builtin/loop");
const { channel } = require("../net/observe.js");
const { Subscriptions } = require("../stream/pipe.js");
const errors = require("./errors.js");
const { PlainIncomingMessage } = require("./incoming.js");
const { Parser } = require("./parser.js");

/** @typedef {import("./native").Head} Head */

const requestErrors = channel("http.client.request.error");
const responseFinishes = channel("http.client.response.finish");

/**
 * @param {any} request
 * @param {any} error
 */
function reportError(request, error) {
  if (requestErrors.hasSubscribers) requestErrors.publish({ request, error });
  request.emit("error", error);
}

/** @param {number} status */
const isInterim = (status) => status >= 100 && status < 200 && status !== 101;

class ClientExchange {
  #request;
  #socket;
  /** @type {Parser | null} */
  #parser = null;
  #reading = new Subscriptions();
  #watching = new Subscriptions();
  #requestSent = false;
  #responseRead = false;
  #inputEnded = false;
  #started = false;
  /** @type {any} What the socket emitted before the start. */
  #earlyError;

  /**
   * @param {any} request
   * @param {any} socket
   */
  constructor(request, socket) {
    this.#request = request;
    this.#socket = socket;
    this.#watching.add(socket, "error", (error) => (this.#started ? this.#socketFailed(error) : (this.#earlyError ??= error)));
  }

  start() {
    const request = this.#request;
    const socket = this.#socket;
    setContext(request._context);
    if (request.destroyed || this.#earlyError) return this.#decline();
    this.#started = true;
    const parser = (this.#parser = request.parser = Parser.acquire(this, socket, request, request.method));
    parser.outgoing = request;
    request.socket = socket;
    socket._httpMessage = request;
    socket._hadError = false;

    socket._parserListener = (/** @type {any} */ bytes) => this.#feed(bytes);
    this.#reading.add(socket, "data", socket._parserListener);
    this.#reading.add(socket, "end", () => this.#feed(null));
    this.#watching.add(socket, "drain", () => request._drained());
    this.#watching.add(socket, "close", () => this.#closed());
    request.on("finish", () => {
      this.#requestSent = true;
      this.#releaseIfDone();
    });
    if (request.timeout !== undefined || request.agent?.options?.timeout) request._forwardTimeout(socket);
    request.emit("socket", socket);
    request._flush();
  }

  /** The request was destroyed while it waited. A sound socket can still serve another. */
  #decline() {
    const request = this.#request;
    const socket = this.#socket;
    if (request.agent && !socket.destroyed && !this.#earlyError) {
      this.#watching.clear();
      socket.emit("free");
      return request._giveUp();
    }
    socket.destroy(request._errored);
    const error = this.#earlyError ?? socket.errored;
    nextTick(() => request._giveUp(error));
  }

  /** @param {any} bytes */
  #feed(bytes) {
    setContext(this.#request._context);
    this.#inputEnded = bytes === null;
    if (bytes === null && !this.#request.res) this.#hungUp();
    this.#parser?.feed(bytes);
  }

  /** @param {Head} head */
  createMessage(head) {
    const response = new PlainIncomingMessage(this.#socket);
    response.statusCode = head.status;
    response.statusMessage = head.text;
    response.joinDuplicateHeaders = this.#request.joinDuplicateHeaders;
    return response;
  }

  /**
   * @param {any} response
   * @param {Head} head
   */
  onHead(response, head) {
    const request = this.#request;
    const socket = this.#socket;
    if (request.res) {
      // A second response to one request: nothing more from this server can be trusted.
      this.#stopReading();
      return void socket.destroy();
    }
    if (head.upgrade) return this.#handOver(response);
    if (isInterim(head.status)) {
      const { statusCode, statusMessage, httpVersion, httpVersionMajor, httpVersionMinor, headers, rawHeaders } = response;
      if (statusCode === 100) request.emit("continue");
      return void request.emit("information", {
        statusCode,
        statusMessage,
        httpVersion,
        httpVersionMajor,
        httpVersionMinor,
        headers,
        rawHeaders,
      });
    }

    request.res = response;
    response.req = request;
    request.shouldKeepAlive &&= head.keepAlive;
    request._endEntry?.({
      req: { method: request.method, url: `${request.protocol}//${request.host}${request.path}`, headers: request.getHeaders() },
      res: { statusCode: response.statusCode, statusMessage: response.statusMessage, headers: response.headers },
    });
    if (responseFinishes.hasSubscribers) responseFinishes.publish({ request, response });
    response.on("end", () => this.#responseEnded());
    this.#watching.add(socket, "timeout", () => response.emit("timeout"));
    if (request.aborted || !request.emit("response", response)) response._dump();
  }

  /**
   * Gives the socket to a listener for "upgrade" or "connect".
   * @param {any} response
   */
  #handOver(response) {
    const request = this.#request;
    const socket = this.#socket;
    const event = request.method === "CONNECT" ? "connect" : "upgrade";
    const rest = this.#parser?.surrender();
    this.#stopReading();
    request.res = response;
    response.complete = true;
    response.push(null);
    if (request.listenerCount(event) === 0) return void socket.destroy();

    request.upgradeOrConnect = true;
    this.#leave();
    socket.emit("agentRemove");
    socket._httpMessage = null;
    socket.readableFlowing = null;
    request.emit(event, response, socket, rest);
    request._emitClose();
  }

  onComplete() {
    const socket = this.#socket;
    if (socket.readableFlowing === false && socket.readable) socket.resume();
  }

  onStarved() {
    if (this.#request.res?.complete) this.#stopReading();
    if (this.#inputEnded) this.#socket.destroy();
  }

  /** @param {any} error */
  onParseError(error) {
    const socket = this.#socket;
    this.#stopReading();
    socket.destroy();
    // A response that is cut short is aborted when the socket has closed. What follows a 101 is not HTTP.
    if (this.#inputEnded || this.#request.res?.statusCode === 101) return;
    socket._hadError = true;
    reportError(this.#request, error);
  }

  /** @param {any} error */
  #socketFailed(error) {
    this.#socket._hadError = true;
    this.#stopReading(true);
    reportError(this.#request, error);
  }

  #hungUp() {
    if (this.#socket._hadError) return;
    this.#socket._hadError = true;
    reportError(this.#request, errors.connectionReset("socket hang up"));
  }

  #closed() {
    const request = this.#request;
    const response = request.res;
    setContext(request._context);
    request.destroyed = true;
    if (response && !response.complete) response.destroy(errors.connectionReset("aborted"));
    else if (!response) this.#hungUp();
    this.#stopReading();
    request.outputData.length = 0;
    request._emitClose();
  }

  /** @param {boolean} [finishBody] Whether a body that the connection's end delimits is complete. */
  #stopReading(finishBody) {
    this.#reading.clear();
    if (this.#parser) this.#socket._parserListener = null;
    const parser = this.#parser;
    this.#parser = this.#request.parser = null;
    if (finishBody && parser) {
      this.#inputEnded = true;
      parser.feed(null);
    }
    parser?.release(this);
  }

  #responseEnded() {
    const request = this.#request;
    const socket = this.#socket;
    request._ended = this.#responseRead = true;
    if (request.shouldKeepAlive) return this.#releaseIfDone();
    if (!socket.writable) return;
    if (typeof socket.destroySoon === "function") socket.destroySoon();
    else socket.end();
  }

  #releaseIfDone() {
    const request = this.#request;
    const socket = this.#socket;
    const sent = this.#requestSent || request.writableFinished;
    if (!sent || !this.#responseRead || !request.shouldKeepAlive || request.destroyed || request.res.aborted) return;
    if (request.timeoutCb) socket.setTimeout?.(0);
    this.#stopReading();
    this.#leave();
    // From here on, nothing that is done to the request or the response may reach the socket.
    request.destroyed = true;
    request.res.socket = null;
    const quiet = () => {};
    socket.on("error", quiet);
    nextTick(() => {
      request._emitClose();
      socket.removeListener("error", quiet);
      socket.emit("free");
    });
  }

  #leave() {
    const request = this.#request;
    this.#watching.clear();
    if (request.timeoutCb) this.#socket.removeListener("timeout", request.timeoutCb);
    request.timeoutCb = null;
  }
}

exports.ClientExchange = ClientExchange;
exports.reportError = reportError;
