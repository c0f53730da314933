// Headers: https://fetch.spec.whatwg.org/#headers-class
// As on other servers, no name is forbidden: a script may send cookies and read Set-Cookie.
"use strict";

const { parseMIMEType, token, trim } = require("../fileapi/mime.js");
const webidl = require("../webidl");

/** @typedef {[name: string, value: string]} Header */
/** @typedef {"none" | "immutable" | "request-no-cors"} Guard */

/** The values of each name, which is in lower case. */
class HeaderList {
  /** @type {Map<string, string[]>} */
  #values = new Map();
  /** @type {Header[] | undefined} */
  #sorted;

  /** @param {Header[]} [headers] with names in lower case */
  constructor(headers) {
    if (headers !== undefined) for (let i = 0; i < headers.length; i++) this.append(headers[i][0], headers[i][1]);
  }

  /** @param {string} name */
  has(name) {
    return this.#values.has(name);
  }

  /** @param {string} name */
  get(name) {
    return this.#values.get(name)?.join(", ") ?? null;
  }

  /** @param {string} name */
  getAll(name) {
    return [...(this.#values.get(name) ?? [])];
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  append(name, value) {
    const values = this.#values.get(name);
    if (values === undefined) this.#values.set(name, [value]);
    else values.push(value);
    this.#sorted = undefined;
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  set(name, value) {
    this.#values.set(name, [value]);
    this.#sorted = undefined;
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  setIfAbsent(name, value) {
    if (!this.#values.has(name)) this.set(name, value);
  }

  /** @param {string} name */
  delete(name) {
    this.#values.delete(name);
    this.#sorted = undefined;
  }

  /** Gives each value apart. */
  toArray() {
    /** @type {Header[]} */
    const headers = [];
    this.#values.forEach((values, name) => {
      for (let i = 0; i < values.length; i++) headers.push([name, values[i]]);
    });
    return headers;
  }

  clone() {
    return new HeaderList(this.toArray());
  }

  /** https://fetch.spec.whatwg.org/#concept-header-list-sort-and-combine */
  get sorted() {
    return (this.#sorted ??= [...this.#values.keys()].sort().flatMap((name) => {
      const values = name === "set-cookie" ? this.getAll(name) : [this.get(name)];
      return values.map((value) => /** @type {Header} */ ([name, value]));
    }));
  }
}

/** @param {string} name */
function normalizeName(name) {
  if (!token.test(name)) throw webidl.typeError(`${JSON.stringify(name)} is an invalid header name`, "ERR_INVALID_HTTP_TOKEN");
  return name.toLowerCase();
}

/**
 * @param {string} value
 * @param {string} name
 */
function normalizeValue(value, name) {
  const trimmed = trim(value);
  // The value may be a secret, so the error leaves it out.
  if (trimmed.includes("\n") || trimmed.includes("\r") || trimmed.includes("\0")) {
    throw webidl.typeError(`The value of the header ${JSON.stringify(name)} has a line break or a NUL`, "ERR_INVALID_CHAR");
  }
  return trimmed;
}

/**
 * https://fetch.spec.whatwg.org/#no-cors-safelisted-request-header
 * @param {string} name
 * @param {string} value
 */
function isNoCORSSafelisted(name, value) {
  if (value.length > 128) return false;
  if (name === "accept-language" || name === "content-language") return /^[0-9A-Za-z *,.;=-]*$/.test(value);
  if (/[^\t -~\x80-\xff]|["():<>?@[\\\]{}]/.test(value)) return false;
  if (name !== "content-type") return name === "accept";
  return ["application/x-www-form-urlencoded", "multipart/form-data", "text/plain"].includes(parseMIMEType(value)?.essence ?? "");
}

/**
 * @param {HeaderList} list
 * @param {Guard} guard
 * @param {string} givenName
 * @param {string} givenValue
 */
function append(list, guard, givenName, givenValue) {
  const name = normalizeName(givenName);
  const value = normalizeValue(givenValue, name);
  if (guard === "immutable") throw immutable();
  if (guard === "request-no-cors" && !isNoCORSSafelisted(name, [...list.getAll(name), value].join(", "))) return;
  list.append(name, value);
}

const immutable = () => webidl.typeError("These headers are immutable", "ERR_INVALID_STATE");

const ByteStrings = webidl.sequence(webidl.ByteString);
const HeaderRecord = webidl.record(webidl.ByteString, webidl.ByteString);

/** @type {(value: unknown) => HeaderList | undefined} */
let listOf;

/**
 * Converts a HeadersInit.
 * @param {any} init
 * @returns {string[][]}
 */
function HeadersInit(init, what = "The headers") {
  const method = webidl.object(init, what)[Symbol.iterator];
  if (method === undefined || method === null) return [...HeaderRecord(init, what)];
  return (method === ownIterator ? listOf(init)?.sorted : undefined) ?? webidl.sequenceFrom(init, method, ByteStrings, what);
}

/**
 * https://fetch.spec.whatwg.org/#concept-headers-fill
 * @param {HeaderList} list
 * @param {Guard} guard
 * @param {string[][]} headers
 */
function fill(list, guard, headers) {
  for (const header of headers) {
    if (header.length !== 2) throw webidl.typeError(`A header is a name and a value, not ${header.length} items`, "ERR_INVALID_TUPLE");
    append(list, guard, header[0], header[1]);
  }
}

/** @param {unknown} receiver */
function requireList(receiver) {
  const list = listOf(receiver);
  if (list === undefined) throw webidl.invalidThis("Headers");
  return list;
}

class Headers {
  /** @type {HeaderList} */
  #list;
  /** @type {Guard} */
  #guard = "none";

  static {
    listOf = (value) => (typeof value === "object" && value !== null && #list in value ? value.#list : undefined);
  }

  /**
   * @param {unknown} init
   * @param {any} slots
   */
  constructor(init = undefined, slots = undefined) {
    if (init === webidl.internal) {
      this.#list = slots.list;
      this.#guard = slots.guard;
      return;
    }
    this.#list = new HeaderList();
    if (init !== undefined) fill(this.#list, "none", HeadersInit(init));
  }

  /**
   * @param {unknown} name
   * @param {unknown} value
   */
  append(name, value) {
    const list = requireList(this);
    webidl.requireArguments(arguments.length, 2, "Headers.append");
    append(list, this.#guard, webidl.ByteString(name, "The name"), webidl.ByteString(value, "The value"));
  }

  /** @param {unknown} name */
  delete(name) {
    const list = requireList(this);
    webidl.requireArguments(arguments.length, 1, "Headers.delete");
    const key = normalizeName(`${name}`);
    if (this.#guard === "immutable") throw immutable();
    list.delete(key);
  }

  /** @param {unknown} name */
  get(name) {
    const list = requireList(this);
    webidl.requireArguments(arguments.length, 1, "Headers.get");
    return list.get(normalizeName(`${name}`));
  }

  getSetCookie() {
    return requireList(this).getAll("set-cookie");
  }

  /** @param {unknown} name */
  has(name) {
    const list = requireList(this);
    webidl.requireArguments(arguments.length, 1, "Headers.has");
    return list.has(normalizeName(`${name}`));
  }

  /**
   * @param {unknown} name
   * @param {unknown} value
   */
  set(name, value) {
    const list = requireList(this);
    webidl.requireArguments(arguments.length, 2, "Headers.set");
    const key = normalizeName(`${name}`);
    const text = normalizeValue(webidl.ByteString(value, "The value"), key);
    if (this.#guard === "immutable") throw immutable();
    if (this.#guard !== "request-no-cors" || isNoCORSSafelisted(key, text)) list.set(key, text);
  }
}
webidl.definePairIterable(Headers, (headers) => requireList(headers).sorted);
webidl.defineInterface(Headers, {
  inspect(headers) {
    const list = requireList(headers);
    return Object.fromEntries(list.sorted.map(([name]) => [name, list.get(name)]));
  },
});
const ownIterator = /** @type {any} */ (Headers.prototype)[Symbol.iterator];

/**
 * @param {HeaderList} list
 * @param {Guard} guard
 */
function exposeHeaders(list, guard) {
  return new Headers(webidl.internal, { list, guard });
}

exports.HeaderList = HeaderList;
exports.Headers = Headers;
exports.HeadersInit = HeadersInit;
exports.exposeHeaders = exposeHeaders;
exports.fill = fill;
