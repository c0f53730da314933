// Node's own modules, for require and for import.
"use strict";

const native = require("../../modules/native");

const names = native.builtinNames();
const known = new Set(names);

/** @param {unknown} id */
function isBuiltin(id) {
  return typeof id === "string" && (known.has(id) || (id.startsWith("node:") && !id.startsWith("node:", 5) && known.has(id.slice(5))));
}

/** @param {string} id */
function loadBuiltin(id) {
  if (!isBuiltin(id)) throw require("../errors").codedError(Error, "ERR_UNKNOWN_BUILTIN_MODULE", `No such built-in module: ${id}`);
  return native.builtinModule(id.startsWith("node:") ? id.slice(5) : id);
}

/** @type {Map<string, View>} */
const views = new Map();

/** A module's exports as they were when it was imported. A getter, which may load much, waits until code needs it. */
class View {
  #exports;
  /** @type {Record<string, PropertyDescriptor>} */
  #properties;

  /** @param {string} url */
  constructor(url) {
    this.#exports = loadBuiltin(url);
    this.#properties = this.#describe();
    this.names = [...Object.keys(this.#exports), "default"];
    views.set(url, this);
  }

  #describe() {
    return Object.setPrototypeOf(Object.getOwnPropertyDescriptors(this.#exports), null);
  }

  refresh() {
    this.#properties = this.#describe();
  }

  /** @param {string} name */
  get(name) {
    if (name === "default") return this.#exports;
    const property = this.#properties[name];
    return property && Object.hasOwn(property, "get") ? property.get?.call(this.#exports) : property?.value;
  }
}

/** https://nodejs.org/api/module.html#modulesyncbuiltinesmexports */
function syncBuiltinESMExports() {
  for (const view of views.values()) view.refresh();
  native.refreshBuiltins([...views.keys()]);
}

/** Makes each module a global, as code on the command line expects. */
function defineGlobals() {
  for (const name of names) {
    if (/^_|[/:]/.test(name) || name in globalThis) continue;
    const set = (/** @type {unknown} */ value) => Object.defineProperty(globalThis, name, { value, writable: true, enumerable: true });
    Object.defineProperty(globalThis, name, { get: () => loadBuiltin(name), set, configurable: true });
  }
}

exports.defineGlobals = defineGlobals;
exports.builtinModules = Object.freeze(names);
exports.isBuiltin = isBuiltin;
exports.loadBuiltin = loadBuiltin;
exports.View = View;
exports.syncBuiltinESMExports = syncBuiltinESMExports;
