// node:dns/promises
"use strict";

const { ERR_MISSING_ARGS } = require("../errors");
const system = require("./lookup.js");
const { codes, withPromises } = require("./resolver.js");

/**
 * Wrong arguments are thrown, as they are with a callback.
 * @param {(callback: (error: any, ...results: any[]) => void) => void} start
 * @param {(...results: any[]) => unknown} combine
 */
function promised(start, combine) {
  const { promise, resolve, reject } = Promise.withResolvers();
  start((error, ...results) => (error ? reject(error) : resolve(combine(...results))));
  return promise;
}

/**
 * @param {any} hostname
 * @param {any} [options]
 */
function lookup(hostname, options) {
  /** @type {Parameters<typeof promised>[0]} */
  const start = (callback) => system.lookup(hostname, options, callback);
  if (!hostname) return new Promise((resolve) => start(resolve));
  return promised(start, (address, family) => (Array.isArray(address) ? address : { address, family }));
}

/** @param {any[]} args The address and the port. */
function lookupService(...args) {
  if (args.length !== 2) throw ERR_MISSING_ARGS("address", "port");
  return promised(
    (callback) => system.lookupService(...args, callback),
    (hostname, service) => ({ hostname, service }),
  );
}

const { getDefaultResultOrder, setDefaultResultOrder } = system;

module.exports = { lookup, lookupService, getDefaultResultOrder, setDefaultResultOrder, ...codes, ...withPromises };
