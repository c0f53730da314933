// https://nodejs.org/api/fs.html, with callbacks and at once.
"use strict";

const errors = require("../errors");
const { resultNames } = require("../util/promisify.js");
const { toOptions, toSeconds } = require("./arguments.js");
const { constants } = require("./constants.js");
const descriptors = require("./descriptors.js");
const { named, onDescriptors, onPaths, removalOf } = require("./plans.js");
const { Dirent, Stats } = require("./stats.js");
const { exists } = require("./status.js");
const { promiseOf, runNow, runThen } = require("./steps.js");

/** @type {any} */
const fs = {};

/**
 * Splits off the callback, which follows whatever optional arguments are given. A missing one is
 * reported after the faults of the others.
 * @param {any[]} args @param {number} required
 * @returns {[given: any[], callback: any]}
 */
function splitCallback(args, required) {
  const at = args.findLastIndex((value, i) => i >= required && typeof value === "function");
  if (at >= 0) return [args.slice(0, at), args[at]];
  return [args, args.length > required ? args.at(-1) : undefined];
}

/** @param {import("./steps.js").Plan} plan @param {any} callback @param {string} name */
function call(plan, callback, name) {
  errors.validateFunction(callback, name);
  runThen(plan, callback);
}

for (const [name, [plan, required]] of Object.entries({ ...onPaths, ...onDescriptors })) {
  fs[name] = named(name, function (/** @type {any[]} */ ...args) {
    const [given, callback] = splitCallback(args, required);
    call(plan(...given), callback, name === "opendir" ? "callback" : "cb");
  });
  fs[`${name}Sync`] = named(`${name}Sync`, function (/** @type {any[]} */ ...args) {
    return runNow(plan(...args));
  });
}

const promisified = Symbol.for("nodejs.util.promisify.custom");

/** Calls back with a count of bytes, and the buffer again. @param {import("./steps.js").Plan} plan @param {any} buffer @param {any} callback */
function transfer(plan, buffer, callback) {
  errors.validateFunction(callback, "cb");
  runThen(plan, (error, count = 0) => callback(error, count, buffer));
}

const streams = () => require("./streams.js");
const watchers = () => require("./watch.js");

Object.assign(fs, {
  /** @param {any} fd @param {any} [callback] */
  close(fd, callback = rethrow) {
    errors.validateFunction(callback, "cb");
    runThen(descriptors.close(fd), callback);
  },
  closeSync: (/** @type {any} */ fd) => runNow(descriptors.close(fd)),

  /** @param {any} fd @param {any[]} args */
  read(fd, ...args) {
    descriptors.handleOf(fd);
    if (args.length > 3) return transfer(descriptors.read(fd, args[0], args[1], args[2], args[3]), args[0], args[4]);
    const callback = args.pop();
    let [buffer, options] = args;
    if (args.length < 2 && !ArrayBuffer.isView(buffer)) {
      options = buffer;
      buffer = options?.buffer === undefined ? require("../buffer").Buffer.alloc(16384) : options.buffer;
    }
    transfer(descriptors.read(fd, buffer, ...descriptors.readOptions(buffer, options)), buffer, callback);
  },
  /** @param {any} fd @param {any} buffer @param {any[]} args */
  readSync(fd, buffer, ...args) {
    errors.validateBuffer(buffer);
    const [offset, length, position] =
      args.length <= 1 || (args[0] && typeof args[0] === "object") ? descriptors.readOptions(buffer, args[0]) : args;
    return runNow(descriptors.read(fd, buffer, offset, length, position));
  },
  /** @param {any} fd @param {any} buffers @param {any} position @param {any} [callback] */
  readv(fd, buffers, position, callback) {
    transfer(descriptors.readv(fd, buffers, position), buffers, callback ?? position);
  },
  /** @param {any} fd @param {any} buffers @param {any} [position] */
  readvSync: (fd, buffers, position) => runNow(descriptors.readv(fd, buffers, position)),

  /** @param {any} fd @param {any} data @param {any[]} args */
  write(fd, data, ...args) {
    const [given, callback] = splitCallback(args, 0);
    transfer(descriptors.write(fd, data, ...given), data, callback);
  },
  /** @param {any} fd @param {any} data @param {any[]} args */
  writeSync: (fd, data, ...args) => runNow(descriptors.write(fd, data, ...args)),
  /** @param {any} fd @param {any} buffers @param {any} position @param {any} [callback] */
  writev(fd, buffers, position, callback) {
    transfer(descriptors.writev(fd, buffers, position), buffers, callback ?? position);
  },
  /** @param {any} fd @param {any} buffers @param {any} [position] */
  writevSync: (fd, buffers, position) => runNow(descriptors.writev(fd, buffers, position)),

  /** @param {any} path @param {any} callback */
  exists(path, callback) {
    errors.validateFunction(callback, "cb");
    runThen(exists(path), (_, found = false) => callback(found));
  },
  existsSync: (/** @type {any} */ path) => runNow(exists(path)),

  /** @param {any} from @param {any} to @param {any} [options] */
  cpSync: (from, to, options) => runNow(require("./copy.js").cp(from, to, options, true)),

  /** @param {any} prefix @param {any} [options] */
  mkdtempDisposableSync(prefix, options) {
    const path = fs.mkdtempSync(prefix, options);
    const removal = removalOf(path);
    const remove = () => runNow(removal());
    return { path, remove, [Symbol.dispose]: remove };
  },

  /** @param {any} path @param {any} [options] */
  openAsBlob(path, options = {}) {
    errors.validateObject(options, "options");
    const { type = "" } = toOptions(options);
    errors.validateString(type, "options.type");
    return promiseOf(() => descriptors.readFile(path)).then((data) => new (require("../../web/fileapi").Blob)([data], { type }));
  },

  /** @param {any} path @param {any} [options] */
  createReadStream: (path, options) => new fs.ReadStream(path, options),
  /** @param {any} path @param {any} [options] */
  createWriteStream: (path, options) => new fs.WriteStream(path, options),
  /** @param {any} path @param {any} [options] @param {any} [listener] */
  watch: (path, options, listener) => watchers().watch(path, options, listener),
  /** @param {any} path @param {any} [options] @param {any} [listener] */
  watchFile: (path, options, listener) => watchers().watchFile(path, options, listener),
  /** @param {any} path @param {any} [listener] */
  unwatchFile: (path, listener) => watchers().unwatchFile(path, listener),

  lchmod: undefined,
  lchmodSync: undefined,
  Dirent,
  Stats: errors.deprecate(errors.callable(Stats), "fs.Stats constructor is deprecated.", "DEP0180"),
  _toUnixTimestamp: toSeconds,
});

/** @param {unknown} error */
function rethrow(error) {
  if (error) throw error;
}

fs.realpath.native = (/** @type {any[]} */ ...args) => realpath(...args);
fs.realpathSync.native = (/** @type {any[]} */ ...args) => realpathSync(...args);
const { realpath, realpathSync } = fs;

Object.defineProperty(fs.exists, promisified, {
  value: named("exists", (/** @type {any} */ path) => new Promise((resolve) => fs.exists(path, resolve))),
});

Object.defineProperty(fs.read, resultNames, { value: ["bytesRead", "buffer"] });
Object.defineProperty(fs.readv, resultNames, { value: ["bytesRead", "buffers"] });
Object.defineProperty(fs.write, resultNames, { value: ["bytesWritten", "buffer"] });
Object.defineProperty(fs.writev, resultNames, { value: ["bytesWritten", "buffers"] });

errors.defineLazily(fs, {
  ReadStream: () => streams().ReadStream,
  WriteStream: () => streams().WriteStream,
  FileReadStream: () => streams().ReadStream,
  FileWriteStream: () => streams().WriteStream,
  Dir: () => require("./dir.js").Dir,
  promises: () => require("./promises.js"),
});
Object.defineProperty(fs, "constants", { value: constants, enumerable: true });

module.exports = fs;
