// URLSearchParams: https://url.spec.whatwg.org/#interface-urlsearchparams
"use strict";

const webidl = require("../webidl");
const { parseForm, serializeForm } = require("./native");

const { USVString, requireArguments } = webidl;

/** @typedef {[name: string, value: string]} Pair */

/** @param {string} search */
const parseSearch = (search) => parseForm(search.startsWith("?") ? search.slice(1) : search);

const toStrings = webidl.sequence(USVString);
const toRecord = webidl.record(USVString, USVString);

/** @param {any} value */
function toPair(value) {
  const pair = webidl.isObject(value) ? toStrings(value, "A query pair") : undefined;
  if (pair?.length !== 2) throw webidl.typeError("Each query pair must be an iterable [name, value] tuple", "ERR_INVALID_TUPLE");
  return /** @type {Pair} */ (pair);
}

/** @type {(value: any) => value is URLSearchParams} */
let isURLSearchParams;
/** @type {(params: any) => Pair[]} */
let pairsOf;
/** @type {(params: URLSearchParams, search: string) => void} */
let reset;
/**
 * Makes the searchParams of a URL.
 * @type {(search: string, onChange: () => void) => URLSearchParams}
 */
let createLinked;

class URLSearchParams {
  /** @type {Pair[]} */
  #pairs;
  /** @type {(() => void) | undefined} */
  #onChange;

  /** @param {any} init */
  constructor(init = "") {
    if (webidl.isObject(init)) {
      const method = init[Symbol.iterator];
      this.#pairs = method === undefined || method === null ? [...toRecord(init)] : webidl.sequenceFrom(init, method, toPair, "The query");
    } else {
      this.#pairs = parseSearch(`${init}`);
    }
  }

  get size() {
    return pairsOf(this).length;
  }

  /**
   * @param {any} name
   * @param {any} value
   */
  append(name, value) {
    pairsOf(this);
    requireArguments(arguments.length, 2, "URLSearchParams.append");
    const pair = /** @type {Pair} */ ([USVString(name), USVString(value)]);
    this.#pairs.push(pair);
    this.#onChange?.();
  }

  /**
   * @param {any} name
   * @param {any} value
   */
  delete(name, value = undefined) {
    pairsOf(this);
    requireArguments(arguments.length, 1, "URLSearchParams.delete");
    const matches = matcher(name, value);
    this.#pairs = this.#pairs.filter((pair) => !matches(pair));
    this.#onChange?.();
  }

  /** @param {any} name */
  get(name) {
    pairsOf(this);
    requireArguments(arguments.length, 1, "URLSearchParams.get");
    name = USVString(name);
    const pairs = this.#pairs;
    for (let i = 0; i < pairs.length; i++) {
      if (pairs[i][0] === name) return pairs[i][1];
    }
    return null;
  }

  /** @param {any} name */
  getAll(name) {
    pairsOf(this);
    requireArguments(arguments.length, 1, "URLSearchParams.getAll");
    const matches = matcher(name);
    return this.#pairs.filter(matches).map((pair) => pair[1]);
  }

  /**
   * @param {any} name
   * @param {any} value
   */
  has(name, value = undefined) {
    pairsOf(this);
    requireArguments(arguments.length, 1, "URLSearchParams.has");
    const matches = matcher(name, value);
    return this.#pairs.some(matches);
  }

  /**
   * @param {any} name
   * @param {any} value
   */
  set(name, value) {
    pairsOf(this);
    requireArguments(arguments.length, 2, "URLSearchParams.set");
    const added = /** @type {Pair} */ ([USVString(name), USVString(value)]);
    const first = this.#pairs.findIndex((pair) => pair[0] === added[0]);
    if (first < 0) {
      this.#pairs.push(added);
    } else {
      this.#pairs[first] = added;
      this.#pairs = this.#pairs.filter((pair) => pair === added || pair[0] !== added[0]);
    }
    this.#onChange?.();
  }

  sort() {
    pairsOf(this).sort((a, b) => (a[0] < b[0] ? -1 : a[0] > b[0] ? 1 : 0));
    this.#onChange?.();
  }

  toString() {
    return serialize(this);
  }

  /**
   * @param {number | null} depth
   * @param {any} options
   * @param {(value: unknown, options: object) => string} inspect
   */
  [Symbol.for("nodejs.util.inspect.custom")](depth, options, inspect) {
    const entries = pairsOf(this).map((pair) => `${inspect(pair[0], options)} => ${inspect(pair[1], options)}`);
    if (depth !== null && depth < 0) return "[Object]";
    const line = entries.join(", ");
    const body = line === "" ? "" : line.length > options.breakLength ? `\n  ${entries.join(",\n  ")} ` : ` ${line} `;
    return `${this.constructor.name} {${body}}`;
  }

  static {
    isURLSearchParams = /** @returns {value is URLSearchParams} */ (value) => webidl.isObject(value) && #pairs in value;
    pairsOf = (params) => {
      if (typeof params !== "object" || params === null || !(#pairs in params)) throw webidl.invalidThis("URLSearchParams");
      return params.#pairs;
    };
    reset = (params, search) => {
      params.#pairs = parseSearch(search);
    };
    createLinked = (search, onChange) => {
      const params = new URLSearchParams(search);
      params.#onChange = onChange;
      return params;
    };
  }
}
webidl.definePairIterable(URLSearchParams, pairsOf);
webidl.defineInterface(URLSearchParams);

/**
 * @param {unknown} name
 * @param {unknown} [value]
 * @returns {(pair: Pair) => boolean}
 */
function matcher(name, value) {
  name = USVString(name);
  if (value !== undefined) value = USVString(value);
  return (pair) => pair[0] === name && (value === undefined || pair[1] === value);
}

/** @param {URLSearchParams} params */
const serialize = (params) => serializeForm(pairsOf(params));

exports.URLSearchParams = URLSearchParams;
exports.isURLSearchParams = isURLSearchParams;
exports.createLinked = createLinked;
exports.reset = reset;
exports.serialize = serialize;
exports.parseForm = parseForm;
