// node:tls
"use strict";

const { defineLazily } = require("../errors");
const { checkServerIdentity } = require("./certificate.js");
const native = require("./native");
const { SecureContext, convertALPNProtocols, getCACertificates, setDefaultCACertificates } = require("./secure_context.js");
const { Server } = require("./server.js");
const { TLSSocket, connect } = require("./socket.js");

/** @type {Record<string, any>} */
const tls = {
  CLIENT_RENEG_LIMIT: 3,
  CLIENT_RENEG_WINDOW: 600,
  DEFAULT_CIPHERS: "TLS_AES_256_GCM_SHA384:TLS_CHACHA20_POLY1305_SHA256:TLS_AES_128_GCM_SHA256:HIGH",
  DEFAULT_ECDH_CURVE: "auto",
  DEFAULT_MIN_VERSION: "TLSv1.2",
  DEFAULT_MAX_VERSION: "TLSv1.3",
  SecureContext,
  Server,
  TLSSocket,
  checkServerIdentity,
  connect,
  convertALPNProtocols,
  createSecureContext: (/** @type {any} */ options) => new SecureContext(options),
  createServer: (/** @type {any} */ options, /** @type {any} */ listener) => new Server(options, listener),
  getCACertificates,
  getCiphers: () =>
    native
      .cipherNames()
      .map((name) => name.toLowerCase())
      .sort(),
  setDefaultCACertificates,
};

defineLazily(tls, { rootCertificates: () => Object.freeze(native.rootCertificates()) });

module.exports = tls;
