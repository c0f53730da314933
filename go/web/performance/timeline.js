// The buffers of entries, and their observers: https://w3c.github.io/performance-timeline/#performance-timeline
"use strict";

const { reportUncaught, setImmediate } = require("../../builtin/loop");
const webidl = require("../webidl");

/** @typedef {import("./entries.js").PerformanceEntry} Entry */

/**
 * The entries that are kept, for each type that can be observed. Node's perf_hooks adds types.
 * @type {Map<string, Entry[]>}
 */
const buffers = new Map([
  ["mark", []],
  ["measure", []],
]);

/**
 * https://w3c.github.io/performance-timeline/#dfn-filter-buffer-by-name-and-type
 * @param {Entry[]} entries
 * @param {string} [name]
 * @param {string} [type]
 */
function select(entries, name, type) {
  const matches = (/** @type {Entry} */ entry) =>
    (name === undefined || entry.name === name) && (type === undefined || entry.entryType === type);
  return entries.filter(matches).sort((a, b) => a.startTime - b.startTime);
}

/**
 * Gives a class the three methods that search its entries.
 * @param {Function} Class
 * @param {(instance: any) => Entry[]} entriesOf throws for anything but an instance
 */
function defineSearches(Class, entriesOf) {
  /** @param {string} name */
  const missing = (name) => webidl.typeError(`The "${name}" argument must be specified`, "ERR_MISSING_ARGS");
  Object.assign(Class.prototype, {
    getEntries() {
      return select(entriesOf(this));
    },
    /** @param {unknown} type */
    getEntriesByType(type) {
      const entries = entriesOf(this);
      if (arguments.length === 0) throw missing("type");
      return select(entries, undefined, `${type}`);
    },
    /**
     * @param {unknown} name
     * @param {unknown} type
     */
    getEntriesByName(name, type = undefined) {
      const entries = entriesOf(this);
      if (arguments.length === 0) throw missing("name");
      return select(entries, `${name}`, type === undefined ? type : `${type}`);
    },
  });
}

class PerformanceObserverEntryList {
  /** @type {Entry[]} */
  #entries;

  /**
   * @param {unknown} key
   * @param {any} entries
   */
  constructor(key = undefined, entries = undefined) {
    webidl.requireInternal(key);
    this.#entries = entries;
  }

  static {
    defineSearches(this, (list) => list.#entries);
  }
}
webidl.defineInterface(PerformanceObserverEntryList, { inspect: (list) => list.getEntries() });

const toObserverInit = webidl.dictionary("PerformanceObserverInit", {
  entryTypes: webidl.sequence(webidl.DOMString),
  type: webidl.DOMString,
  buffered: webidl.boolean,
});

/** @type {Set<PerformanceObserver>} */
const observers = new Set();
let notifying = false;
/** @type {readonly string[]} */
let supportedTypes = [];

/**
 * Tells the observers of an entry's type: https://w3c.github.io/performance-timeline/#queue-a-performanceentry
 * @type {(entry: Entry) => void}
 */
let announce;
/** @type {(type: string) => boolean} */
let isObserved;

class PerformanceObserver {
  #callback;
  /** @type {Set<string>} */
  #types = new Set();
  /** @type {Entry[]} */
  #records = [];
  /** @type {"type" | "entryTypes" | undefined} */
  #style;
  #reportsDrops = false;

  /** @param {unknown} callback */
  constructor(callback) {
    this.#callback = webidl.callback(callback, 'The "callback" argument');
  }

  static get supportedEntryTypes() {
    if (supportedTypes.length !== buffers.size) supportedTypes = Object.freeze([...buffers.keys()].sort());
    return supportedTypes;
  }

  /** @param {any} options */
  observe(options = undefined) {
    const earlier = this.#style;
    const { entryTypes, type, buffered } = toObserverInit(options);
    if (!entryTypes && type === undefined) throw webidl.typeError("The options need entryTypes or type", "ERR_MISSING_ARGS");
    if (entryTypes && type !== undefined)
      throw webidl.typeError("The options cannot have both entryTypes and type", "ERR_INVALID_ARG_VALUE");
    const style = entryTypes ? "entryTypes" : "type";
    if (earlier && earlier !== style) throw webidl.domException(`This observer has been given ${earlier}`, "InvalidModificationError");
    this.#style = style;
    this.#reportsDrops = true;

    const types = /** @type {string[]} */ (entryTypes ?? [type]).filter((name) => buffers.has(name));
    if (types.length === 0) return;
    this.#types = new Set(entryTypes ? types : [...this.#types, type]);
    observers.add(this);
    if (buffered && !entryTypes) this.#add(buffers.get(type) ?? []);
  }

  disconnect() {
    this.#records = [];
    this.#types.clear();
    observers.delete(this);
  }

  takeRecords() {
    return this.#records.splice(0);
  }

  /** @param {Entry[]} entries */
  #add(entries) {
    for (const entry of entries) this.#records.push(entry);
    if (notifying) return;
    notifying = true;
    setImmediate(() => {
      notifying = false;
      for (const observer of Array.from(observers)) observer.#notify();
    });
  }

  #notify() {
    if (this.#records.length === 0) return;
    const list = new PerformanceObserverEntryList(webidl.internal, this.#records.splice(0));
    const options = this.#reportsDrops ? { droppedEntriesCount: 0 } : {};
    this.#reportsDrops = false;
    try {
      this.#callback.call(this, list, this, options);
    } catch (error) {
      reportUncaught(error);
    }
  }

  static {
    announce = (entry) => {
      if (observers.size === 0) return;
      for (const observer of observers) {
        if (observer.#types.has(entry.entryType)) observer.#add([entry]);
      }
    };
    isObserved = (type) => observers.size > 0 && observers.values().some((observer) => observer.#types.has(type));
  }
}
webidl.defineInterface(PerformanceObserver);

/**
 * Announces an entry and keeps it.
 * @template {Entry} T
 * @param {T} entry
 */
function record(entry) {
  announce(entry);
  buffers.get(entry.entryType)?.push(entry);
  return entry;
}

/**
 * @param {string} type
 * @param {unknown} [name] undefined for all
 */
function clear(type, name) {
  if (name !== undefined) name = `${name}`;
  buffers.set(type, name === undefined ? [] : (buffers.get(type) ?? []).filter((entry) => entry.name !== name));
}

exports.PerformanceObserver = PerformanceObserver;
exports.PerformanceObserverEntryList = PerformanceObserverEntryList;
exports.buffers = buffers;
exports.defineSearches = defineSearches;
exports.announce = announce;
exports.isObserved = isObserved;
exports.record = record;
exports.clear = clear;
