// https://nodejs.org/api/tls.html#class-tlstlssocket
"use strict";

const { nextTick } = require("../../builtin/loop");
const { Buffer } = require("../buffer");
const errors = require("../net/errors.js");
const { channel } = require("../net/observe.js");
const { isIP, normalizeArguments } = require("../net/options.js");
const { Socket } = require("../net/socket.js");
const { asBuffer } = require("../stream/chunk.js");
const { exposeMethods } = require("../stream/lifecycle.js");
const { describeChain } = require("./certificate.js");
const native = require("./native");
const { SecureContext, protocolNames } = require("./secure_context.js");
const { Session } = require("./session.js");

const { codedError } = errors;

const clientSockets = channel("net.client.socket");

/** What a connecting transport emits, and its TLSSocket with it. */
const PASSED_EVENTS = ["lookup", "connectionAttempt", "connectionAttemptFailed", "connectionAttemptTimeout", "ready"];

/** @type {Record<number, object | undefined>} By the number of the group. */
const KEY_EXCHANGES = {
  23: { type: "ECDH", name: "prime256v1", size: 256 },
  24: { type: "ECDH", name: "secp384r1", size: 384 },
  25: { type: "ECDH", name: "secp521r1", size: 521 },
  29: { type: "ECDH", name: "X25519", size: 253 },
};

/** @param {any} given */
function contextOf(given) {
  const context = given?.context ?? given;
  if (!context?.credentials) throw codedError(TypeError, "ERR_TLS_INVALID_CONTEXT", "context must be a SecureContext");
  return context;
}

class TLSSocket extends Socket {
  /**
   * @param {any} [transport] Without one, the socket makes its own in connect().
   * @param {any} [given]
   */
  constructor(transport, given) {
    const options = { ...given };
    if (transport && typeof transport.on !== "function") throw errors.ERR_INVALID_ARG_TYPE("socket", "Duplex", transport);
    if (options.ALPNCallback && options.ALPNProtocols) {
      throw codedError(
        TypeError,
        "ERR_TLS_ALPN_CALLBACK_WITH_PROTOCOLS",
        "The ALPNCallback and ALPNProtocols TLS options are mutually exclusive",
      );
    }
    const context = contextOf(options.secureContext ?? options.credentials ?? new SecureContext(options));
    const protocols = protocolNames(options.ALPNProtocols);
    const { highWaterMark, onread, signal } = options;
    super({ allowHalfOpen: transport ? transport.allowHalfOpen : options.allowHalfOpen, highWaterMark, onread, signal });
    this._tlsOptions = options;
    this._context = context;
    this._protocols = protocols;
    this._secureEstablished = false;
    /** @type {any} */
    this._resumable = options.session;
    this.secureConnecting = true;
    this.encrypted = true;
    this.authorized = false;
    /** @type {string | null} */
    this.authorizationError = null;
    /** @type {string | false | null} */
    this.servername = null;
    /** @type {string | false | null} */
    this.alpnProtocol = null;
    this.server = options.server;
    if (this.destroyed) return;

    const { noDelay, keepAlive, keepAliveInitialDelay, blockList } = options;
    this._parent = transport || new Socket({ noDelay, keepAlive, keepAliveInitialDelay, blockList });
    this._adopt(new Session(this, this._parent));
    this.connecting = !transport || (transport instanceof Socket && transport.pending);
    if (this.connecting) this._awaitTransport();
    else nextTick(() => this._start());
  }

  _awaitTransport() {
    const transport = this._parent;
    for (const event of PASSED_EVENTS) transport.on(event, (/** @type {any[]} */ ...args) => this.emit(event, ...args));
    transport.once("connect", () => {
      if (this.destroyed) return;
      this.autoSelectFamilyAttemptedAddresses = transport.autoSelectFamilyAttemptedAddresses;
      this.connecting = false;
      this._unrefTimer();
      this._sendEarlyWrite();
      this.emit("connect");
      this._start();
    });
  }

  /** @param {any[]} args */
  connect(...args) {
    const [options, listener] = normalizeArguments(args);
    if (clientSockets.hasSubscribers) clientSockets.publish({ socket: this });
    if (listener) this.once("connect", listener);
    if (this.destroyed) return this;
    this._host = options.host ?? null;
    this._parent._open(options);
    return this;
  }

  _start() {
    const { _handle: session, _tlsOptions: options } = this;
    if (!session || session.id !== 0) return;
    try {
      session.start(Boolean(options.isServer));
    } catch (error) {
      return void this.destroy(error);
    }
    if (options.isServer) return;
    const { servername: serverName, _resumable: resumable } = this;
    const logKeys = this.listenerCount("keylog") > 0;
    session.configure(this._context, { serverName: serverName || "", protocols: this._protocols, session: resumable, logKeys });
  }

  /** @param {native.Hello} hello */
  _helloReceived({ serverName, protocols: offered }) {
    const options = this._tlsOptions;
    this.servername = serverName || false;
    let answered = false;
    /** @type {(error: any, context?: any) => void} */
    const proceed = (error, context) => {
      if (answered) return void this.destroy(errors.ERR_MULTIPLE_CALLBACK());
      answered = true;
      if (error) return void this.destroy(error);
      if (context && !(context.context ?? context).credentials) return void this.destroy(new Error("Invalid SNI context"));
      if (context) this._context = contextOf(context);
      const protocols = options.ALPNCallback && offered.length > 0 ? this._chooseProtocol(offered) : this._protocols;
      this._handle?.configure(this._context, {
        protocols,
        requestCertificate: Boolean(options.requestCert),
        requireCertificate: Boolean(options.rejectUnauthorized),
        ticketKeys: this.server?.getTicketKeys?.() ?? options.ticketKeys,
        logKeys: this.listenerCount("keylog") > 0 || this.server?.listenerCount("keylog") > 0,
      });
    };
    if (serverName && options.SNICallback) options.SNICallback.call(this, serverName, proceed);
    else proceed(null);
  }

  /** @param {string[]} offered */
  _chooseProtocol(offered) {
    const choice = this._tlsOptions.ALPNCallback.call(this, { servername: this.servername, protocols: [...offered] });
    // No client can offer an empty name, so it is refused with the proper alert.
    if (choice === undefined) return [""];
    if (offered.includes(choice)) return [choice];
    const message = `ALPN callback returned a value (${choice}) that did not match any of the client's offered protocols (${offered.join(", ")})`;
    this.destroy(codedError(TypeError, "ERR_TLS_ALPN_CALLBACK_INVALID_RESULT", message));
    return [];
  }

  /** @param {string} line */
  _keyLogged(line) {
    this.emit("keylog", Buffer.from(line));
    if (this._tlsOptions.isServer) this.server?.emit("keylog", Buffer.from(line), this);
  }

  /** @param {any} session */
  _sessionReceived(session) {
    this._resumable = session;
    this.emit("session", session);
  }

  /** @param {native.Established} established */
  _handshakeDone({ protocol, distrust }) {
    const options = this._tlsOptions;
    this.alpnProtocol = protocol || false;
    this.servername ||= false;
    this._secureEstablished = true;
    if (!options.isServer || options.requestCert) {
      const error = distrust ? Object.assign(new Error(distrust.message), { code: distrust.code }) : this._checkIdentity();
      this.authorized = !error;
      if (error) this.authorizationError = error.code || error.message;
      if (error && options.rejectUnauthorized) return void this.destroy(options.isServer ? undefined : error);
    }
    if (this.destroyed) return;
    this.secureConnecting = false;
    this._handle.admit();
    this.emit("secure");
    if (!options.isServer) this.emit("secureConnect");
    if (!this.isPaused()) this.read(0);
  }

  /** @returns {any} */
  _checkIdentity() {
    const { isServer, checkServerIdentity, host } = this._tlsOptions;
    if (isServer || !checkServerIdentity) return undefined;
    try {
      return checkServerIdentity(this.servername || host || this._parent._host || "localhost", this.getPeerCertificate(true));
    } catch (error) {
      // The program may outlive the exception, and a peer that has not been judged must not.
      this.destroy();
      throw error;
    }
  }

  _endedEarly() {
    const { isServer, path, host, port, localAddress } = this._tlsOptions;
    if (isServer) return void this.destroy();
    const error = errors.connectionReset("Client network socket disconnected before secure TLS connection was established");
    this.destroy(Object.assign(error, { path, host, port, localAddress }));
  }

  /** @param {boolean} [withIssuers] */
  getPeerCertificate(withIssuers) {
    return this._handle ? describeChain(this._handle.established?.chain ?? [], withIssuers) : null;
  }

  getCertificate() {
    return this._handle ? describeChain(native.ownChain(this._context.credentials)) : null;
  }

  getPeerX509Certificate() {
    return asX509(this._handle?.established?.chain[0]);
  }

  getX509Certificate() {
    return asX509(native.ownChain(this._context.credentials)[0]);
  }

  getCipher() {
    if (!this._handle) return null;
    const { cipher: name, standardName } = this._handle.established ?? {};
    return name && { name, standardName, version: name.startsWith("TLS_") ? "TLSv1.3" : name.endsWith("-SHA") ? "TLSv1.0" : "TLSv1.2" };
  }

  getProtocol() {
    return this._handle ? (this._handle.established?.version ?? "unknown") : null;
  }

  getEphemeralKeyInfo() {
    return this._handle && !this._tlsOptions.isServer ? { ...KEY_EXCHANGES[this._handle.established?.curve] } : null;
  }

  isSessionReused() {
    return this._handle ? Boolean(this._handle.established?.resumed) : null;
  }

  getSession() {
    return this._handle ? this._resumable : null;
  }

  /** @param {any} session */
  setSession(session) {
    this._resumable = typeof session === "string" ? Buffer.from(session, "latin1") : session;
  }

  /** A session starts with its ticket, after the length. */
  getTLSTicket() {
    const session = this._resumable;
    return session?.length > 4 ? session.subarray(4, 4 + session.readUInt32BE(0)) : undefined;
  }

  /** @param {string} name */
  setServername(name) {
    errors.validateString(name, "name");
    if (this._tlsOptions.isServer) throw codedError(Error, "ERR_TLS_SNI_FROM_SERVER", "Cannot issue SNI from a TLS server-side socket");
    this.servername = name;
  }

  /** @param {any} context */
  setKeyCert(context) {
    this._context = contextOf(context instanceof SecureContext ? context : new SecureContext(context));
  }

  /**
   * @param {number} length
   * @param {string} label
   * @param {any} [context]
   */
  exportKeyingMaterial(length, label, context) {
    errors.validateUint32(length, "length", true);
    errors.validateString(label, "label");
    if (context !== undefined) errors.validateBuffer(context, "context");
    if (!this._handle?.established) throw codedError(Error, "ERR_TLS_INVALID_STATE", "TLS socket connection must be securely established");
    return asBuffer(native.exportKeyingMaterial(this._handle.id, length, label, context));
  }

  /** It is always disabled. */
  disableRenegotiation() {}

  /**
   * @param {any} options
   * @param {any} [callback]
   */
  renegotiate(options, callback) {
    errors.validateObject(options, "options");
    if (callback !== undefined) errors.validateFunction(callback, "callback");
    if (this.destroyed) return undefined;
    if (callback)
      nextTick(() => callback(codedError(Error, "ERR_TLS_RENEGOTIATION_DISABLED", "TLS session renegotiation disabled for this socket")));
    return false;
  }

  /**
   * The size of records is not ours to set, which false says.
   * @param {number} size
   */
  setMaxSendFragment(size) {
    errors.validateInt32(size, "size");
    return false;
  }
}

/** @param {Uint8Array | undefined} der */
function asX509(der) {
  return der && new (require("../crypto").X509Certificate)(asBuffer(der));
}

exposeMethods(TLSSocket.prototype);

const CallableTLSSocket = errors.callable(TLSSocket);

let warnedOfTrust = false;

function rejectsByDefault() {
  if (require("../process").env.NODE_TLS_REJECT_UNAUTHORIZED !== "0") return true;
  if (!warnedOfTrust) {
    errors.emitWarning(
      "Setting the NODE_TLS_REJECT_UNAUTHORIZED environment variable to '0' makes TLS connections and HTTPS requests insecure by disabling certificate verification.",
    );
  }
  warnedOfTrust = true;
  return false;
}

/**
 * https://nodejs.org/api/tls.html#tlsconnectoptions-callback
 * @param {any[]} args
 */
function connect(...args) {
  const [address, listener] = normalizeArguments(args);
  const more = args.slice(1, 3).find((argument) => typeof argument === "object" && argument !== null);
  const options = {
    rejectUnauthorized: rejectsByDefault(),
    checkServerIdentity: require("./index.js").checkServerIdentity,
    ...address,
    ...more,
    isServer: false,
  };
  options.rejectUnauthorized = options.rejectUnauthorized !== false;
  errors.validateFunction(options.checkServerIdentity, "options.checkServerIdentity");
  if (options.servername && isIP(options.servername)) {
    throw errors.ERR_INVALID_ARG_VALUE(
      "options.servername",
      options.servername,
      "Setting the TLS ServerName to an IP address is not permitted.",
    );
  }
  const socket = new CallableTLSSocket(options.socket, options);
  if (listener) socket.once("secureConnect", listener);
  if (options.servername) socket.setServername(options.servername);
  if (options.session) socket.setSession(options.session);
  if (options.socket) return socket;
  if (options.timeout) socket.setTimeout(options.timeout);
  return socket.connect(options);
}

exports.TLSSocket = CallableTLSSocket;
exports.connect = connect;
