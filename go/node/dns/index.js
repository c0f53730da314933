// node:dns
"use strict";

const { HINTS, getDefaultResultOrder, lookup, lookupService, setDefaultResultOrder } = require("./lookup.js");
const promises = require("./promises.js");
const { codes, withCallbacks } = require("./resolver.js");

const promisified = Symbol.for("nodejs.util.promisify.custom");
Object.defineProperty(lookup, promisified, {
  value: async (/** @type {any} */ name, /** @type {any} */ options) => promises.lookup(name, options),
});
Object.defineProperty(lookupService, promisified, { value: async (/** @type {any[]} */ ...args) => promises.lookupService(...args) });

module.exports = { lookup, lookupService, getDefaultResultOrder, setDefaultResultOrder, ...HINTS, ...codes, ...withCallbacks, promises };
