// https://nodejs.org/api/fs.html#fswatchfilename-options-listener and #fswatchfilefilename-options-listener
"use strict";

const loop = require("../../builtin/loop");
const { isRegExp } = require("../../web/console/types.js");
const errors = require("../errors");
const EventEmitter = require("../events");
const paths = require("../path");
const { encodeName, toOptions, toPath } = require("./arguments.js");
const native = require("./native");
const { emptyStats } = require("./stats.js");
const { stat } = require("./status.js");
const { during, runThen, throwIfAborted } = require("./steps.js");

/** @param {any} rule @param {string} name @returns {(file: string) => unknown} */
function toMatcher(rule, name) {
  if (typeof rule === "function") return rule;
  if (isRegExp(rule)) return (file) => rule.test(file);
  if (typeof rule !== "string") throw errors.ERR_INVALID_ARG_TYPE(name, ["string", "RegExp", "Function"], rule);
  if (rule === "") throw errors.ERR_INVALID_ARG_VALUE(name, rule, "must be a non-empty string");
  return (file) => paths.matchesGlob(rule.includes("/") ? file : paths.basename(file), rule);
}

/** @param {any} rules */
function toMatchers(rules) {
  if (Array.isArray(rules)) return rules.map((rule, i) => toMatcher(rule, `options.ignore[${i}]`));
  return rules == null ? [] : [toMatcher(rules, "options.ignore")];
}

/** What waits for one thing after another, until it is stopped. */
class Watcher extends EventEmitter {
  /** @type {import("../../builtin/loop").Pending | undefined} */
  #pending;
  #keepsAlive = true;

  /** @param {Watcher} watcher @param {import("../../builtin/loop").Pending} [pending] */
  static waitFor(watcher, pending) {
    watcher.#pending?.cancel();
    watcher.#pending = pending;
    pending?.setRef(watcher.#keepsAlive);
  }

  ref() {
    this.#pending?.setRef((this.#keepsAlive = true));
    return this;
  }

  unref() {
    this.#pending?.setRef((this.#keepsAlive = false));
    return this;
  }
}

class FSWatcher extends Watcher {
  /** 0 once it is closed. */
  #handle = 0;

  /** @param {string} path @param {any} options */
  constructor(path, { persistent = true, recursive, encoding, ignore, signal }) {
    super();
    errors.validateBoolean(recursive ?? false, "options.recursive");
    const ignored = toMatchers(ignore);
    const blame = (/** @type {any} */ failure) => Object.assign(during("watch", path)(failure), { filename: path });
    try {
      this.#handle = native.watchSync(path, Boolean(recursive));
    } catch (failure) {
      throw blame(failure);
    }
    /** @type {import("../../builtin/loop").Callback<{kind: string, name: string}[]>} */
    const report = (failure, changes) => {
      if (failure) {
        this.close();
        return void this.emit("error", blame(failure));
      }
      Watcher.waitFor(this, native.changes(this.#handle, report));
      for (const { kind, name } of changes) {
        if (this.#handle && !ignored.some((matches) => matches(name))) this.emit("change", kind, encodeName(name, encoding));
      }
    };
    if (!persistent) this.unref();
    report(null, []);
    if (signal?.aborted) loop.nextTick(() => this.close());
    else if (signal)
      this.once(
        "close",
        require("../stream/abort.js").onAbort(signal, () => this.close()),
      );
  }

  close() {
    if (!this.#handle) return;
    Watcher.waitFor(this);
    loop.release(this.#handle);
    this.#handle = 0;
    loop.nextTick(() => this.emit("close"));
  }
}

/** @param {any} path @param {any} [options] @param {any} [listener] */
exports.watch = (path, options, listener) => {
  if (typeof options === "function") listener = options;
  options = toOptions(options);
  const watcher = new FSWatcher(toPath(path, "filename"), options);
  return listener ? watcher.on("change", listener) : watcher;
};

/** @param {any} path @param {any} [options] */
exports.changesOf = async function* (path, options = {}) {
  path = toPath(path, "filename");
  errors.validateObject(options, "options");
  const { persistent = true, signal } = toOptions(options);
  errors.validateBoolean(persistent, "options.persistent");
  throwIfAborted(signal);
  const watcher = new FSWatcher(path, { ...options, signal: undefined });
  try {
    for await (const [eventType, filename] of EventEmitter.on(watcher, "change", { signal }))
      yield { __proto__: null, eventType, filename };
  } finally {
    watcher.close();
  }
};

const comparedFields = ["dev", "ino", "mode", "uid", "gid", "size", "mtimeMs", "ctimeMs"];

class StatWatcher extends Watcher {
  #stopped = false;

  /** @param {string} path @param {any} options */
  constructor(path, { interval = 5007, persistent = true, bigint }) {
    super();
    errors.validateUint32(interval, "interval");
    if (!persistent) this.unref();
    /** @type {any} The last status of the file while it was there. */
    let known;
    /** @type {boolean | undefined} */
    let wasThere;
    const poll = () =>
      runThen(stat(path, { bigint }), (error, current) => {
        if (this.#stopped) return;
        const changed = error
          ? wasThere !== false
          : wasThere === false || (known && comparedFields.some((key) => known[key] !== current[key]));
        const previous = known ?? emptyStats(bigint);
        wasThere = !error;
        known = current ?? known;
        Watcher.waitFor(this, loop.setTimer(interval, poll));
        if (changed) this.emit("change", current ?? emptyStats(bigint), previous);
      });
    poll();
  }

  stop() {
    if (this.#stopped) return;
    this.#stopped = true;
    Watcher.waitFor(this);
    loop.nextTick(() => this.emit("stop"));
  }
}

/** @type {Map<string, StatWatcher>} */
const polled = new Map();

/** @param {any} path @param {any} [options] @param {any} [listener] */
exports.watchFile = (path, options, listener) => {
  path = paths.resolve(toPath(path, "filename"));
  if (options === null || typeof options !== "object") [options, listener] = [{}, options];
  errors.validateFunction(listener, "listener");
  const watcher = polled.get(path) ?? new StatWatcher(path, options);
  polled.set(path, watcher);
  return watcher.on("change", listener);
};

/** @param {any} path @param {any} [listener] */
exports.unwatchFile = (path, listener) => {
  path = paths.resolve(toPath(path, "filename"));
  const watcher = polled.get(path);
  if (typeof listener === "function") watcher?.removeListener("change", listener);
  else watcher?.removeAllListeners("change");
  if (watcher?.listenerCount("change") !== 0) return;
  watcher.stop();
  polled.delete(path);
};
