// What the loader in go/modules calls.
"use strict";

const loop = require("../../builtin/loop");
const native = require("../../modules/native");

const commonJS = () => require("./commonjs.js");

/** @type {Record<string, ErrorConstructor>} The codes whose errors are not plain ones. */
const errorClasses = Object.setPrototypeOf(
  {
    ERR_IMPORT_ATTRIBUTE_MISSING: TypeError,
    ERR_IMPORT_ATTRIBUTE_TYPE_INCOMPATIBLE: TypeError,
    ERR_IMPORT_ATTRIBUTE_UNSUPPORTED: TypeError,
    ERR_INVALID_FILE_URL_HOST: TypeError,
    ERR_INVALID_MODULE_SPECIFIER: TypeError,
    ERR_INVALID_TYPESCRIPT_SYNTAX: SyntaxError,
    ERR_INVALID_URL: TypeError,
    ERR_PACKAGE_IMPORT_NOT_DEFINED: TypeError,
    ERR_UNKNOWN_FILE_EXTENSION: TypeError,
    ERR_UNKNOWN_MODULE_FORMAT: RangeError,
    ERR_UNSUPPORTED_RESOLVE_REQUEST: TypeError,
  },
  null,
);

/** @type {(code: string, message: string, url?: string) => Error} */
function loaderError(code, message, url) {
  const error = code.startsWith("ERR_")
    ? require("../errors").codedError(errorClasses[code] ?? Error, code, message)
    : Object.assign(new Error(message), { code });
  if (url !== undefined) Object.defineProperty(error, "url", { value: url, writable: true, enumerable: true, configurable: true });
  return error;
}

/** @param {string} filename */
function runMain(filename) {
  const { Module } = commonJS();
  Module._load(Module._findPath(filename, null, true) || filename, null, true);
}

/** @param {string} filename An ES module that has been compiled. */
function startModule(filename) {
  const { state } = require("../process/lifecycle.js");
  state.unsettledEntry = filename;
  native.startModule(filename).then(
    () => (state.unsettledEntry = undefined),
    (error) => {
      state.unsettledEntry = undefined;
      loop.reportUncaught(error);
    },
  );
}

/** @type {(name: string, filename: string, source: string, isModule: boolean) => void} */
function runSource(name, filename, source, isModule) {
  require("../process");
  require("./builtins.js").defineGlobals();
  const body = native.compile(source, filename, isModule ? "module" : "");
  if (!body) return startModule(filename);
  const module = commonJS().moduleAt(filename, name);
  body.call(globalThis, module.exports, commonJS().makeRequire(module), module, name, ".");
}

/** @type {(filename: string, runsAtOnce: boolean) => void} Called when an import of CommonJS is linked. */
function awaitImport(filename, runsAtOnce) {
  const { Module, awaitedImports } = commonJS();
  if (runsAtOnce && Module._cache[filename]?.loaded === false) {
    throw loaderError("ERR_REQUIRE_CYCLE_MODULE", `Cannot import CommonJS Module ${filename} in a cycle.`);
  }
  awaitedImports.set(filename, undefined);
}

/** @type {(filename: string, source?: string) => any} A source is given if hooks have made it. */
function importCommonJS(filename, source) {
  const { Module, awaitedImports, loadResolved } = commonJS();
  const ended = awaitedImports.get(filename);
  awaitedImports.delete(filename);
  if (ended) return ended.exports;
  if (source === undefined) return Module._load(filename, undefined, false);
  return loadResolved(filename, undefined, false, (module) => require("./hooks.js").runLoaded(module, filename, "commonjs", source));
}

/** @type {(text: string, name: string, isShared: boolean) => any} A file's value is the one that require gives. */
function importJSON(text, name, isShared) {
  const { loadResolved, parseJSON } = commonJS();
  if (!isShared) return parseJSON(text, name);
  return loadResolved(name, undefined, false, (module) => {
    Object.assign(module, { filename: name, exports: parseJSON(text, name), loaded: true });
  });
}

/** @type {(exports: any, name: string) => unknown} A named export of CommonJS. A getter that throws gives none. */
function ownValue(exports, name) {
  try {
    return Object.hasOwn(exports, name) ? exports[name] : undefined;
  } catch {
    return undefined;
  }
}

/** @type {(request: string, filename: string) => string} */
const resolveFrom = (request, filename) => commonJS().Module._resolveFilename(request, commonJS().moduleAt(filename));

/** @type {(message: string, code: string) => void} */
const deprecated = (message, code) => require("../process").emitWarning(message, "DeprecationWarning", code);

exports.awaitImport = awaitImport;
exports.deprecated = deprecated;
exports.importCommonJS = importCommonJS;
exports.importJSON = importJSON;
exports.loaderError = loaderError;
exports.ownValue = ownValue;
exports.refuseAddon = (/** @type {string} */ filename) => require("../process").dlopen({}, filename);
exports.resolveFrom = resolveFrom;
exports.runMain = runMain;
exports.runSource = runSource;
exports.startModule = startModule;
exports.viewBuiltin = (/** @type {string} */ url) => new (require("./builtins.js").View)(url);
