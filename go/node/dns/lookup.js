// dns.lookup and dns.lookupService, which ask the operating system.
"use strict";

const { nextTick } = require("../../builtin/loop");
const errors = require("../errors");
const { startEntry } = require("../net/observe.js");
const { isIP } = require("../net/options.js");
const native = require("./native");

const HINTS = { ADDRCONFIG: 32, ALL: 16, V4MAPPED: 8 };
const ORDERS = ["verbatim", "ipv4first", "ipv6first"];

/** The services that programs ask about. Any other port stands for itself. */
const SERVICES = new Map(
  Object.entries({ 21: "ftp", 22: "ssh", 23: "telnet", 25: "smtp", 53: "domain", 80: "http", 110: "pop3", 143: "imap2", 443: "https" }),
);

let defaultOrder = "verbatim";

function getDefaultResultOrder() {
  return defaultOrder;
}

/** @param {string} order */
function setDefaultResultOrder(order) {
  errors.validateOneOf(order, "dnsOrder", ORDERS);
  defaultOrder = order;
}

/** @param {any} options */
function readOptions(options) {
  if (typeof options === "number") {
    errors.validateOneOf(options, "family", [0, 4, 6]);
    options = { family: options };
  } else if (options !== undefined && typeof options !== "object") {
    throw errors.ERR_INVALID_ARG_TYPE("options", ["integer", "object"], options);
  }
  const { hints, all, verbatim, order } = options ?? {};
  const family = { IPv4: 4, IPv6: 6 }[String(options?.family)] ?? options?.family ?? 0;
  if (hints != null) errors.validateNumber(hints, "options.hints");
  if (hints & ~(HINTS.ADDRCONFIG | HINTS.ALL | HINTS.V4MAPPED)) throw errors.ERR_INVALID_ARG_VALUE("hints", hints);
  errors.validateOneOf(family, "options.family", [0, 4, 6]);
  if (all != null) errors.validateBoolean(all, "options.all");
  if (verbatim != null) errors.validateBoolean(verbatim, "options.verbatim");
  if (order != null) errors.validateOneOf(order, "options.order", ORDERS);
  return { family, hints: hints ?? 0, all, order: order ?? (verbatim == null ? defaultOrder : verbatim ? "verbatim" : "ipv4first") };
}

/**
 * @param {string[]} addresses
 * @param {ReturnType<typeof readOptions>} options
 */
function select(addresses, { family, hints, order }) {
  const found = addresses.map((address) => ({ address, family: isIP(address) }));
  const [v4, v6] = [4, 6].map((wanted) => found.filter((entry) => entry.family === wanted));
  if (family === 4) return v4;
  if (family === 0) return order === "verbatim" ? found : order === "ipv4first" ? [...v4, ...v6] : [...v6, ...v4];
  const mapsV4 = hints & HINTS.V4MAPPED && (v6.length === 0 || hints & HINTS.ALL);
  return mapsV4 ? [...v6, ...v4.map(({ address }) => ({ address: `::ffff:${address}`, family: 6 }))] : v6;
}

/**
 * @param {any} hostname
 * @param {any} given
 * @param {any} [callback]
 */
function lookup(hostname, given, callback) {
  if (hostname) errors.validateString(hostname, "hostname");
  if (hostname && hostname.includes("\0")) throw errors.ERR_INVALID_ARG_VALUE("hostname", hostname, "must be a string without null bytes");
  if (typeof given === "function") [given, callback] = [undefined, given];
  const options = readOptions(given);
  errors.validateFunction(callback, "callback");
  if (!hostname) throw errors.ERR_INVALID_ARG_VALUE("hostname", hostname, "must be a non-empty string");

  /** @param {{ address: string, family: number }[]} found */
  const answer = (found) => (options.all ? callback(null, found) : callback(null, found[0].address, found[0].family));
  const family = isIP(hostname);
  if (family) {
    nextTick(() => answer([{ address: hostname, family }]));
    return {};
  }
  const endEntry = startEntry("dns", "lookup");
  native.lookup(hostname, (error, addresses) => {
    const found = error ? [] : select(addresses, options);
    if (found.length === 0) return callback(errors.dnsError(error ?? "ENOTFOUND", "getaddrinfo", hostname));
    answer(found);
    const { hints, order } = options;
    endEntry?.({
      hostname,
      family: options.family,
      hints,
      verbatim: order === "verbatim",
      order,
      addresses: found.map(({ address }) => address),
    });
  });
  return {};
}

/** @param {any[]} args The address, the port and the callback. */
function lookupService(...args) {
  const [address, port, callback] = args;
  if (args.length !== 3) throw errors.ERR_MISSING_ARGS("address", "port", "callback");
  if (!isIP(address)) throw errors.ERR_INVALID_ARG_VALUE("address", address);
  const number = String(errors.validatePort(port));
  errors.validateFunction(callback, "callback");
  const endEntry = startEntry("dns", "lookupService");
  native.query("PTR", address, [], (error, records) => {
    if (error) return callback(errors.dnsError(error, "getnameinfo", address));
    const [hostname, service] = [records[0].text, SERVICES.get(number) ?? number];
    callback(null, hostname, service);
    endEntry?.({ host: address, port: Number(number), hostname, service });
  });
  return {};
}

exports.HINTS = HINTS;
exports.getDefaultResultOrder = getDefaultResultOrder;
exports.lookup = lookup;
exports.lookupService = lookupService;
exports.setDefaultResultOrder = setDefaultResultOrder;
