// https://nodejs.org/api/tls.html#class-tlsserver
"use strict";

const { randomBytes, setTimer } = require("../../builtin/loop");
const { Buffer } = require("../buffer");
const errors = require("../net/errors.js");
const net = require("../net/server.js");
const { exposeMethods } = require("../stream/lifecycle.js");
const { SecureContext, checkTicketKeys, convertALPNProtocols } = require("./secure_context.js");
const { TLSSocket } = require("./socket.js");

/**
 * Until its handshake is done, a socket is the server's concern, and what goes wrong is a "tlsClientError".
 * @this {any}
 * @param {any} transport
 */
function secure(transport) {
  const { requestCert, rejectUnauthorized, ALPNProtocols, ALPNCallback, highWaterMark, _sharedCreds: secureContext } = this;
  /** @type {(name: string, callback: Function) => void} */
  const chooseContext = (name, callback) =>
    callback(null, this._contexts.findLast((/** @type {any} */ { pattern }) => pattern.test(name))?.context);
  const options = { requestCert, rejectUnauthorized, ALPNProtocols, ALPNCallback, highWaterMark, secureContext };
  const socket = new TLSSocket(transport, { ...options, isServer: true, server: this, SNICallback: this._SNICallback ?? chooseContext });
  if (this.pauseOnConnect) socket.pause();

  let reported = false;
  /** @param {any} error */
  const failed = (error) => {
    timer?.cancel();
    if (reported) return;
    reported = true;
    this.emit("tlsClientError", error, socket);
  };
  const hungUp = () => failed(errors.connectionReset("socket hang up"));
  const giveUp = () => {
    failed(errors.codedError(Error, "ERR_TLS_HANDSHAKE_TIMEOUT", "TLS handshake timeout"));
    socket.destroy();
  };
  const timer = this._handshakeTimeout > 0 ? setTimer(this._handshakeTimeout, giveUp) : undefined;
  timer?.setRef(false);
  socket.on("error", failed).on("close", hungUp);
  socket.once("secure", () => {
    timer?.cancel();
    socket.removeListener("error", failed).removeListener("close", hungUp);
    this.emit("secureConnection", socket);
  });
}

class Server extends net.Server {
  /**
   * @param {any} [options]
   * @param {any} [listener]
   */
  constructor(options, listener) {
    if (typeof options === "function") [options, listener] = [undefined, options];
    super(options, secure);
    options ??= {};
    if (options.ALPNCallback && options.ALPNProtocols) {
      throw errors.codedError(
        TypeError,
        "ERR_TLS_ALPN_CALLBACK_WITH_PROTOCOLS",
        "The ALPNCallback and ALPNProtocols TLS options are mutually exclusive",
      );
    }
    this.requestCert = options.requestCert === true;
    this.rejectUnauthorized = options.rejectUnauthorized !== false;
    this.ALPNCallback = options.ALPNCallback;
    convertALPNProtocols(options.ALPNProtocols, this);
    this._handshakeTimeout = options.handshakeTimeout || 120_000;
    errors.validateNumber(this._handshakeTimeout, "options.handshakeTimeout");
    this._SNICallback = options.SNICallback || undefined;
    if (this._SNICallback) errors.validateFunction(this._SNICallback, "options.SNICallback");
    /** @type {{ pattern: RegExp, context: SecureContext }[]} */
    this._contexts = [];
    /** @type {Uint8Array | undefined} */
    this._ticketKeys = undefined;
    this.setSecureContext(options);
    if (listener) this.on("secureConnection", listener);
  }

  /** @param {any} options */
  setSecureContext(options) {
    errors.validateObject(options, "options");
    this._sharedCreds = new SecureContext(options);
    if (options.ticketKeys) this.setTicketKeys(options.ticketKeys);
  }

  /**
   * @param {string} hostname It may have wildcards.
   * @param {any} context
   */
  addContext(hostname, context) {
    if (!hostname)
      throw errors.codedError(Error, "ERR_TLS_REQUIRED_SERVER_NAME", '"servername" is required parameter for Server.addContext');
    const pattern = new RegExp(`^${hostname.split("*").map(RegExp.escape).join("[^.]*")}$`, "i");
    this._contexts.push({ pattern, context: context instanceof SecureContext ? context : new SecureContext(context) });
  }

  getTicketKeys() {
    return Buffer.from((this._ticketKeys ??= randomBytes(48)));
  }

  /** @param {any} keys */
  setTicketKeys(keys) {
    this._ticketKeys = new Uint8Array(checkTicketKeys(keys).buffer, keys.byteOffset, keys.byteLength).slice();
  }
}

exposeMethods(Server.prototype);

exports.Server = errors.callable(Server);
