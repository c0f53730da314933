// What the two flavours of node:path share. Each passes in what it takes for a root and for a separator.
"use strict";

/**
 * @typedef {object} Syntax
 * @property {string} sep
 * @property {(character: string | undefined) => boolean} isSeparator
 * @property {(path: string) => number} driveLength How many characters name a drive.
 */

/** @typedef {{ root?: string, dir?: string, base?: string, ext?: string, name?: string }} Parsed */

/** @type {(value: unknown, name?: string) => void} */
function requireString(value, name = "path") {
  if (typeof value !== "string") require("../errors").validateString(value, name);
}

/**
 * Drops empty names and ".", and applies "..".
 * @param {string[]} names
 * @param {boolean} isRooted Whether ".." at the start leads nowhere.
 */
function simplify(names, isRooted) {
  const kept = [];
  for (const name of names) {
    if (name === "" || name === ".") continue;
    if (name !== "..") kept.push(name);
    else if (kept.length > 0 && kept[kept.length - 1] !== "..") kept.pop();
    else if (!isRooted) kept.push(name);
  }
  return kept;
}

/**
 * Finds the last name, which separators may follow.
 * @param {Syntax} syntax
 * @param {string} path
 * @param {number} floor The name does not start before this.
 */
function lastName({ isSeparator }, path, floor) {
  let end = path.length;
  while (end > floor && isSeparator(path[end - 1])) end--;
  let start = end;
  while (start > floor && !isSeparator(path[start - 1])) start--;
  return { start, end };
}

/** @param {string} name */
function extensionOf(name) {
  const dot = name.lastIndexOf(".");
  return dot <= 0 || name === ".." ? "" : name.slice(dot);
}

/** @type {(syntax: Syntax, path: string, suffix?: string) => string} */
function basename(syntax, path, suffix) {
  if (suffix !== undefined) requireString(suffix, "suffix");
  requireString(path);
  if (path === suffix) return "";
  const { start, end } = lastName(syntax, path, syntax.driveLength(path));
  const name = path.slice(start, end);
  return suffix && name !== suffix && name.endsWith(suffix) ? name.slice(0, -suffix.length) : name;
}

/** @type {(syntax: Syntax, path: string, rootLength: number) => Required<Parsed>} */
function parse(syntax, path, rootLength) {
  const { start, end } = lastName(syntax, path, rootLength);
  const base = path.slice(start, end);
  const ext = extensionOf(base);
  return {
    root: path.slice(0, rootLength),
    dir: path.slice(0, Math.max(start - 1, rootLength)),
    base,
    ext,
    name: base.slice(0, base.length - ext.length),
  };
}

/** @type {(sep: string, parts: Parsed) => string} */
function format(sep, parts) {
  require("../errors").validateObject(parts, "pathObject");
  const { root, ext } = parts;
  const dir = parts.dir || root;
  const base = parts.base || `${parts.name || ""}${ext && ext[0] !== "." ? "." : ""}${ext || ""}`;
  if (!dir) return base;
  return dir === root ? dir + base : dir + sep + base;
}

/** @type {(from: string[], to: string[], same: (a: string, b: string) => boolean) => string[]} The names that lead from one folder to another. */
function route(from, to, same) {
  let shared = 0;
  while (shared < from.length && shared < to.length && same(from[shared], to[shared])) shared++;
  return [...from.slice(shared).fill(".."), ...to.slice(shared)];
}

exports.requireString = requireString;
exports.simplify = simplify;
exports.lastName = lastName;
exports.extensionOf = extensionOf;
exports.basename = basename;
exports.parse = parse;
exports.format = format;
exports.route = route;
