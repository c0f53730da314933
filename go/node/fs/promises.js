// https://nodejs.org/api/fs.html#promises-api
"use strict";

const errors = require("../errors");
const { toOptions } = require("./arguments.js");
const { constants } = require("./constants.js");
const { named, onPaths, removalOf } = require("./plans.js");
const { promiseOf, throwIfAborted } = require("./steps.js");

/** @type {Record<string, (...args: any[]) => any>} */
const plain = {};
for (const [name, [plan]] of Object.entries(onPaths)) plain[name] = named(name, (...args) => promiseOf(() => plan(...args)));

const handles = () => require("./file_handle.js");

/** @param {any} file */
const isHandle = (file) => typeof file === "object" && file instanceof handles().FileHandle;

/** @param {any} path @param {any} [flags] @param {any} [mode] */
async function open(path, flags, mode) {
  return new (handles().FileHandle)(await plain.open(path, flags, mode));
}

/** @param {"writeFile" | "appendFile"} name @param {string} usualFlag */
const writer = (name, usualFlag) =>
  named(name, async (/** @type {any} */ file, /** @type {any} */ data, /** @type {any} */ options) => {
    if (isHandle(file)) return file[name](data, options);
    if (!handles().isChunked(data)) return plain[name](file, data, options);
    const { flag, mode, signal } = toOptions(options);
    throwIfAborted(signal);
    await using handle = await open(file, flag || usualFlag, mode);
    await handle.writeFile(data, options);
  });

module.exports = {
  ...plain,
  open,
  /** @param {any} file @param {any} [options] */
  readFile: (file, options) => (isHandle(file) ? file.readFile(options) : plain.readFile(file, options)),
  writeFile: writer("writeFile", "w"),
  appendFile: writer("appendFile", "a"),
  async lchmod() {
    throw errors.ERR_METHOD_NOT_IMPLEMENTED("lchmod()");
  },
  /** @param {any} pattern @param {any} [options] */
  async *glob(pattern, options) {
    yield* await plain.glob(pattern, options);
  },
  /** @param {any} prefix @param {any} [options] */
  async mkdtempDisposable(prefix, options) {
    const path = await plain.mkdtemp(prefix, options);
    const removal = removalOf(path);
    const remove = () => promiseOf(removal);
    return { __proto__: null, path, remove, [Symbol.asyncDispose]: remove };
  },
  /** @param {any} path @param {any} [options] */
  watch: (path, options) => require("./watch.js").changesOf(path, options),
  constants,
};
