// The Module class and require. Tools replace its underscored members, so each step is called through them.
"use strict";

const native = require("../../modules/native");
const { isBuiltin, loadBuiltin } = require("./builtins.js");
const resolution = require("./resolution.js");

const errors = () => require("../errors");

/** What other files plug in once a script asks for it. */
const extensions = {
  /** @type {undefined | ((load: () => any, id: string, parentFilename: string | null) => any)} */
  trace: undefined,
  /** @type {undefined | typeof import("./hooks.js").commonJS} */
  hooks: undefined,
};

/** @type {WeakMap<object, Module | null | undefined>} */
const parents = new WeakMap();

/** @type {WeakSet<Module>} The entries of the cache that stand for ES modules. */
const esModules = new WeakSet();

/** @type {Module | undefined} */
let mainModule;

/** The file that each request from each folder has led to. It spares a search, and outlives the folder. */
const recent = new Map();

const plainWrapper = ["(function (exports, require, module, __filename, __dirname) { ", "\n});"];

/** @param {string} path */
function dirname(path) {
  const end = path.lastIndexOf("/");
  return end > 0 ? path.slice(0, end) : end === 0 ? "/" : ".";
}

/** @param {string} script */
const plainWrap = (script) => Module.wrapper[0] + script + Module.wrapper[1];

const isWrapperChanged = () => Module.wrap !== plainWrap || Module.wrapper[0] !== plainWrapper[0] || Module.wrapper[1] !== plainWrapper[1];

/**
 * @param {Module | null | undefined} parent
 * @param {Module} child
 */
function adopt(parent, child, isNew = false) {
  const children = parent?.children;
  if (children && (isNew || !children.includes(child))) children.push(child);
}

class Module {
  /** @type {Record<string, Module>} */
  static _cache = Object.create(null);
  /** @type {Record<string, string>} */
  static _pathCache = Object.create(null);
  /** @type {Record<string, (module: Module, filename: string) => void>} */
  static _extensions = Object.assign(Object.create(null), { ".js": loadJavaScript, ".json": loadJSON, ".node": loadAddon });
  static wrapper = [...plainWrapper];
  static wrap = plainWrap;

  static _nodeModulePaths = (/** @type {string} */ from) => native.nodeModules(native.absolute(from));
  static _stat = (/** @type {string} */ path) => native.stat(path);
  static _findPath = resolution.findPath;
  static _resolveLookupPaths = resolution.lookupPaths;
  static _resolveFilename = resolution.resolveFilename;
  static _load = load;

  /** @param {Module | null} [parent] */
  constructor(id = "", parent) {
    this.id = id;
    this.path = dirname(id);
    /** @type {any} */
    this.exports = {};
    /** @type {string | null} */
    this.filename = null;
    this.loaded = false;
    /** @type {Module[]} */
    this.children = [];
    parents.set(this, parent);
    adopt(parent, this, true);
  }

  get parent() {
    return parents.get(this);
  }

  set parent(value) {
    parents.set(this, value);
  }

  get isPreloading() {
    return false;
  }

  /** @param {string} filename */
  load(filename) {
    this.filename = filename;
    this.paths = Module._nodeModulePaths(dirname(filename));
    Module._extensions[registeredExtension(filename)](this, filename);
    this.loaded = true;
  }

  /** @param {string} id */
  require(id) {
    if (typeof id !== "string") errors().validateString(id, "id");
    if (id === "") throw errors().ERR_INVALID_ARG_VALUE("id", id, "must be a non-empty string");
    if (extensions.trace) return extensions.trace(() => Module._load(id, this, false), id, this?.filename);
    return Module._load(id, this, false);
  }

  /**
   * @param {string} content
   * @param {string} filename
   * @param {string} [format]
   */
  _compile(content, filename, format) {
    const body =
      isWrapperChanged() && format !== "module"
        ? /** @type {Function} */ (native.compile(`return ${Module.wrap(content)}`, filename, "commonjs"))()
        : native.compile(content, filename, format ?? "");
    if (body) return body.call(this.exports, this.exports, makeRequire(this), this, filename, dirname(filename));
    if (this !== mainModule) {
      esModules.add(this);
      this.exports = native.requireModule(filename, this.parent?.filename ?? "");
      return;
    }
    setMainModule(undefined);
    delete Module._cache[filename];
    require("./bridge.js").startModule(filename);
  }
}
for (const name of ["load", "require", "_compile"]) Object.defineProperty(Module.prototype, name, { enumerable: true });

/** @param {Module | undefined} module */
function setMainModule(module) {
  mainModule = module;
  const process = require("../process");
  if (module) process.mainModule = module;
  else delete process.mainModule;
}

/**
 * The longest ending of a file's name that has a handler.
 * @param {string} filename
 */
function registeredExtension(filename) {
  const name = filename.slice(filename.lastIndexOf("/") + 1);
  for (let dot = name.indexOf(".", 1); dot > 0; dot = name.indexOf(".", dot + 1)) {
    if (Module._extensions[name.slice(dot)]) return name.slice(dot);
  }
  return name.toLowerCase().endsWith(".json") ? ".json" : ".js";
}

/** @type {(module: Module, filename: string) => void} */
function loadJavaScript(module, filename) {
  const format = native.fileFormat(filename);
  module._compile(native.readText(filename), filename, format === "module" || format === "commonjs" ? format : undefined);
}

/** @type {(text: string, name: string) => any} */
function parseJSON(text, name) {
  try {
    return JSON.parse(text);
  } catch (error) {
    error.message = `${name}: ${error.message}`;
    throw error;
  }
}

/** @type {(module: Module, filename: string) => void} */
function loadJSON(target, filename) {
  target.exports = parseJSON(native.readText(filename), filename);
}

/** @type {(module: Module, filename: string) => void} */
function loadAddon(module, filename) {
  require("../process").dlopen(module, filename);
}

/** @type {(request: string, parent?: Module | null, isMain?: boolean) => any} */
function load(request, parent, isMain) {
  if (extensions.hooks) return extensions.hooks.load(request, parent, isMain);
  if (request.startsWith("node:")) return loadBuiltin(request);

  const key = parent && `${parent.path}\0${request}`;
  let filename = recent.get(key);
  if (filename === undefined || Module._cache[filename] === undefined) {
    filename = Module._resolveFilename(request, parent, isMain);
    if (key) recent.set(key, filename);
  }
  return loadResolved(filename, parent, isMain);
}

/**
 * @param {string} filename
 * @param {Module | null | undefined} parent
 * @param {boolean} [isMain]
 * @param {(module: Module) => void} [run] Stands in for the module's own load method.
 */
function loadResolved(filename, parent, isMain, run) {
  const cached = Module._cache[filename];
  if (cached !== undefined) {
    adopt(parent, cached);
    if (cached.loaded === false && esModules.has(cached)) return native.requireModule(filename, parent?.filename ?? ""); // which refuses the cycle
    return cached.loaded === false ? require("./cycles.js").unfinishedExports(cached) : cached.exports;
  }
  if (!run && isBuiltin(filename)) return loadBuiltin(filename);

  const module = new Module(filename, parent);
  if (isMain) {
    module.id = ".";
    setMainModule(module);
  }
  Module._cache[filename] = module;
  let finished = false;
  try {
    if (run) run(module);
    else module.load(filename);
    finished = true;
    if (awaitedImports.has(filename)) awaitedImports.set(filename, { exports: module.exports });
  } finally {
    // Not a catch, so that an error is reported from where it was thrown.
    if (!finished) {
      delete Module._cache[filename];
      const index = parent?.children?.indexOf(module) ?? -1;
      if (index >= 0) parent?.children.splice(index, 1);
    }
    watchedExports.get(module)?.();
  }
  return module.exports;
}

/** @type {Map<string, { exports: unknown } | undefined>} An import that is linked gets the exports as they are when the module ends. */
const awaitedImports = new Map();

/** @type {WeakMap<Module, () => void>} What ends the warnings about each module that is in a cycle. */
const watchedExports = new WeakMap();

/**
 * A module for code that is not loaded from a file.
 * @param {string} filename
 */
function moduleAt(filename, id = filename) {
  const module = new Module(id);
  module.filename = filename;
  module.path = dirname(filename);
  module.paths = Module._nodeModulePaths(module.path);
  return module;
}

/** @param {Module} module */
function makeRequire(module) {
  /** @type {(request: string, options?: { paths?: string[] }) => string} */
  function resolve(request, options) {
    if (typeof request !== "string") errors().validateString(request, "request");
    if (extensions.hooks) return extensions.hooks.resolve(request, module, options);
    return Module._resolveFilename(request, module, false, options);
  }
  resolve.paths = function paths(/** @type {string} */ request) {
    errors().validateString(request, "request");
    return Module._resolveLookupPaths(request, module);
  };
  const functions = { require: (/** @type {string} */ id) => module.require(id) };
  return Object.assign(functions.require, { resolve, main: mainModule, extensions: Module._extensions, cache: Module._cache });
}

exports.Module = Module;
exports.awaitedImports = awaitedImports;
exports.dirname = dirname;
exports.extensions = extensions;
exports.loadResolved = loadResolved;
exports.makeRequire = makeRequire;
exports.moduleAt = moduleAt;
exports.parseJSON = parseJSON;
exports.watchedExports = watchedExports;
