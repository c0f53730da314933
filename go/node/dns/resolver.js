// https://nodejs.org/api/dns.html#class-dnsresolver, with callbacks and with promises.
"use strict";

const { setImmediate } = require("../../builtin/loop");
const errors = require("../net/errors.js");
const { startEntry } = require("../net/observe.js");
const { isIP } = require("../net/options.js");
const native = require("./native");

/** @typedef {(error: any, result?: any) => void} Answer */

/** The method for each type of record. */
const METHODS = {
  A: "resolve4",
  AAAA: "resolve6",
  ANY: "resolveAny",
  CAA: "resolveCaa",
  CNAME: "resolveCname",
  MX: "resolveMx",
  NAPTR: "resolveNaptr",
  NS: "resolveNs",
  PTR: "resolvePtr",
  SOA: "resolveSoa",
  SRV: "resolveSrv",
  TLSA: "resolveTlsa",
  TXT: "resolveTxt",
};

const ERROR_NAMES = `NODATA FORMERR SERVFAIL NOTFOUND NOTIMP REFUSED BADQUERY BADNAME BADFAMILY BADRESP CONNREFUSED TIMEOUT EOF FILE NOMEM
  DESTRUCTION BADSTR BADFLAGS NONAME BADHINTS NOTINITIALIZED LOADIPHLPAPI ADDRGETNETWORKPARAMS CANCELLED`.split(/\s+/);

/**
 * @param {string} type
 * @param {native.ResourceRecord} record
 * @param {boolean} withTTL The system does not tell it, so it is zero.
 */
function present(type, { text, priority, weight, port }, withTTL) {
  if (type === "MX") return { exchange: text, priority, type };
  if (type === "SRV") return { name: text, port, priority, weight, type };
  if (type === "TXT") return [text];
  return withTTL ? { address: text, ttl: 0 } : text;
}

/**
 * The address that a name under in-addr.arpa or ip6.arpa stands for.
 * @param {string} name
 */
function addressOfPointer(name) {
  const labels = name.replace(/\.$/, "").split(".").slice(0, -2).reverse();
  return labels.length === 32 ? labels.join("").replace(/.{4}(?!$)/g, "$&:") : labels.join(".");
}

class ResolverBase {
  /** @type {{ address: string, port: number }[]} */
  #servers = [];
  /** @type {Set<() => void>} Each cancels a query in progress. */
  #cancellers = new Set();

  /** @param {any} [options] */
  constructor(options) {
    if (options?.timeout !== undefined) errors.validateInt32(options.timeout, "options.timeout", -1);
    if (options?.tries !== undefined) errors.validateInt32(options.tries, "options.tries", 1);
    if (options?.maxTimeout !== undefined) errors.validateUint32(options.maxTimeout, "options.maxTimeout");
  }

  cancel() {
    for (const cancel of this.#cancellers) cancel();
    this.#cancellers.clear();
  }

  getServers() {
    return this.#servers.map((server) => (server.port === 53 ? server.address : withPort(server)));
  }

  /** @param {any} servers */
  setServers(servers) {
    errors.validateArray(servers, "servers");
    /** @type {(server: any, index: number) => { address: string, port: number }} */
    const parse = (server, index) => {
      errors.validateString(server, `servers[${index}]`);
      const [, address, port] = isIP(server)
        ? ["", server]
        : (/^\[(.+)\](?::(\d+))?$/.exec(server) ?? /^([^:]+):(\d+)$/.exec(server) ?? []);
      if (!isIP(address)) throw errors.ERR_INVALID_IP_ADDRESS(server);
      return { address, port: errors.validatePort(port ?? 0) || 53 };
    };
    const parsed = servers.map(parse).filter(Boolean);
    if (this.#cancellers.size > 0)
      throw errors.codedError(Error, "ERR_DNS_SET_SERVERS_FAILED", "The servers cannot be changed: There are pending queries.");
    this.#servers = parsed;
  }

  /**
   * @param {ResolverBase} resolver
   * @param {string} type One of METHODS, or "reverse".
   * @param {any} name
   * @param {any} options
   * @param {Answer} callback
   */
  static ask(resolver, type, name, options, callback) {
    errors.validateString(name, "name");
    errors.validateFunction(callback, "callback");
    const isReverse = type === "reverse";
    const syscall = isReverse ? "getHostByAddr" : `query${type[0]}${type.slice(1).toLowerCase()}`;
    if (isReverse && !isIP(name)) throw errors.dnsError("EINVAL", syscall, name);
    const endEntry = startEntry("dns", syscall);
    const withTTL = Boolean(options?.ttl) && (type === "A" || type === "AAAA");
    const subject = type === "PTR" ? addressOfPointer(name) : name;
    const pending = native.query(isReverse ? "PTR" : type, subject, resolver.#servers.map(withPort), (error, records) => {
      resolver.#cancellers.delete(cancel);
      if (error) return callback(errors.dnsError(error, syscall, name));
      const result = records.map((record) => present(type, record, withTTL));
      callback(null, result);
      endEntry?.({ host: name, ttl: withTTL, result });
    });
    const cancel = () => {
      pending.cancel();
      setImmediate(() => callback(errors.dnsError("ECANCELLED", syscall, name)));
    };
    resolver.#cancellers.add(cancel);
  }
}

/** @param {{ address: string, port: number }} server */
function withPort({ address, port }) {
  return isIP(address) === 6 ? `[${address}]:${port}` : `${address}:${port}`;
}

/** @param {any} type */
function checkType(type = "A") {
  errors.validateString(type, "rrtype");
  if (!Object.hasOwn(METHODS, type)) throw errors.ERR_INVALID_ARG_VALUE("rrtype", type);
  return type;
}

/**
 * Makes a Resolver class, and the functions of a module, which use the instance that they share.
 * @param {(resolver: ResolverBase, type: string, name: any, rest: any[]) => unknown} call
 * @param {ResolverBase} shared
 */
function defineResolver(call, shared) {
  class Resolver extends ResolverBase {}
  /** @type {Record<string, any>} */
  const functions = {
    Resolver,
    getServers: () => shared.getServers(),
    setServers: (/** @type {any} */ servers) => shared.setServers(servers),
  };
  /** @type {(method: string, perform: (resolver: ResolverBase, name: any, rest: any[]) => unknown) => void} */
  const define = (method, perform) => {
    /** @type {any} */ (Resolver.prototype)[method] = /** @this {ResolverBase} */ function (
      /** @type {any} */ name,
      /** @type {any[]} */ ...rest
    ) {
      return perform(this, name, rest);
    };
    functions[method] = (/** @type {any} */ name, /** @type {any[]} */ ...rest) => perform(shared, name, rest);
  };
  for (const [type, method] of Object.entries({ ...METHODS, reverse: "reverse" }))
    define(method, (resolver, name, rest) => call(resolver, type, name, rest));
  define("resolve", (resolver, name, rest) => call(resolver, typeof rest[0] === "function" ? "A" : checkType(rest.shift()), name, rest));
  return functions;
}

const defaultResolver = new ResolverBase();

exports.codes = Object.fromEntries(ERROR_NAMES.map((name) => [name, name === "EOF" ? name : `E${name}`]));

exports.withCallbacks = defineResolver((resolver, type, name, rest) => {
  ResolverBase.ask(resolver, type, name, rest.length > 1 ? rest[0] : undefined, rest.at(-1));
  return {};
}, defaultResolver);

exports.withPromises = defineResolver((resolver, type, name, [options]) => {
  errors.validateString(name, "name");
  return new Promise((resolve, reject) =>
    ResolverBase.ask(resolver, type, name, options, (error, result) => (error ? reject(error) : resolve(result))),
  );
}, defaultResolver);
