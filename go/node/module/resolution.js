// Which folders require searches. The search itself is in Go.
"use strict";

const native = require("../../modules/native");
const { isBuiltin } = require("./builtins.js");
const commonJS = require("./commonjs.js");

/** @typedef {import("./commonjs.js").Module & { paths?: string[] }} Module */

const errors = () => require("../errors");

/** @type {string[] | undefined} */
let globalFolders;

/** https://nodejs.org/api/modules.html#loading-from-the-global-folders */
function readGlobalPaths() {
  const { NODE_PATH = "", HOME } = require("../process").env;
  const home = HOME ? [`${HOME}/.node_modules`, `${HOME}/.node_libraries`] : [];
  return (globalFolders = [...NODE_PATH.split(":").filter(Boolean), ...home]);
}

const globalPaths = () => globalFolders ?? readGlobalPaths();

/** @param {string} request */
const isRelative = (request) => request === "." || request === ".." || request.startsWith("./") || request.startsWith("../");

/** The request under way, beyond what the signature of Module._findPath can carry. */
let current = { importer: "", conditions: /** @type {string[] | undefined} */ (undefined) };

/** @type {(request: string, paths?: string[] | null, isMain?: boolean) => string | false} */
function findPath(request, paths) {
  const folders = paths ?? [];
  for (const folder of folders) if (typeof folder !== "string") errors().validateString(folder, "paths");
  return native.findPath(request, current.importer, folders, Object.keys(commonJS.Module._extensions), current.conditions) || false;
}

/** @type {(request: string, parent?: Module | null) => string[] | null} */
function lookupPaths(request, parent) {
  if (isBuiltin(request)) return null;
  if (isRelative(request)) return [parent?.id && parent.filename ? commonJS.dirname(parent.filename) : "."];
  const paths = [...(parent?.paths ?? []), ...globalPaths()];
  return paths.length > 0 ? paths : null;
}

/** @type {(request: string, starts: unknown) => string[]} The folders for require.resolve's option "paths". */
function lookupPathsFrom(request, starts) {
  if (!Array.isArray(starts)) throw errors().ERR_INVALID_ARG_VALUE("options.paths", starts);
  errors().validateStringArray(starts, "options.paths");
  if (isRelative(request)) return starts;
  return [...new Set([...starts.flatMap((start) => commonJS.Module._nodeModulePaths(start)), ...globalPaths()])];
}

/** @type {(request: string, parent?: Module | null, isMain?: boolean, options?: { paths?: string[], conditions?: Iterable<string> }) => string} */
function resolveFilename(request, parent, isMain, options) {
  if (isBuiltin(request)) return request;
  const { Module } = commonJS;
  const paths = options?.paths === undefined ? Module._resolveLookupPaths(request, parent) : lookupPathsFrom(request, options.paths);
  const importer = parent?.filename ?? "";
  const conditions = options?.conditions && [...options.conditions];
  const outer = current;
  current = { importer, conditions };
  try {
    const found = (importer && native.findInScope(request, importer, conditions)) || Module._findPath(request, paths, isMain);
    if (found) return found;
  } finally {
    current = outer;
  }
  throw notFound(request, parent, paths ?? []);
}

/** @type {(request: string, parent: Module | null | undefined, paths: string[]) => Error} */
function notFound(request, parent, paths) {
  const seen = new Set();
  for (let module = parent; module && !seen.has(module); module = module.parent) seen.add(module);
  const requireStack = Array.from(seen, (module) => module.filename || module.id);
  let message = `Cannot find module '${request}'`;
  if (requireStack.length > 0) message += `\nRequire stack:\n- ${requireStack.join("\n- ")}`;
  const isPath = request.startsWith("/") || isRelative(request);
  if (isPath) message += native.refusalNote(native.absolute(request.startsWith("/") ? request : `${paths[0] ?? "."}/${request}`));
  const error = Object.assign(new Error(message), { code: "MODULE_NOT_FOUND", requireStack });
  // Packages parse the message, so the folders go only where people read: in the stack.
  if (!isPath && paths.length > 0 && typeof error.stack === "string") {
    error.stack = error.stack.replace(message, () => `${message}\nSought in:\n- ${paths.join("\n- ")}`);
  }
  return error;
}

exports.findPath = findPath;
exports.globalPaths = globalPaths;
exports.lookupPaths = lookupPaths;
exports.readGlobalPaths = readGlobalPaths;
exports.resolveFilename = resolveFilename;
