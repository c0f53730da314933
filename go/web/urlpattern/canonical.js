// Brings the parts of a URL, or the fixed text of patterns for them, into the form that the URL parser gives:
// https://urlpattern.spec.whatwg.org/#canon
"use strict";

const { getAttribute, parseHref, setAttribute } = require("../url/url.js");
const { escapePattern } = require("./component.js");
const { patternError } = require("./tokenizer.js");

/** @typedef {"protocol" | "username" | "password" | "hostname" | "port" | "pathname" | "search" | "hash"} ComponentName */
/** @typedef {Partial<Record<ComponentName | "baseURL", string>>} Init */

/** @type {ComponentName[]} */
const componentNames = ["protocol", "username", "password", "hostname", "port", "pathname", "search", "hash"];

/** The special schemes, and their default ports. */
const specialSchemes = new Map(Object.entries({ http: "80", https: "443", ws: "80", wss: "443", ftp: "21", file: undefined }));

/**
 * @param {string} href
 * @param {ComponentName} name
 */
function componentOf(href, name) {
  const value = getAttribute(href, name);
  return name === "protocol" ? value.slice(0, -1) : name === "search" || name === "hash" ? value.slice(1) : value;
}

/**
 * @param {string | undefined} href
 * @param {ComponentName} name
 * @param {string} value
 */
function parsed(href, name, value) {
  if (href === undefined) throw patternError(`"${value}" is not a valid ${name}`);
  return componentOf(href, name);
}

/**
 * @param {ComponentName} name
 * @param {string} value
 */
const throughURL = (name, value, scheme = "https") => value && parsed(setAttribute(`${scheme}://dummy.invalid/`, name, value), name, value);

/** @satisfies {Record<string, (value: string, scheme?: any) => string>} */
const canonical = {
  protocol: (value) => value && parsed(parseHref(`${value}://dummy.invalid/`), "protocol", value),
  username: (value) => throughURL("username", value),
  password: (value) => throughURL("password", value),
  hostname: (value) => throughURL("hostname", value),
  ipv6Hostname(value) {
    if (/[^0-9a-fA-F[\]:]/.test(value)) throw patternError(`"${value}" is not part of an IPv6 address`);
    return value.toLowerCase();
  },
  port: (value, scheme = "") => throughURL("port", value, specialSchemes.get(scheme) ? scheme : "dummy"),
  // The piece may be from the middle of a path, where the parser must neither add a slash nor drop dots.
  pathname: (value) => (value === "" || value[0] === "/" ? throughURL("pathname", value) : throughURL("pathname", `/-${value}`).slice(2)),
  // What stands around the piece keeps its slashes and spaces from the parser's notice.
  opaquePathname: (value) => parsed(parseHref(`dummy:-${value.split(/[?#]/)[0]}-`), "pathname", value).slice(1, -1),
  search: (value) => throughURL("search", `?${value}`),
  hash: (value) => throughURL("hash", `#${value}`),
};

/**
 * https://urlpattern.spec.whatwg.org/#process-a-urlpatterninit
 * @param {Init} init
 * @param {"pattern" | "url"} type
 */
function processInit(init, type) {
  const isPattern = type === "pattern";
  /** @type {Init} */
  const result = isPattern ? {} : Object.fromEntries(componentNames.map((name) => [name, ""]));
  const base = init.baseURL === undefined ? undefined : parseHref(init.baseURL);
  if (init.baseURL !== undefined && base === undefined) throw patternError(`the base "${init.baseURL}" is not a URL`);
  /** @param {ComponentName} name */
  const fromBase = (name) => (base === undefined ? "" : isPattern ? escapePattern(componentOf(base, name)) : componentOf(base, name));

  /**
   * The base gives each component until the first that the init has.
   * @param {ComponentName[]} names
   */
  function inherit(names) {
    for (const name of names) {
      if (init[name] !== undefined) return;
      result[name] = fromBase(name);
    }
  }
  if (base !== undefined) inherit(["protocol", "hostname", "port", "pathname", "search", "hash"]);
  if (base !== undefined && !isPattern) inherit(["protocol", "hostname", "port", "username", "password"]);

  for (const name of componentNames) {
    let value = init[name];
    if (value === undefined) continue;
    if (name === "protocol") value = value.replace(/:$/, "");
    if (name === "search") value = value.replace(/^\?/, "");
    if (name === "hash") value = value.replace(/^#/, "");
    if (name === "pathname" && !(isPattern ? /^[\\{]?\// : /^\//).test(value)) {
      const basePath = fromBase(name);
      if (basePath.startsWith("/")) value = basePath.slice(0, basePath.lastIndexOf("/") + 1) + value;
    }
    const scheme = result.protocol;
    const opaque = name === "pathname" && scheme && !specialSchemes.has(scheme);
    result[name] = isPattern ? value : canonical[opaque ? "opaquePathname" : name](value, scheme);
  }
  return result;
}

/** @param {import("./component.js").Component} protocol */
const matchesSpecialScheme = (protocol) => specialSchemes.keys().some((scheme) => protocol.regexp.test(scheme));

exports.componentNames = componentNames;
exports.specialSchemes = specialSchemes;
exports.componentOf = componentOf;
exports.canonical = canonical;
exports.processInit = processInit;
exports.matchesSpecialScheme = matchesSpecialScheme;
