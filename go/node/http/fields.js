// Checking header fields, and writing the head of an outgoing message.
"use strict";

const { now, timeOrigin } = require("../../builtin/loop");
const errors = require("./errors.js");
const native = require("./native");

/**
 * @param {any} name
 * @param {string} [label]
 */
function validateHeaderName(name, label) {
  if (typeof name !== "string" || !native.isToken(name)) throw errors.ERR_INVALID_HTTP_TOKEN(label || "Header name", name);
}

/**
 * @param {string} name
 * @param {any} value
 */
function validateHeaderValue(name, value) {
  if (value === undefined) throw errors.ERR_HTTP_INVALID_HEADER_VALUE(value, name);
  if (!native.isFieldValue(value)) throw errors.ERR_INVALID_CHAR("header content", name);
}

/**
 * Visits fields that are given as an object, as pairs, or as names and values in turn.
 * @param {any} fields
 * @param {(name: any, value: any) => void} visit
 */
function eachField(fields, visit) {
  if (!Array.isArray(fields)) {
    const names = Object.keys(fields);
    for (let i = 0; i < names.length; i++) visit(names[i], fields[names[i]]);
  } else if (Array.isArray(fields[0])) {
    for (const [name, value] of fields) visit(name, value);
  } else if (fields.length % 2 === 0) {
    for (let i = 0; i < fields.length; i += 2) visit(fields[i], fields[i + 1]);
  } else {
    throw errors.ERR_INVALID_ARG_VALUE("headers", fields);
  }
}

/**
 * Whether a list of words, such as the value of Connection, has this one.
 * @param {any} value
 * @param {string} word
 */
function hasWord(value, word) {
  const text = String(value).toLowerCase();
  return text === word || text.split(/[^\w-]+/).includes(word);
}

/** @param {any} names */
function uniqueNames(names) {
  return Array.isArray(names) ? new Set(names.map((name) => name.toLowerCase())) : null;
}

const date = { line: "", until: -1 };

function dateLine() {
  const elapsed = now();
  if (elapsed >= date.until) {
    const time = Math.floor(timeOrigin() + elapsed);
    date.line = `Date: ${new Date(time).toUTCString()}\r\n`;
    date.until = elapsed + 1000 - (time % 1000);
  }
  return date.line;
}

/** Writes a head, and settles from its fields how the message is framed and whether the connection outlives it. */
class HeadWriter {
  /**
   * @param {any} message
   * @param {string} startLine
   */
  constructor(message, startLine) {
    this.message = message;
    this.text = startLine;
    this.hasConnection = this.hasLength = this.hasCoding = this.hasDate = this.hasExpect = this.hasTrailer = false;
  }

  /**
   * @param {any} name
   * @param {any} value
   */
  add(name, value) {
    if (!Array.isArray(value)) return this.#addLine(name, value);
    validateHeaderName(name);
    const key = name.toLowerCase();
    if ((key === "cookie" && value.length > 1) || this.message._uniqueFields?.has(key)) this.#addLine(name, value.join("; "));
    else for (const item of value) this.#addLine(name, item);
  }

  /** @type {(name: any, value: any) => void} */
  #addLine(name, value) {
    // The check is of the very text that is sent, which an array or an object could have changed since setHeader.
    const text = `${value}`;
    const role = value === undefined ? undefined : native.roleOfField(name, text);
    if (role === undefined) {
      validateHeaderName(name);
      validateHeaderValue(name, value && text);
    }
    this.text += `${name}: ${text}\r\n`;
    if (role === "") return;
    const { message } = this;
    switch (role) {
      case "content-length":
        this.hasLength = true;
        message._contentLength = Number(text);
        message._removedContLen = false;
        break;
      case "connection":
        this.hasConnection = true;
        message._removedConnection = false;
        if (hasWord(text, "close")) message._last = true;
        else message.shouldKeepAlive = true;
        break;
      case "transfer-encoding":
        this.hasCoding = true;
        message._removedTE = false;
        if (hasWord(text, "chunked")) message.chunkedEncoding = true;
        break;
      case "date":
        this.hasDate = true;
        break;
      case "expect":
        this.hasExpect = true;
        break;
      case "trailer":
        this.hasTrailer = true;
        break;
      case "keep-alive":
        message._defaultKeepAlive = false;
    }
  }

  /** Adds the fields that the program has left to us, and gives the whole head. */
  finish() {
    const { message } = this;
    if (message.sendDate && !this.hasDate) this.text += dateLine();
    if (message.chunkedEncoding && (message.statusCode === 204 || message.statusCode === 304)) {
      // These have no body whatever their fields say. A peer that disagrees must not take the next response for one.
      message.chunkedEncoding = message.shouldKeepAlive = false;
    }
    this.#settleConnection();
    if (!this.hasLength && !this.hasCoding) this.#settleFraming();
    if (this.hasTrailer && !message.chunkedEncoding) throw errors.ERR_HTTP_TRAILER_INVALID();
    return `${this.text}\r\n`;
  }

  #settleConnection() {
    const { message } = this;
    if (message._removedConnection) {
      message._last = !message.shouldKeepAlive;
    } else if (this.hasConnection) {
      return;
    } else if (!message.shouldKeepAlive || !(this.hasLength || message.useChunkedEncodingByDefault || message.agent)) {
      message._last = true;
      this.text += "Connection: close\r\n";
    } else if (message.maxRequestsOnConnectionReached) {
      this.text += "Connection: close\r\n";
    } else if (message._keepAliveTimeout && message._defaultKeepAlive) {
      const most = message._maxRequestsPerSocket > 0 ? `, max=${message._maxRequestsPerSocket}` : "";
      this.text += `Connection: keep-alive\r\nKeep-Alive: timeout=${Math.floor(message._keepAliveTimeout / 1000)}${most}\r\n`;
    } else {
      this.text += "Connection: keep-alive\r\n";
    }
  }

  #settleFraming() {
    const { message } = this;
    const mayFrame = message.useChunkedEncodingByDefault;
    if (!message._hasBody) {
      message.chunkedEncoding = false;
    } else if (mayFrame && typeof message._contentLength === "number" && !message._removedContLen && !this.hasTrailer) {
      this.text += `Content-Length: ${message._contentLength}\r\n`;
    } else if (mayFrame && !message._removedTE) {
      this.text += "Transfer-Encoding: chunked\r\n";
      message.chunkedEncoding = true;
    } else {
      // Only closing the connection can end the body.
      message._last = true;
    }
  }
}

exports.HeadWriter = HeadWriter;
exports.eachField = eachField;
exports.hasWord = hasWord;
exports.uniqueNames = uniqueNames;
exports.validateHeaderName = validateHeaderName;
exports.validateHeaderValue = validateHeaderValue;
