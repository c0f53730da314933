// https://nodejs.org/api/https.html#class-httpsagent
"use strict";

const { callable } = require("../errors");
const http = require("../http/agent.js");
const { exposeMethods } = require("../stream/lifecycle.js");

/** A connection may be reused only by a request that agrees on all of these. */
const TLS_OPTIONS = `ca cert clientCertEngine ciphers key pfx rejectUnauthorized servername minVersion maxVersion secureProtocol crl
  honorCipherOrder ecdhCurve dhparam secureOptions sessionIdContext sigalgs privateKeyIdentifier privateKeyEngine`.split(/\s+/);

/** @type {WeakMap<object, number>} Numbers for what has no text of its own. */
const identities = new WeakMap();
let lastIdentity = 0;

/**
 * @param {any} value
 * @returns {string}
 */
function textOf(value) {
  if (Array.isArray(value)) return value.map(textOf).join();
  if (Object(value) !== value) return `${value ?? ""}`;
  if (ArrayBuffer.isView(value)) return require("../stream/chunk.js").asBuffer(value).toString("latin1");
  if (value.pem || value.buf) return textOf([value.pem ?? value.buf, value.passphrase]);
  if (!identities.has(value)) identities.set(value, ++lastIdentity);
  return `#${identities.get(value)}`;
}

class Agent extends http.Agent {
  /** @param {any} [options] */
  constructor(options) {
    super({ ...options, defaultPort: options?.defaultPort ?? 443, protocol: options?.protocol ?? "https:" });
    this.maxCachedSessions = options?.maxCachedSessions ?? 100;
    /** @type {Map<string, any>} The oldest is first. */
    this._sessions = new Map();
  }

  /** @param {any} [options] */
  getName(options = {}) {
    const values = TLS_OPTIONS.map((name) => (name === "servername" && options.servername === options.host ? "" : textOf(options[name])));
    if (options.secureContext) values.push(textOf(options.secureContext));
    return `${super.getName(options)}:${values.join(":")}`;
  }

  /**
   * @param {any[]} args Options, or a port and host before them, and a callback.
   * @returns {any}
   */
  createConnection(...args) {
    const [port, host] = args;
    const callback = args.find((argument) => typeof argument === "function");
    const options = { ...args.find((argument) => typeof argument === "object" && argument !== null) };
    if (typeof port === "number") options.port = port;
    if (typeof host === "string") options.host = host;
    if (!this._proxy?.serves(options)) return this._secure(options);
    this._proxy.tunnel(options, (error, socket) => callback(error, error ? undefined : this._secure({ ...options, socket })));
    return undefined;
  }

  /** @param {any} options */
  _secure(options) {
    const key = options._agentKey;
    const socket = require("./index.js").connect({ session: this._sessions.get(key), ...options });
    if (!key || this.maxCachedSessions === 0) return socket;
    socket.on("session", (/** @type {any} */ session) => {
      this._sessions.set(key, session);
      if (this._sessions.size > this.maxCachedSessions) this._sessions.delete(this._sessions.keys().next().value ?? key);
    });
    socket.once("close", (/** @type {boolean} */ failed) => failed && this._sessions.delete(key));
    return socket;
  }
}

exposeMethods(Agent.prototype);

exports.Agent = callable(Agent);
