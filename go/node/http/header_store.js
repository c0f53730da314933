// The half of OutgoingMessage that keeps its headers and trailers.
"use strict";

const { PlainStream } = require("../stream/stream.js");
const errors = require("./errors.js");
const { HeadWriter, eachField, validateHeaderName, validateHeaderValue } = require("./fields.js");
const native = require("./native");

/** The fields that would be added if they were missing, and the flag that says that they were taken away on purpose. */
const REMOVAL_FLAGS = new Map(
  Object.entries({ connection: "_removedConnection", "content-length": "_removedContLen", "transfer-encoding": "_removedTE" }),
);

/** Its methods are moved to OutgoingMessage.prototype, where packages look for them. */
class HeaderStore extends PlainStream {
  /** @param {any} [options] */
  constructor(options) {
    super(options);
    /** @type {Record<string, [name: string, value: any]> | null} By the name in lower case. */
    this._fields = null;
    /** @type {Set<string> | null} Those whose values share one line. */
    this._uniqueFields = null;
    /** @type {string | null} The head, once it is fixed. */
    this._header = null;
    this._headerSent = false;
    this._trailer = "";
    this.sendDate = false;
  }

  get headersSent() {
    return Boolean(this._header);
  }

  /**
   * @param {string} name
   * @param {any} value
   */
  setHeader(name, value) {
    if (this._header) throw errors.ERR_HTTP_HEADERS_SENT("set");
    if (value === undefined || native.roleOfField(name, value) === undefined) {
      validateHeaderName(name);
      validateHeaderValue(name, value);
    }
    (this._fields ??= Object.create(null))[name.toLowerCase()] = [name, value];
    return this;
  }

  /** @param {any} headers A Headers or a Map. */
  setHeaders(headers) {
    if (this._header) throw errors.ERR_HTTP_HEADERS_SENT("set");
    if (Array.isArray(headers) || typeof headers?.keys !== "function" || typeof headers.get !== "function") {
      throw errors.ERR_INVALID_ARG_TYPE("headers", ["Headers", "Map"], headers);
    }
    const cookies = [];
    for (const [name, value] of headers) {
      if (name === "set-cookie") cookies.push(value);
      else this.setHeader(name, value);
    }
    if (cookies.length > 0) this.setHeader("set-cookie", cookies.flat());
    return this;
  }

  /**
   * @param {string} name
   * @param {any} value
   */
  appendHeader(name, value) {
    if (this._header) throw errors.ERR_HTTP_HEADERS_SENT("append");
    validateHeaderName(name);
    validateHeaderValue(name, value);
    const field = this._fields?.[name.toLowerCase()];
    if (!field) return this.setHeader(name, value);
    field[1] = [field[1], value].flat();
    return this;
  }

  /** @param {string} name */
  getHeader(name) {
    errors.validateString(name, "name");
    return this._fields?.[name.toLowerCase()]?.[1];
  }

  /** @param {string} name */
  hasHeader(name) {
    errors.validateString(name, "name");
    return this._fields?.[name.toLowerCase()] !== undefined;
  }

  getHeaderNames() {
    return Object.keys(this._fields ?? {});
  }

  getRawHeaderNames() {
    return Object.values(this._fields ?? {}).map(([name]) => name);
  }

  getHeaders() {
    const headers = Object.create(null);
    for (const key in this._fields) headers[key] = this._fields[key][1];
    return headers;
  }

  /** @param {string} name */
  removeHeader(name) {
    errors.validateString(name, "name");
    if (this._header) throw errors.ERR_HTTP_HEADERS_SENT("remove");
    const key = name.toLowerCase();
    const flag = REMOVAL_FLAGS.get(key);
    if (flag) /** @type {any} */ (this)[flag] = true;
    if (key === "date") this.sendDate = false;
    if (this._fields) delete this._fields[key];
  }

  /** @param {any} trailers */
  addTrailers(trailers) {
    let text = "";
    for (const [name, value] of Array.isArray(trailers) ? trailers : Object.entries(trailers)) {
      validateHeaderName(name, "Trailer name");
      const values = !Array.isArray(value) ? [value] : this._uniqueFields?.has(name.toLowerCase()) ? [value.join("; ")] : value;
      for (const item of values.map(String)) {
        if (!native.isFieldValue(item)) throw errors.ERR_INVALID_CHAR("trailer content", name);
        text += `${name}: ${item}\r\n`;
      }
    }
    this._trailer = text;
  }

  _renderHeaders() {
    if (this._header) throw errors.ERR_HTTP_HEADERS_SENT("render");
    return Object.fromEntries(Object.values(this._fields ?? {}));
  }

  /**
   * Fixes the head.
   * @param {string} startLine
   * @param {any} [fields] By default, those that have been set.
   */
  _storeHeader(startLine, fields) {
    const writer = new HeadWriter(this, startLine);
    const stored = this._fields;
    if (!fields || fields === stored) for (const key in stored) writer.add(stored[key][0], stored[key][1]);
    else eachField(fields, (name, value) => writer.add(name, value));
    this._header = writer.finish();
    this._headerSent = false;
    // The peer is to answer the head before the body comes.
    if (writer.hasExpect) /** @type {any} */ (this)._send("");
  }
}

exports.HeaderStore = HeaderStore;
