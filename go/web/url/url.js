// URL: https://url.spec.whatwg.org/#url-class
"use strict";

const webidl = require("../webidl");
const native = require("./native");

const { parse: parseHref, get } = native;

/** @typedef {import("./search_params.js").URLSearchParams} URLSearchParams */

/**
 * @param {string} input
 * @param {string} [base]
 */
function invalidURL(input, base) {
  return Object.assign(webidl.typeError("Invalid URL", "ERR_INVALID_URL"), base === undefined ? { input } : { input, base });
}

/** @param {unknown} value */
const optionalString = (value) => (value === undefined ? undefined : `${value}`);

/** @type {(value: any) => value is URL} */
let isURL;

class URL {
  /**
   * The serialization. It is undefined after searchParams has changed, until it is next read.
   * @type {string | undefined}
   */
  #href;
  /** @type {{ params: URLSearchParams, lastHref: string } | undefined} */
  #query;

  /**
   * @param {any} url
   * @param {any} base
   */
  constructor(url, base = undefined) {
    if (url === undefined) webidl.requireArguments(arguments.length, 1, "URL");
    url = `${url}`;
    if (base !== undefined) base = `${base}`;
    if ((this.#href = parseHref(url, base)) === undefined) throw invalidURL(url, base);
  }

  /**
   * @param {any} url
   * @param {any} base
   */
  static parse(url, base = undefined) {
    if (url === undefined) webidl.requireArguments(arguments.length, 1, "URL.parse");
    return parse(`${url}`, optionalString(base));
  }

  /**
   * @param {any} url
   * @param {any} base
   */
  static canParse(url, base = undefined) {
    if (url === undefined) webidl.requireArguments(arguments.length, 1, "URL.canParse");
    return parseHref(`${url}`, optionalString(base)) !== undefined;
  }

  /**
   * @param {unknown} blob
   * @returns {string}
   */
  static createObjectURL(blob) {
    webidl.requireArguments(arguments.length, 1, "URL.createObjectURL");
    return require("../fileapi/blob_url.js").createObjectURL(blob);
  }

  /** @param {unknown} url */
  static revokeObjectURL(url) {
    webidl.requireArguments(arguments.length, 1, "URL.revokeObjectURL");
    require("../fileapi/blob_url.js").revokeObjectURL(`${url}`);
  }

  #update() {
    const { params, lastHref } = /** @type {{ params: URLSearchParams, lastHref: string }} */ (this.#query);
    return (this.#href = /** @type {string} */ (native.set(lastHref, "search", require("./search_params.js").serialize(params))));
  }

  /**
   * @param {import("./native").Attribute} attribute
   * @param {unknown} value
   */
  #set(attribute, value) {
    const text = `${value}`;
    const href = this.#href ?? this.#update();
    this.#href = native.set(href, attribute, text) ?? href;
  }

  #resetParams() {
    if (this.#query) require("./search_params.js").reset(this.#query.params, get(/** @type {string} */ (this.#href), "search"));
  }

  toString() {
    return this.#href ?? this.#update();
  }

  get href() {
    return this.#href ?? this.#update();
  }

  set href(value) {
    if (!(#href in this)) throw webidl.invalidThis("URL");
    const input = `${value}`;
    const href = parseHref(input);
    if (href === undefined) throw invalidURL(input);
    this.#href = href;
    this.#resetParams();
  }

  get origin() {
    return get(this.#href ?? this.#update(), "origin");
  }

  get protocol() {
    return get(this.#href ?? this.#update(), "protocol");
  }

  set protocol(value) {
    this.#set("protocol", value);
  }

  get username() {
    return get(this.#href ?? this.#update(), "username");
  }

  set username(value) {
    this.#set("username", value);
  }

  get password() {
    return get(this.#href ?? this.#update(), "password");
  }

  set password(value) {
    this.#set("password", value);
  }

  get host() {
    return get(this.#href ?? this.#update(), "host");
  }

  set host(value) {
    this.#set("host", value);
  }

  get hostname() {
    return get(this.#href ?? this.#update(), "hostname");
  }

  set hostname(value) {
    this.#set("hostname", value);
  }

  get port() {
    return get(this.#href ?? this.#update(), "port");
  }

  set port(value) {
    this.#set("port", value);
  }

  get pathname() {
    return get(this.#href ?? this.#update(), "pathname");
  }

  set pathname(value) {
    this.#set("pathname", value);
  }

  get search() {
    return get(this.#href ?? this.#update(), "search");
  }

  set search(value) {
    this.#set("search", value);
    this.#resetParams();
  }

  /** @returns {URLSearchParams} */
  get searchParams() {
    if (this.#query) return this.#query.params;
    const lastHref = /** @type {string} */ (this.#href);
    const params = require("./search_params.js").createLinked(get(lastHref, "search"), () => {
      query.lastHref = this.#href ?? query.lastHref;
      this.#href = undefined;
    });
    const query = (this.#query = { params, lastHref });
    return params;
  }

  get hash() {
    return get(this.#href ?? this.#update(), "hash");
  }

  set hash(value) {
    this.#set("hash", value);
  }

  toJSON() {
    return this.#href ?? this.#update();
  }

  static {
    isURL = /** @returns {value is URL} */ (value) => webidl.isObject(value) && #href in value;
  }
}
webidl.defineInterface(URL, {
  inspect: ["href", "origin", "protocol", "username", "password", "host", "hostname", "port", "pathname", "search", "searchParams", "hash"],
});

/**
 * @param {string} input
 * @param {string} [base]
 * @returns {URL | null}
 */
function parse(input, base) {
  const href = parseHref(input, base);
  return href === undefined ? null : new URL(href);
}

/**
 * What relative URLs are resolved against. There is one only if the host has defined `location`.
 * @returns {string | undefined}
 */
const apiBaseURL = () => optionalString(/** @type {any} */ (globalThis).location?.href);

/** The serialized origin of the API base URL. */
const apiOrigin = () => parse(apiBaseURL() ?? "")?.origin ?? "null";

/** @param {URL} url */
const serializeWithoutFragment = (url) => /** @type {string} */ (native.set(url.href, "hash", ""));

exports.URL = URL;
exports.isURL = isURL;
exports.parse = parse;
exports.invalidURL = invalidURL;
exports.apiBaseURL = apiBaseURL;
exports.apiOrigin = apiOrigin;
exports.serializeWithoutFragment = serializeWithoutFragment;
exports.parseHref = parseHref;
exports.getAttribute = get;
exports.setAttribute = native.set;
exports.domainToUnicode = native.domainToUnicode;
exports.domainToASCII = native.domainToASCII;
