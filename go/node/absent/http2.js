// node:http2, which is absent. Packages read the names of headers from its constants as they load.
"use strict";

const { absentFunctions } = require("./stubs.js");

/** @type {(prefix: string, words: string, value: (word: string, index: number) => string | number) => object} */
const named = (prefix, words, value) =>
  Object.fromEntries(
    words.split(/\s+/).map((word, i) => [prefix + word.replace(":", "").replaceAll("-", "_").toUpperCase(), value(word, i)]),
  );

const headers = `:authority :method :path :protocol :scheme :status accept accept-encoding authorization connection content-encoding
  content-length content-type cookie host location set-cookie te user-agent`;

/** https://www.rfc-editor.org/rfc/rfc9113#name-error-codes */
const errorCodes = `no-error protocol-error internal-error flow-control-error settings-timeout stream-closed frame-size-error
  refused-stream cancel compression-error connect-error enhance-your-calm inadequate-security http-1-1-required`;

module.exports = {
  ...absentFunctions("http2", "connect createSecureServer createServer getDefaultSettings getPackedSettings getUnpackedSettings"),
  ...absentFunctions("http2", "performServerHandshake Http2ServerRequest Http2ServerResponse"),
  constants: {
    ...named("HTTP2_HEADER_", headers, (word) => word),
    ...named("HTTP2_METHOD_", "CONNECT DELETE GET HEAD OPTIONS PATCH POST PUT", (word) => word),
    ...named("NGHTTP2_", errorCodes, (_, index) => index),
  },
  sensitiveHeaders: Symbol("sensitiveHeaders"),
};
