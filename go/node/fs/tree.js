// The plans that list, make, move and remove names.
"use strict";

const errors = require("../errors");
const { encodeName, toBits, toNewMode, toOptions, toPath } = require("./arguments.js");
const { constants } = require("./constants.js");
const { Dirent } = require("./stats.js");
const { lstat, stat } = require("./status.js");
const { during, step } = require("./steps.js");

/** @returns {any} */
const paths = () => require("../path");

/**
 * An error of Node's own that stands for one of the system's: https://nodejs.org/api/errors.html#class-systemerror
 * @param {string} code @param {string} summary
 * @param {{code: string, message: string, path: string, syscall: string}} cause
 */
function systemError(code, summary, cause) {
  const info = { ...cause, errno: -Number(errors.systemErrors()[cause.code]?.[0]) };
  const { syscall, path, errno } = info;
  const error = errors.codedError(Error, code, `${summary}: ${syscall} returned ${cause.code} (${cause.message}) ${path}`, {
    info,
    errno,
    syscall,
    path,
  });
  return Object.defineProperty(error, "name", { value: "SystemError", writable: true, configurable: true });
}

/** @param {string} path @param {(listing: {names: string[], kinds: number[]}) => any} [finish] */
const list = (path, finish, syscall = "scandir") => step("readdir", [path], during(syscall, path), finish);

/**
 * Lists the folders below a folder too, breadth first.
 * @param {string} root @param {any} options
 * @returns {Generator<any, any[], any>}
 */
function* listAll(root, { encoding, withFileTypes }, syscall = "scandir") {
  const found = [];
  const folders = [""];
  for (const folder of folders) {
    const parent = folder ? paths().join(root, folder) : root;
    const { names, kinds } = yield* list(parent, undefined, syscall);
    for (const [i, name] of names.entries()) {
      const relative = folder ? paths().join(folder, name) : name;
      found.push(withFileTypes ? new Dirent(encodeName(name, encoding), kinds[i], parent) : encodeName(relative, encoding));
      if (kinds[i] === constants.UV_DIRENT_DIR) folders.push(relative);
      else if (kinds[i] === constants.UV_DIRENT_LINK && (yield* isFolder(paths().join(root, relative)))) folders.push(relative);
    }
  }
  return found;
}

/** @param {string} path @returns {Generator<any, boolean, any>} */
function* isFolder(path) {
  try {
    return (yield* stat(path)).isDirectory();
  } catch {
    return false;
  }
}

/** @param {any} path @param {any} [given] */
exports.readdir = (path, given, syscall = "scandir") => {
  const options = toOptions(given);
  path = toPath(path);
  errors.validateBoolean(options.recursive ?? false, "options.recursive");
  if (options.recursive) return listAll(path, options, syscall);
  return list(
    path,
    ({ names, kinds }) => {
      const encoded = names.map((name) => encodeName(name, options.encoding));
      return options.withFileTypes ? encoded.map((name, i) => new Dirent(name, kinds[i], path)) : encoded;
    },
    syscall,
  );
};

/** @param {any} path @param {any} [options] */
exports.mkdir = (path, options) => {
  const { recursive = false, mode } = typeof options === "object" ? (options ?? {}) : { mode: options };
  path = toPath(path);
  errors.validateBoolean(recursive, "options.recursive");
  return step("mkdir", [path, toNewMode(mode, 0o777), recursive], during("mkdir", path), (first) =>
    recursive && first ? first : undefined,
  );
};

/** @param {any} prefix @param {any} [options] */
exports.mkdtemp = (prefix, options) => {
  const { encoding } = toOptions(options);
  prefix = toPath(prefix, "prefix");
  if (prefix.endsWith("X")) warnOfTemplate();
  return step("mkdtemp", [prefix], during("mkdtemp", `${prefix}XXXXXX`), (path) => encodeName(path, encoding));
};

let warnedOfTemplate = false;

function warnOfTemplate() {
  if (!warnedOfTemplate)
    errors.emitWarning("mkdtemp() templates ending with X are not portable. For details see: https://nodejs.org/api/fs.html");
  warnedOfTemplate = true;
}

/** @param {any} path @param {any} [options] */
exports.rmdir = (path, options) => {
  path = toPath(path);
  if (options?.recursive !== undefined)
    throw errors.ERR_INVALID_ARG_VALUE("options.recursive", options.recursive, "is no longer supported");
  if (options !== undefined) errors.validateObject(options, "options");
  return step("rmdir", [path], during("rmdir", path));
};

/** @param {any} path */
exports.unlink = (path) => {
  path = toPath(path);
  return step("unlink", [path], during("unlink", path));
};

/** @param {string} path @param {boolean} recursive @param {boolean} force @returns {Generator<any, void, any>} */
function* remove(path, recursive, force) {
  const stats = yield* lstat(path, { throwIfNoEntry: !force });
  if (stats?.isDirectory() && !recursive) {
    throw systemError("ERR_FS_EISDIR", "Path is a directory", { code: "EISDIR", message: "is a directory", path, syscall: "rm" });
  }
  if (stats) yield* step("rm", [path], during("rm", path));
}

/** @param {any} path @param {any} [options] */
exports.rm = (path, options = {}) => {
  path = toPath(path);
  errors.validateObject(options, "options");
  const { recursive, force, retryDelay, maxRetries } = { recursive: false, force: false, retryDelay: 0, maxRetries: 0, ...options };
  errors.validateBoolean(recursive, "options.recursive");
  errors.validateBoolean(force, "options.force");
  errors.validateInt32(retryDelay, "options.retryDelay", 0);
  errors.validateUint32(maxRetries, "options.maxRetries");
  return remove(path, recursive, force);
};

/** @param {"rename" | "link" | "symlink"} operation @param {string} from @param {string} to */
const between = (operation, from, to) => step(operation, [from, to], during(operation, from, to));

/** @param {any} from @param {any} to */
exports.rename = (from, to) => between("rename", toPath(from, "oldPath"), toPath(to, "newPath"));

/** @param {any} from @param {any} to */
exports.link = (from, to) => between("link", toPath(from, "existingPath"), toPath(to, "newPath"));

/** @param {any} target @param {any} path @param {any} [type] */
exports.symlink = (target, path, type) => {
  errors.validateOneOf(type, "type", ["dir", "file", "junction", null, undefined]);
  return between("symlink", toPath(target, "target"), toPath(path));
};

/** @param {any} from @param {any} to @param {any} [mode] */
exports.copyFile = (from, to, mode) => {
  from = toPath(from, "src");
  to = toPath(to, "dest");
  const bits = toBits(mode);
  const blame = during("copyfile", from, to);
  if (bits & constants.COPYFILE_FICLONE_FORCE) {
    return step("exists", [from], blame, (exists) => {
      throw blame({ code: exists ? "ENOTSUP" : "ENOENT" });
    });
  }
  return step("copyFile", [from, to, Boolean(bits & constants.COPYFILE_EXCL)], blame);
};

exports.systemError = systemError;
exports.isFolder = isFolder;
