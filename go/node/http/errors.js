// The shared errors and validators, with the codes that belong to HTTP.
"use strict";

const shared = require("../net/errors.js");

/** @type {(Base: ErrorConstructor, code: string, message: string | ((...args: any[]) => string)) => (...args: any[]) => Error} */
const define = shared.defineError;

module.exports = {
  ...shared,
  ERR_HTTP_BODY_NOT_ALLOWED: define(
    Error,
    "ERR_HTTP_BODY_NOT_ALLOWED",
    "Adding content for this request method or response status is not allowed.",
  ),
  ERR_HTTP_CONTENT_LENGTH_MISMATCH: define(
    Error,
    "ERR_HTTP_CONTENT_LENGTH_MISMATCH",
    (actual, declared) =>
      `Response body's content-length of ${actual} byte(s) does not match the content-length of ${declared} byte(s) set in header`,
  ),
  ERR_HTTP_HEADERS_SENT: define(Error, "ERR_HTTP_HEADERS_SENT", (verb) => `Cannot ${verb} headers after they are sent to the client`),
  ERR_HTTP_INVALID_HEADER_VALUE: define(
    TypeError,
    "ERR_HTTP_INVALID_HEADER_VALUE",
    (value, name) => `Invalid value "${value}" for header "${name}"`,
  ),
  ERR_HTTP_INVALID_STATUS_CODE: define(
    RangeError,
    "ERR_HTTP_INVALID_STATUS_CODE",
    (code) => `Invalid status code: ${typeof code === "object" ? require("../../web/console/inspect.js").inspect(code) : String(code)}`,
  ),
  ERR_HTTP_REQUEST_TIMEOUT: define(Error, "ERR_HTTP_REQUEST_TIMEOUT", "Request timeout"),
  ERR_HTTP_SOCKET_ASSIGNED: define(Error, "ERR_HTTP_SOCKET_ASSIGNED", "ServerResponse has an already assigned socket"),
  ERR_HTTP_SOCKET_ENCODING: define(Error, "ERR_HTTP_SOCKET_ENCODING", "Changing the socket encoding is not allowed per RFC7230 Section 3."),
  ERR_HTTP_TRAILER_INVALID: define(Error, "ERR_HTTP_TRAILER_INVALID", "Trailers are invalid with this transfer encoding"),
  ERR_INVALID_CHAR: define(
    TypeError,
    "ERR_INVALID_CHAR",
    (place, field) => `Invalid character in ${place}${field === undefined ? "" : ` ["${field}"]`}`,
  ),
  ERR_INVALID_HTTP_TOKEN: define(
    TypeError,
    "ERR_INVALID_HTTP_TOKEN",
    (what, text) => `${what} must be a valid HTTP token ["${String(text)}"]`,
  ),
  ERR_INVALID_PROTOCOL: define(
    TypeError,
    "ERR_INVALID_PROTOCOL",
    (given, expected) => `Protocol "${given}" not supported. Expected "${expected}"`,
  ),
  ERR_PROXY_INVALID_CONFIG: define(Error, "ERR_PROXY_INVALID_CONFIG", (url) => `Invalid proxy URL: ${url}`),
  ERR_PROXY_TUNNEL: define(Error, "ERR_PROXY_TUNNEL", (message) => message),
  ERR_UNESCAPED_CHARACTERS: define(TypeError, "ERR_UNESCAPED_CHARACTERS", (what) => `${what} contains unescaped characters`),
};
