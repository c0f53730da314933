// https://nodejs.org/api/http.html#built-in-proxy-support
"use strict";

const { parse } = require("../../web/url/url.js");
const { Buffer } = require("../buffer");
const net = require("../net");
const errors = require("./errors.js");

/**
 * @param {string} rule One entry of NO_PROXY.
 * @param {string} host
 * @param {number | string} port
 */
function exempts(rule, host, port) {
  if (rule === "*" || rule === host || rule === `${host}:${port}`) return true;
  if (rule.startsWith("*.")) return host.endsWith(rule.slice(1));
  if (rule.startsWith(".")) return `.${host}`.endsWith(rule);
  const range = rule.split("-").map((address) => address.trim());
  if (range.length !== 2 || ![host, ...range].every(net.isIPv4)) return false;
  const [number, first, last] = [host, ...range].map((address) => address.split(".").reduce((sum, part) => sum * 256 + Number(part), 0));
  return first <= number && number <= last;
}

class Proxy {
  /**
   * @param {any} url
   * @param {string} exemptions
   */
  constructor(url, exemptions) {
    this.isSecure = url.protocol === "https:";
    this.host = url.hostname.replace(/^\[|\]$/g, "");
    this.port = Number(url.port) || (this.isSecure ? 443 : 80);
    this.rules = exemptions.split(",").map((rule) => rule.trim().toLowerCase());
    const credentials = `${decodeURIComponent(url.username)}:${decodeURIComponent(url.password)}`;
    /** @type {Record<string, string>} */
    this.headers = credentials === ":" ? {} : { "proxy-authorization": `Basic ${Buffer.from(credentials).toString("base64")}` };
  }

  /** @param {any} options Those of a request. */
  serves(options) {
    if (typeof options !== "object" || options.socketPath) return false;
    return !this.rules.some((rule) => exempts(rule, String(options.host ?? "localhost").toLowerCase(), options.port));
  }

  /** @param {any} [listener] */
  connect(listener) {
    const { host, port } = this;
    return this.isSecure
      ? require("../tls").connect({ host, port, servername: net.isIP(host) ? undefined : host }, listener)
      : net.connect({ host, port }, listener);
  }

  /**
   * Opens a tunnel to the origin of a request.
   * @param {any} options
   * @param {(error: any, socket?: any) => void} callback
   */
  tunnel({ host, port, timeout }, callback) {
    const authority = net.isIPv6(host) ? `[${host}]:${port}` : `${host}:${port}`;
    const { ClientRequest } = require("./client_request.js");
    const headers = { host: authority, ...this.headers };
    const request = new ClientRequest({ method: "CONNECT", path: authority, headers, timeout, createConnection: () => this.connect() });
    request.on("error", callback);
    request.on("timeout", () =>
      request.destroy(errors.ERR_PROXY_TUNNEL(`Connection to establish proxy tunnel timed out after ${timeout}ms`)),
    );
    request.on("connect", (/** @type {any} */ { statusCode, statusMessage }, /** @type {any} */ socket) => {
      if (statusCode === 200) return callback(null, socket);
      socket.destroy();
      const message = `Failed to establish tunnel to ${authority}: HTTP/1.1 ${statusCode} ${statusMessage}`;
      callback(Object.assign(errors.ERR_PROXY_TUNNEL(message), { statusCode }));
    });
    request.end();
  }
}

/**
 * @param {Record<string, string | undefined>} variables
 * @param {string} protocol
 */
function proxyFor(variables, protocol) {
  const read = (/** @type {string} */ name) => variables[name] || variables[name.toUpperCase()];
  const text = read(protocol === "https:" ? "https_proxy" : "http_proxy");
  if (!text) return undefined;
  const url = /[\r\n]/.test(text) ? null : parse(text);
  if (!url) throw errors.ERR_PROXY_INVALID_CONFIG(text);
  return url.protocol === "http:" || url.protocol === "https:" ? new Proxy(url, read("no_proxy") ?? "") : undefined;
}

exports.Proxy = Proxy;
exports.proxyFor = proxyFor;
