// URLPattern: https://urlpattern.spec.whatwg.org/#urlpattern-class
"use strict";

const { parseHref } = require("../url/url.js");
const webidl = require("../webidl");
const { canonical, componentNames, componentOf, matchesSpecialScheme, processInit, specialSchemes } = require("./canonical.js");
const { Component } = require("./component.js");
const { parseConstructorString } = require("./constructor_string.js");
const { patternError } = require("./tokenizer.js");

/** @typedef {import("./canonical.js").Init} Init */
/** @typedef {Record<import("./canonical.js").ComponentName, Component>} Components */

const toInit = webidl.dictionary(
  "URLPatternInit",
  Object.fromEntries([...componentNames, "baseURL"].map((name) => [name, webidl.USVString])),
);
const toOptions = webidl.dictionary("URLPatternOptions", { ignoreCase: { type: webidl.boolean, default: false } });

/** @param {unknown} value */
const isDictionary = (value) => value === undefined || value === null || webidl.isObject(value);

/**
 * @param {unknown} value
 * @returns {string | Init}
 */
const toInput = (value) => (isDictionary(value) ? toInit(value) : webidl.USVString(value));

const misplacedBase = () => patternError("the base of an object belongs in its baseURL");

/**
 * https://urlpattern.spec.whatwg.org/#url-pattern-create
 * @param {string | Init} input
 * @param {string | undefined} baseURL
 * @param {boolean} ignoreCase
 * @returns {Components}
 */
function compile(input, baseURL, ignoreCase) {
  if (typeof input !== "string" && baseURL !== undefined) throw misplacedBase();
  const init = typeof input === "string" ? { ...parseConstructorString(input), baseURL } : input;
  if (typeof input === "string" && baseURL === undefined && init.protocol === undefined)
    throw patternError(`"${input}" is relative and has no base`);
  const {
    protocol = "*",
    username = "*",
    password = "*",
    hostname = "*",
    port = "*",
    pathname = "*",
    search = "*",
    hash = "*",
  } = processInit(init, "pattern");

  const scheme = new Component(protocol, canonical.protocol);
  const isIPv6 = hostname.length >= 2 && /^[{\\]?\[/.test(hostname);
  const plain = { delimiter: "", prefix: "", ignoreCase };
  return {
    protocol: scheme,
    username: new Component(username, canonical.username),
    password: new Component(password, canonical.password),
    hostname: new Component(hostname, isIPv6 ? canonical.ipv6Hostname : canonical.hostname, { delimiter: ".", prefix: "" }),
    port: new Component(port === specialSchemes.get(protocol) ? "" : port, canonical.port),
    pathname: matchesSpecialScheme(scheme)
      ? new Component(pathname, canonical.pathname, { delimiter: "/", prefix: "/", ignoreCase })
      : new Component(pathname, canonical.opaquePathname, plain),
    search: new Component(search, canonical.search, plain),
    hash: new Component(hash, canonical.hash, plain),
  };
}

/**
 * The first steps of https://urlpattern.spec.whatwg.org/#url-pattern-match
 * @param {unknown} given
 * @param {unknown} givenBase
 * @returns {{ inputs: unknown[], valueOf: (name: import("./canonical.js").ComponentName) => string } | null}
 */
function toSubject(given, givenBase) {
  const input = toInput(given);
  const base = givenBase === undefined ? undefined : webidl.USVString(givenBase);
  if (typeof input === "string") {
    const href = parseHref(input, base);
    return href === undefined ? null : { inputs: base === undefined ? [input] : [input, base], valueOf: (name) => componentOf(href, name) };
  }
  if (base !== undefined) throw misplacedBase();
  try {
    const values = processInit(input, "url");
    return { inputs: [{ ...input }], valueOf: (name) => values[name] ?? "" };
  } catch {
    return null;
  }
}

const resultOrder = componentNames.toSorted();

class URLPattern {
  #components;

  /**
   * @param {unknown} input
   * @param {unknown} baseOrOptions
   * @param {unknown} options
   */
  constructor(input = undefined, baseOrOptions = undefined, options = undefined) {
    const hasBase = arguments.length > 2 || !isDictionary(baseOrOptions);
    const base = hasBase ? webidl.USVString(baseOrOptions) : undefined;
    this.#components = compile(toInput(input), base, toOptions(hasBase ? options : baseOrOptions).ignoreCase);
  }

  /**
   * @param {unknown} input
   * @param {unknown} baseURL
   */
  test(input = undefined, baseURL = undefined) {
    const components = this.#components;
    const subject = toSubject(input, baseURL);
    return subject !== null && componentNames.every((name) => components[name].regexp.test(subject.valueOf(name)));
  }

  /**
   * @param {unknown} input
   * @param {unknown} baseURL
   */
  exec(input = undefined, baseURL = undefined) {
    const components = this.#components;
    const subject = toSubject(input, baseURL);
    if (subject === null) return null;
    /** @type {Record<string, unknown>} */
    const result = { inputs: subject.inputs };
    return resultOrder.every((name) => (result[name] = components[name].match(subject.valueOf(name)))) ? result : null;
  }

  get protocol() {
    return this.#components.protocol.pattern;
  }

  get username() {
    return this.#components.username.pattern;
  }

  get password() {
    return this.#components.password.pattern;
  }

  get hostname() {
    return this.#components.hostname.pattern;
  }

  get port() {
    return this.#components.port.pattern;
  }

  get pathname() {
    return this.#components.pathname.pattern;
  }

  get search() {
    return this.#components.search.pattern;
  }

  get hash() {
    return this.#components.hash.pattern;
  }

  get hasRegExpGroups() {
    return Object.values(this.#components).some((component) => component.hasRegExpGroups);
  }
}
webidl.defineInterface(URLPattern, { inspect: [...componentNames, "hasRegExpGroups"] });

exports.URLPattern = URLPattern;
