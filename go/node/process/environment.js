// process.env: this runtime's copy of the variables that the host has granted.
"use strict";

const native = require("./native");

const errors = () => require("../errors");

/** @type {(variables: Record<string, string>, key: string | symbol, value: unknown) => true} */
function assign(variables, key, value) {
  const [name, text] = [`${/** @type {string} */ (key)}`, `${value}`];
  if (name !== "") Object.defineProperty(variables, name, { value: text, writable: true, enumerable: true, configurable: true });
  if (name === "TZ") native.setTimeZone(text);
  return true;
}

/** @param {string} problem */
const invalidDescriptor = (problem) => errors().codedError(TypeError, "ERR_INVALID_OBJECT_DEFINE_PROPERTY", `'process.env' ${problem}`);

/** @type {ProxyHandler<Record<string, string>>} */
const handler = {
  set: assign,
  defineProperty(variables, key, descriptor) {
    if ("get" in descriptor || "set" in descriptor) throw invalidDescriptor("does not accept an accessor(getter/setter) descriptor");
    if (!("value" in descriptor && descriptor.configurable && descriptor.writable && descriptor.enumerable)) {
      throw invalidDescriptor("only accepts a configurable, writable, and enumerable data descriptor");
    }
    return assign(variables, key, descriptor.value);
  },
  deleteProperty(variables, key) {
    if (key === "TZ") native.setTimeZone("");
    return Reflect.deleteProperty(variables, key);
  },
  preventExtensions: () => false,
  getPrototypeOf: () => Object.prototype,
  setPrototypeOf: (_, prototype) => prototype === Object.prototype,
};

/** Has inspect print a plain object. It looks past the proxy, and so finds this hidden prototype. */
const printsPlainly = {
  [Symbol.for("nodejs.util.inspect.custom")]() {
    return { ...this };
  },
};

const env = () => new Proxy(Object.setPrototypeOf(native.environment(), printsPlainly), handler);

/** https://nodejs.org/api/process.html#processloadenvfilepath */
function loadEnvFile(path = ".env") {
  const env = require("./index.js").env;
  const variables = require("../util").parseEnv(require("../fs").readFileSync(path, "utf8"));
  for (const [name, value] of Object.entries(variables)) if (!Object.hasOwn(env, name)) env[name] = value;
}

exports.env = env;
exports.loadEnvFile = loadEnvFile;
