// The functions that fs has in all three forms, each with the number of arguments that it needs before a callback.
"use strict";

const descriptors = require("./descriptors.js");
const status = require("./status.js");
const tree = require("./tree.js");

/** @typedef {Record<string, [plan: (...args: any[]) => import("./steps.js").Plan, required: number]>} Plans */

/** @type {Plans} */
exports.onPaths = {
  access: [status.access, 1],
  appendFile: [descriptors.appendFile, 2],
  chmod: [status.chmod, 2],
  chown: [status.chown, 3],
  copyFile: [tree.copyFile, 2],
  cp: [(from, to, options) => require("./copy.js").cp(from, to, options), 2],
  glob: [(pattern, options) => require("./glob.js").glob(pattern, options), 1],
  lchown: [status.lchown, 3],
  link: [tree.link, 2],
  lstat: [status.lstat, 1],
  lutimes: [status.lutimes, 3],
  mkdir: [tree.mkdir, 1],
  mkdtemp: [tree.mkdtemp, 1],
  open: [descriptors.open, 1],
  opendir: [(path, options) => require("./dir.js").opendir(path, options), 1],
  readdir: [(path, options) => tree.readdir(path, options), 1],
  readFile: [descriptors.readFile, 1],
  readlink: [status.readlink, 1],
  realpath: [status.realpath, 1],
  rename: [tree.rename, 2],
  rm: [tree.rm, 1],
  rmdir: [tree.rmdir, 1],
  stat: [status.stat, 1],
  statfs: [status.statfs, 1],
  symlink: [tree.symlink, 2],
  truncate: [descriptors.truncate, 1],
  unlink: [tree.unlink, 1],
  utimes: [status.utimes, 3],
  writeFile: [(file, data, options) => descriptors.writeFile(file, data, options), 2],
};

/** A FileHandle has these as methods, without the f. @type {Plans} */
exports.onDescriptors = {
  fchmod: [status.fchmod, 2],
  fchown: [status.fchown, 3],
  fdatasync: [descriptors.fdatasync, 1],
  fstat: [status.fstat, 1],
  fsync: [descriptors.fsync, 1],
  ftruncate: [descriptors.ftruncate, 1],
  futimes: [status.futimes, 3],
};

/** @template {Function} F @param {string} name @param {F} f @returns {F} */
exports.named = (name, f) => Object.defineProperty(f, "name", { value: name });

/** Gives what removes a temporary folder, wherever the program has gone by then. @param {any} path */
exports.removalOf = (path) => {
  const absolute = require("../path").resolve(String(path));
  return () => tree.rm(absolute, { recursive: true, force: true });
};
