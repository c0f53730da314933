// https://nodejs.org/api/http.html#class-httpserverresponse
"use strict";

const { channel } = require("../net/observe.js");
const { exposeMethods } = require("../stream/lifecycle.js");
const errors = require("./errors.js");
const { eachField, hasWord, validateHeaderName, validateHeaderValue } = require("./fields.js");
const native = require("./native");
const { OutgoingMessage } = require("./outgoing.js");
const { STATUS_CODES } = require("./status_codes.js");

const responsesCreated = channel("http.server.response.created");

const LINK = /^<[^>\r\n]*>(?:\s*;\s*[^;"\s=]+(?:=(?:"[^"]*"|[^;"\s]*))?)*$/;

/** @this {any} */
function closeResponse() {
  this._httpMessage?._emitClose();
}

/** @param {any} link */
function linkValue(link) {
  const links = Array.isArray(link) ? link : [link];
  for (const item of links) {
    if (typeof item === "string" && LINK.test(item)) continue;
    throw errors.ERR_INVALID_ARG_VALUE("hints", item, 'must be an array or string of format "</styles.css>; rel=preload; as=style"');
  }
  return links.join(", ");
}

/**
 * @param {number} code
 * @param {string} phrase
 */
function statusLine(code, phrase) {
  if (!native.isFieldValue(phrase)) throw errors.ERR_INVALID_CHAR("statusMessage");
  return `HTTP/1.1 ${code} ${phrase}\r\n`;
}

class ServerResponse extends OutgoingMessage {
  /**
   * @param {any} request
   * @param {any} [options]
   */
  constructor(request, options) {
    super(options);
    this.req = request;
    this.sendDate = true;
    this._hasBody = request.method !== "HEAD";
    this._sent100 = false;
    this._expect_continue = false;
    this._maxRequestsPerSocket = 0;
    if (request.httpVersionMajor < 1 || request.httpVersionMinor < 1) {
      this.useChunkedEncodingByDefault = hasWord(request.headers.te, "chunked");
      this.shouldKeepAlive = false;
    }
    if (responsesCreated.hasSubscribers) responsesCreated.publish({ request, response: this });
  }

  /** @param {any} socket */
  assignSocket(socket) {
    if (socket._httpMessage) throw errors.ERR_HTTP_SOCKET_ASSIGNED();
    socket.on("close", closeResponse);
    this._takeSocket(socket);
  }

  /**
   * A server's connection watches the socket itself, once for all its responses.
   * @param {any} socket
   */
  _takeSocket(socket) {
    socket._httpMessage = this;
    this.socket = socket;
    this.emit("socket", socket);
    this._flush();
  }

  /** @param {any} socket */
  detachSocket(socket) {
    socket.removeListener("close", closeResponse);
    socket._httpMessage = null;
    this.socket = null;
  }

  /**
   * Sends an interim response.
   * @param {number} statusCode
   * @param {any} [fields]
   * @param {any} [callback]
   */
  writeInformation(statusCode, fields, callback) {
    if (typeof fields === "function") [fields, callback] = [undefined, fields];
    if (this._headerSent) throw errors.ERR_HTTP_HEADERS_SENT("write");
    errors.validateInteger(statusCode, "statusCode", 100, 199);
    if (statusCode === 101) throw errors.ERR_HTTP_INVALID_STATUS_CODE(statusCode);
    let head = `HTTP/1.1 ${statusCode} ${STATUS_CODES[statusCode] ?? "unknown"}\r\n`;
    eachField(fields ?? {}, (name, value) => {
      const text = value === undefined ? value : [value].flat().join(", ");
      validateHeaderName(name);
      validateHeaderValue(name, text);
      head += `${name}: ${text}\r\n`;
    });
    return this._writeRaw(`${head}\r\n`, "latin1", callback);
  }

  /** @param {any} [callback] */
  writeContinue(callback) {
    this._writeRaw("HTTP/1.1 100 Continue\r\n\r\n", "latin1", callback);
    this._sent100 = true;
  }

  /** @param {any} [callback] */
  writeProcessing(callback) {
    this._writeRaw("HTTP/1.1 102 Processing\r\n\r\n", "latin1", callback);
  }

  /**
   * @param {any} hints
   * @param {any} [callback]
   */
  writeEarlyHints(hints, callback) {
    errors.validateObject(hints, "hints");
    const { link, ...others } = hints;
    const value = link == null ? "" : linkValue(link);
    if (value !== "") this.writeInformation(103, { Link: value, ...others }, callback);
  }

  _implicitHeader() {
    this.writeHead(/** @type {any} */ (this).statusCode);
  }

  /**
   * @param {any} statusCode
   * @param {any} [reason]
   * @param {any} [fields]
   */
  writeHead(statusCode, reason, fields) {
    if (this._header) throw errors.ERR_HTTP_HEADERS_SENT("write");
    const code = statusCode | 0;
    if (code < 100 || code > 999) throw errors.ERR_HTTP_INVALID_STATUS_CODE(statusCode);
    const self = /** @type {any} */ (this);
    if (typeof reason === "string") {
      self.statusMessage = reason;
    } else {
      self.statusMessage ||= STATUS_CODES[code] ?? "unknown";
      fields ??= reason;
    }
    self.statusCode = code;

    if (fields && this._fields) {
      if (Array.isArray(fields)) eachField(fields, (name) => this.removeHeader(name));
      const method = Array.isArray(fields) ? "appendHeader" : "setHeader";
      eachField(fields, (name, value) => name && this[method](name, value));
      fields = undefined;
    }
    const startLine = code === 200 && self.statusMessage === "OK" ? "HTTP/1.1 200 OK\r\n" : statusLine(code, `${self.statusMessage}`);
    if (code < 200 || code === 204 || code === 304) this._hasBody = false;
    // A client that was not told to go on may send its body or not, so nothing can follow on this connection.
    if (this._expect_continue && !this._sent100) this.shouldKeepAlive = false;
    this._storeHeader(startLine, fields);
    return this;
  }
}

Object.assign(ServerResponse.prototype, { statusCode: 200, statusMessage: undefined });
exposeMethods(ServerResponse.prototype);

/** It is quicker to construct than its callable form. */
exports.PlainServerResponse = ServerResponse;
exports.ServerResponse = errors.callable(ServerResponse, () => true);
