// node:module.
"use strict";

const native = require("../../modules/native");
const { builtinModules, isBuiltin, syncBuiltinESMExports } = require("./builtins.js");
const { Module, makeRequire, moduleAt } = require("./commonjs.js");
const { globalPaths, readGlobalPaths } = require("./resolution.js");

const errors = () => require("../errors");

/** @param {any} location An absolute path, or a file URL as a string or an object. */
function toPath(location) {
  const text = typeof location === "string" ? location : location?.href;
  if (typeof text !== "string") return "";
  return text.startsWith("/") ? text : native.pathOf(text);
}

/** @param {unknown} filename */
function createRequire(filename) {
  const path = toPath(filename);
  if (!path)
    throw errors().ERR_INVALID_ARG_VALUE("filename", filename, "must be a file URL object, file URL string, or absolute path string");
  return makeRequire(moduleAt(path.endsWith("/") ? `${path}noop.js` : path));
}

/** @type {(specifier: any, base?: unknown) => string | undefined} */
function findPackageJSON(specifier, base) {
  if (specifier === undefined) throw errors().ERR_MISSING_ARGS("specifier");
  if (typeof specifier === "symbol") throw errors().ERR_INVALID_ARG_TYPE("specifier", "string", specifier);
  const importer = base === undefined ? native.absolute("[unknown]") : toPath(base);
  if (!importer) throw errors().ERR_INVALID_ARG_TYPE("base", ["string", "URL"], base);
  return native.findManifest(`${specifier}`, importer) || undefined;
}

/**
 * Unlike Node's, it never keeps positions: the code is printed anew.
 * @param {string} code
 * @param {{ mode?: string, sourceMap?: boolean, sourceUrl?: string }} [options]
 */
function stripTypeScriptTypes(code, options = {}) {
  const { validateBoolean, validateObject, validateOneOf, validateString, warnExperimental } = errors();
  warnExperimental("stripTypeScriptTypes");
  validateString(code, "code");
  validateObject(options, "options");
  const { mode = "strip", sourceMap = false, sourceUrl = "" } = options;
  validateOneOf(mode, "options.mode", ["strip", "transform"]);
  validateBoolean(sourceMap, "options.sourceMap");
  validateString(sourceUrl, "options.sourceUrl");
  if (mode === "strip") validateOneOf(sourceMap, "options.sourceMap", [false, undefined]);
  const [text, map] = native.stripTypes(code, sourceUrl);
  if (sourceMap)
    return `${text}\n//# sourceMappingURL=data:application/json;base64,${require("../buffer").Buffer.from(map).toString("base64")}`;
  return sourceUrl ? `${text}\n//# sourceURL=${sourceUrl}` : text;
}

const compileCacheStatus = Object.freeze({ __proto__: null, FAILED: 0, ENABLED: 1, ALREADY_ENABLED: 2, DISABLED: 3 });

const sourceMaps = () => require("./source_maps.js");
const hooks = () => require("./hooks.js");

/** @type {any} */
const exported = Object.assign(Module, {
  Module,
  builtinModules,
  constants: Object.freeze({ __proto__: null, compileCacheStatus }),
  createRequire,
  findPackageJSON,
  isBuiltin,
  stripTypeScriptTypes,
  syncBuiltinESMExports,
  globalPaths: [...globalPaths()],
  _initPaths: () => void (exported.globalPaths = [...readGlobalPaths()]),
  runMain: (main = require("../process").argv[1]) => require("./bridge.js").runMain(native.absolute(main)),

  // Compiled code is shared within the process, and never written to a disk.
  enableCompileCache: () => ({ status: compileCacheStatus.DISABLED, message: "Plover keeps compiled code only in memory" }),
  flushCompileCache() {},
  getCompileCacheDir: () => undefined,

  findSourceMap: (/** @type {string} */ path) => sourceMaps().findSourceMap(path),
  getSourceMapsSupport: () => sourceMaps().getSourceMapsSupport(),
  /** @type {(enabled: boolean, options?: object) => void} */
  setSourceMapsSupport: (enabled, options) => sourceMaps().setSourceMapsSupport(enabled, options),
  /** @type {(specifier: any, parentURL?: any, options?: any) => void} */
  register: (specifier, parentURL, options) => hooks().register(specifier, parentURL, options),
  registerHooks: (/** @type {any} */ given) => hooks().registerHooks(given),
});
Object.defineProperty(Module, "SourceMap", { get: () => sourceMaps().SourceMap, enumerable: true, configurable: true });

module.exports = exported;
