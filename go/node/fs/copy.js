// https://nodejs.org/api/fs.html#fscpsrc-dest-options-callback
"use strict";

const { isPromise } = require("../../web/console/types.js");
const errors = require("../errors");
const paths = require("../path");
const { toBits, toPath } = require("./arguments.js");
const status = require("./status.js");
const tree = require("./tree.js");

/** @typedef {Generator<any, void, any>} Steps */

/** The refusals, as the summary of each and the system error that it stands for. */
const refusals = {
  ERR_FS_CP_EINVAL: ["Invalid src or dest", "EINVAL"],
  ERR_FS_CP_EEXIST: ["Target already exists", "EEXIST"],
  ERR_FS_CP_DIR_TO_NON_DIR: ["Cannot overwrite non-directory with directory", "EISDIR"],
  ERR_FS_CP_NON_DIR_TO_DIR: ["Cannot overwrite directory with non-directory", "ENOTDIR"],
  ERR_FS_CP_SOCKET: ["Cannot copy a socket file", "EINVAL"],
  ERR_FS_CP_FIFO_PIPE: ["Cannot copy a FIFO pipe", "EINVAL"],
  ERR_FS_CP_SYMLINK_TO_SUBDIRECTORY: ["Cannot overwrite symlink in subdirectory of self", "EINVAL"],
  ERR_FS_EISDIR: ["Path is a directory", "EISDIR"],
};

/** @param {keyof typeof refusals} code @param {string} message @param {string} path */
const refuse = (code, message, path) =>
  tree.systemError(code, refusals[code][0], { code: refusals[code][1], message, path, syscall: "cp" });

/** @param {string} path @param {string} folder */
const isWithin = (path, folder) => `${paths.resolve(path)}${paths.sep}`.startsWith(paths.join(paths.resolve(folder), paths.sep));

/** @param {any} a @param {any} b */
const isSame = (a, b) => b?.ino && a.ino === b.ino && a.dev === b.dev;

class Copy {
  /** @param {any} options @param {boolean} atOnce */
  constructor(options, atOnce) {
    this.options = options;
    this.atOnce = atOnce;
    this.look = options.dereference ? status.stat : status.lstat;
  }

  /** @param {string} from @param {string} to @returns {Steps} */
  *entry(from, to, isTop = false) {
    if (this.options.filter) {
      const wanted = this.options.filter(from, to);
      if (this.atOnce && isPromise(wanted)) throw errors.ERR_INVALID_RETURN_VALUE("boolean", "filter", wanted);
      if (!(isPromise(wanted) ? yield wanted : wanted)) return;
    }
    const source = yield* this.look(from);
    const existing = yield* this.look(to, { throwIfNoEntry: false });
    if (isSame(source, existing)) throw refuse("ERR_FS_CP_EINVAL", "src and dest cannot be the same", to);
    if (existing && source.isDirectory() !== existing.isDirectory()) {
      if (source.isDirectory()) throw refuse("ERR_FS_CP_DIR_TO_NON_DIR", `cannot overwrite non-directory ${to} with directory ${from}`, to);
      throw refuse("ERR_FS_CP_NON_DIR_TO_DIR", `cannot overwrite directory ${to} with non-directory ${from}`, to);
    }
    if (isTop) yield* this.prepare(from, to, source);
    if (source.isDirectory()) yield* this.folder(from, to, source, existing);
    else if (source.isSymbolicLink()) yield* this.link(from, to, existing);
    else if (source.isSocket()) throw refuse("ERR_FS_CP_SOCKET", `cannot copy a socket file: ${to}`, to);
    else if (source.isFIFO()) throw refuse("ERR_FS_CP_FIFO_PIPE", `cannot copy a FIFO pipe: ${to}`, to);
    else yield* this.file(from, to, source, existing);
  }

  /** Refuses to copy a folder into itself, by any link, and makes the destination's parents. @param {string} from @param {string} to @param {any} source @returns {Steps} */
  *prepare(from, to, source) {
    if (source.isDirectory()) {
      let parent = paths.dirname(paths.resolve(to));
      while (!(yield* status.exists(parent)) && parent !== paths.dirname(parent)) parent = paths.dirname(parent);
      const isInside =
        isWithin(to, from) || ((yield* status.exists(parent)) && isWithin(yield* status.realpath(parent), yield* status.realpath(from)));
      if (isInside) throw refuse("ERR_FS_CP_EINVAL", `cannot copy ${from} to a subdirectory of self ${to}`, to);
      if (!this.options.recursive) throw refuse("ERR_FS_EISDIR", `${from} is a directory (not copied)`, from);
    }
    try {
      yield* tree.mkdir(paths.dirname(to), { recursive: true });
    } catch (error) {
      // The destination itself may be all that is granted.
      if (error.code !== "ERR_ACCESS_DENIED") throw error;
    }
  }

  /** @param {string} from @param {string} to @param {any} source @param {any} existing @returns {Steps} */
  *folder(from, to, source, existing) {
    if (!existing) yield* tree.mkdir(to);
    else if (this.options.errorOnExist && !this.options.force && !this.atOnce) throw refuse("ERR_FS_CP_EEXIST", `${to} already exists`, to);
    for (const name of yield* tree.readdir(from)) yield* this.entry(paths.join(from, name), paths.join(to, name));
    if (!existing) yield* status.chmod(to, source.mode);
  }

  /** @param {string} from @param {string} to @param {any} source @param {any} existing @returns {Steps} */
  *file(from, to, source, existing) {
    const { force, errorOnExist, mode, preserveTimestamps } = this.options;
    if (existing && !force) {
      if (errorOnExist) throw refuse("ERR_FS_CP_EEXIST", `${to} already exists`, to);
      return;
    }
    if (existing) yield* tree.unlink(to);
    yield* tree.copyFile(from, to, mode);
    if (preserveTimestamps) {
      const { atime, mtime } = yield* status.stat(from); // reading it has moved the first
      yield* status.utimes(to, atime, mtime);
    }
    yield* status.chmod(to, source.mode);
  }

  /** @param {string} from @param {string} to @param {any} existing @returns {Steps} */
  *link(from, to, existing) {
    let target = yield* status.readlink(from);
    if (!this.options.verbatimSymlinks) target = paths.resolve(paths.dirname(from), target);
    if (existing?.isSymbolicLink()) {
      const former = paths.resolve(paths.dirname(to), yield* status.readlink(to));
      if (yield* tree.isFolder(from)) {
        if (isWithin(former, target)) throw refuse("ERR_FS_CP_EINVAL", `cannot copy ${target} to a subdirectory of self ${former}`, to);
        if (isWithin(target, former)) throw refuse("ERR_FS_CP_SYMLINK_TO_SUBDIRECTORY", `cannot overwrite ${former} with ${target}`, to);
      }
      yield* tree.unlink(to);
    }
    yield* tree.symlink(target, to);
  }
}

/** @param {any} from @param {any} to @param {any} [given] */
exports.cp = (from, to, given = {}, atOnce = false) => {
  errors.validateObject(given, "options");
  const switches = {
    dereference: false,
    errorOnExist: false,
    force: true,
    preserveTimestamps: false,
    recursive: false,
    verbatimSymlinks: false,
  };
  const options = { ...switches, ...given };
  for (const name of Object.keys(switches)) errors.validateBoolean(options[name], `options.${name}`);
  options.mode = toBits(options.mode);
  if (options.dereference && options.verbatimSymlinks) throw errors.ERR_INCOMPATIBLE_OPTION_PAIR("dereference", "verbatimSymlinks");
  if (options.filter !== undefined) errors.validateFunction(options.filter, "options.filter");
  return new Copy(options, atOnce).entry(toPath(from, "src"), toPath(to, "dest"), true);
};
