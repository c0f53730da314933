// https://nodejs.org/api/fs.html#fsglobpattern-options-callback
"use strict";

const errors = require("../errors");
const paths = require("../path");
const { expandBraces, nameMatcher } = require("../path/glob.js");
const { toPath } = require("./arguments.js");
const { direntFrom } = require("./stats.js");
const { lstat } = require("./status.js");
const { readdir } = require("./tree.js");

/** What cannot be read has no matches. @param {import("./steps.js").Plan} plan @returns {Generator<any, any, any>} */
function* quietly(plan) {
  try {
    return yield* plan;
  } catch (error) {
    if (error.code === "ERR_ACCESS_DENIED") throw error;
  }
}

class Search {
  /** @type {Map<string, any>} */
  found = new Map();

  /** @param {any} options */
  constructor({ cwd = ".", exclude, withFileTypes }) {
    this.cwd = toPath(cwd, "options.cwd");
    if (Array.isArray(exclude)) errors.validateStringArray(exclude, "options.exclude");
    else if (exclude != null && typeof exclude !== "function")
      throw errors.ERR_INVALID_ARG_TYPE("options.exclude", ["string[]", "function"], exclude);
    this.exclude = exclude;
    this.withFileTypes = Boolean(withFileTypes);
  }

  /** @param {string} path */
  locate = (path) => (paths.isAbsolute(path) ? path : paths.join(this.cwd, path));

  /** @param {string} path @param {any} entry */
  isExcluded(path, entry) {
    if (!Array.isArray(this.exclude)) return this.exclude?.(this.withFileTypes ? entry : entry.name);
    return this.exclude.some((pattern) => paths.matchesGlob(paths.resolve(this.cwd, path), paths.resolve(this.cwd, pattern)));
  }

  /** @param {string} path @param {string[]} segments @param {any} [entry] @returns {Generator<any, void, any>} */
  *walk(path, segments, entry) {
    const [segment, ...rest] = segments;
    if (segments.every((name) => name === "")) {
      // A slash at the end asks for a folder.
      const stats = entry ?? (yield* quietly(lstat(this.locate(path))));
      if (!stats || (segments.length > 0 && !stats.isDirectory())) return;
      entry ??= direntFrom(paths.basename(this.locate(path)), stats, paths.dirname(this.locate(path)));
      if (!Array.isArray(this.exclude) || !this.isExcluded(path, entry)) this.found.set(path || ".", entry);
    } else if (!/[*?[\]{}()\\]/.test(segment)) {
      yield* this.walk(paths.join(path, segment), rest);
    } else {
      if (segment === "**" && (rest.length > 0 || entry?.isDirectory() !== false)) yield* this.walk(path, rest, entry);
      const matches = nameMatcher(segment === "**" ? "*" : segment);
      for (const child of (yield* quietly(readdir(this.locate(path), { withFileTypes: true }))) ?? []) {
        const below = paths.join(path, child.name);
        if (!matches(child.name) || this.isExcluded(below, child)) continue;
        if (segment !== "**") yield* this.walk(below, rest, child);
        else if (child.isDirectory()) yield* this.walk(below, segments, child);
        else if (rest.length === 0) this.found.set(below, child);
      }
    }
  }

  /** @param {string[]} patterns @returns {Generator<any, any[], any>} */
  *run(patterns) {
    for (const pattern of patterns.flatMap((each) => expandBraces(each)))
      if (pattern) yield* this.walk(pattern.startsWith("/") ? "/" : "", pattern.split("/"));
    return [...(this.withFileTypes ? this.found.values() : this.found.keys())];
  }
}

/** @param {any} pattern @param {any} [options] */
exports.glob = (pattern, options = {}) => {
  errors.validateObject(options, "options");
  if (typeof pattern === "object") errors.validateStringArray(pattern, "patterns");
  else errors.validateString(pattern, "patterns");
  return new Search(options).run([pattern].flat());
};
