// The plans that read and change what the system knows of a file.
"use strict";

const { isTerminal } = require("../../builtin/loop");
const { validateInteger } = require("../errors");
const { encodeName, toBits, toMode, toOptions, toPath, toSeconds } = require("./arguments.js");
const { constants } = require("./constants.js");
const { handleOf } = require("./descriptors.js");
const { StatFs, emptyStats, statsFrom } = require("./stats.js");
const { abortable, done, during, step } = require("./steps.js");

/** @param {string} syscall @param {boolean} follow */
const statWith =
  (syscall, follow) =>
  (/** @type {any} */ path, /** @type {any} */ options = undefined) => {
    path = toPath(path);
    const found = step("stat", [path, 0, follow, options?.throwIfNoEntry === false], during(syscall, path), (numbers) =>
      numbers.length > 0 ? statsFrom(numbers, options?.bigint) : undefined,
    );
    return abortable(found, options?.signal);
  };

exports.stat = statWith("stat", true);
exports.lstat = statWith("lstat", false);

/** @param {any} fd @param {any} [options] */
exports.fstat = (fd, options) => {
  const handle = handleOf(fd);
  // The host's streams need not be files.
  if (fd <= 2) return done(() => emptyStats(options?.bigint, isTerminal(fd) ? constants.S_IFCHR : constants.S_IFIFO));
  return step("stat", ["", handle, true, false], during("fstat"), (numbers) => statsFrom(numbers, options?.bigint));
};

/** @param {any} path @param {any} [options] */
exports.statfs = (path, options) => {
  path = toPath(path);
  return step("statfs", [path], during("statfs", path), (fields) => new StatFs(fields, options?.bigint));
};

/** @param {any} path @param {any} [mode] */
exports.access = (path, mode) => {
  path = toPath(path);
  return step("access", [path, 0, toBits(mode)], during("access", path));
};

/** @param {any} path */
exports.exists = (path) => {
  try {
    return step("exists", [toPath(path)], during("access"));
  } catch {
    return done(() => false);
  }
};

/** @param {"readlink" | "realpath"} operation */
const nameWith =
  (operation) =>
  (/** @type {any} */ path, /** @type {any} */ options = undefined) => {
    const { encoding } = toOptions(options);
    path = toPath(path);
    return step(operation, [path || (operation === "realpath" ? "." : "")], during(operation, path), (name) => encodeName(name, encoding));
  };

exports.readlink = nameWith("readlink");
exports.realpath = nameWith("realpath");

/** @param {any} path @param {any} mode */
exports.chmod = (path, mode) => {
  path = toPath(path);
  return step("chmod", [path, 0, toMode(mode)], during("chmod", path));
};

/** @param {any} fd @param {any} mode */
exports.fchmod = (fd, mode) => {
  mode = toMode(mode);
  return step("chmod", ["", handleOf(fd), mode], during("fchmod"));
};

/** @param {any} uid @param {any} gid @returns {[number, number]} */
function owners(uid, gid) {
  validateInteger(uid, "uid", -1, 2 ** 32 - 1);
  validateInteger(gid, "gid", -1, 2 ** 32 - 1);
  return [uid, gid];
}

/** @param {string} syscall @param {boolean} follow */
const chownWith = (syscall, follow) => (/** @type {any} */ path, /** @type {any} */ uid, /** @type {any} */ gid) => {
  path = toPath(path);
  return step("chown", [path, 0, ...owners(uid, gid), follow], during(syscall, path));
};

exports.chown = chownWith("chown", true);
exports.lchown = chownWith("lchown", false);

/** @param {any} fd @param {any} uid @param {any} gid */
exports.fchown = (fd, uid, gid) => {
  const ids = owners(uid, gid);
  return step("chown", ["", handleOf(fd), ...ids, true], during("fchown"));
};

/** @param {string} syscall @param {boolean} follow */
const utimesWith = (syscall, follow) => (/** @type {any} */ path, /** @type {any} */ atime, /** @type {any} */ mtime) => {
  path = toPath(path);
  return step("utimes", [path, 0, toSeconds(atime), toSeconds(mtime), follow], during(syscall, path));
};

exports.utimes = utimesWith("utime", true);
exports.lutimes = utimesWith("lutime", false);

/** @param {any} fd @param {any} atime @param {any} mtime */
exports.futimes = (fd, atime, mtime) => {
  atime = toSeconds(atime, "atime");
  mtime = toSeconds(mtime, "mtime");
  return step("utimes", ["", handleOf(fd), atime, mtime, true], during("futime"));
};
