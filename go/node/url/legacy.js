// The legacy URL API: https://nodejs.org/api/url.html#legacy-url-api
"use strict";

const { domainToASCII, invalidURL } = require("../../web/url/url.js");
const { ERR_INVALID_ARG_VALUE, callable, validateString } = require("../errors");
const querystring = require("../querystring");

/**
 * Whether a scheme's URLs have two slashes before their host. The others have a host with or without them.
 * @param {string | null} protocol
 */
const wantsSlashes = (protocol) => /^(https?|ftp|gopher|file|wss?):?$/.test(protocol ?? "");

/** @param {string} character */
const percentEncode = (character) => `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;

/** @param {string} text */
function trim(text) {
  const isBlank = (/** @type {string} */ c) => c <= " " || c === "\u00a0" || c === "\ufeff";
  let start = 0;
  let end = text.length;
  while (start < end && isBlank(text[start])) start++;
  while (start < end && isBlank(text[end - 1])) end--;
  return text.slice(start, end);
}

/**
 * @param {string} text
 * @param {RegExp} pattern
 * @returns {[before: string, from: string]}
 */
function cutAt(text, pattern) {
  const at = text.search(pattern);
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at)];
}

/**
 * @param {Url} url
 * @param {string} text what follows the scheme and its slashes
 * @param {string} input
 * @returns {string} what follows the host
 */
function parseAuthority(url, text, input) {
  const [written, afterAuthority] = cutAt(text, /[/?#]/);
  const authority = written.replace(/[\t\n\r]/g, "");
  const at = authority.lastIndexOf("@");
  if (at >= 0) url.auth = decodeURIComponent(authority.slice(0, at));
  const [host, excess] = cutAt(authority.slice(at + 1), /[ "%';<>\\^`{|}]/);
  const [name, port] = cutAt(host, /:\d*$/);
  url.port = port.slice(1) || null;

  const isIPv6 = name.startsWith("[") && name.endsWith("]");
  if (!isIPv6 && name.includes(":")) throw ERR_INVALID_ARG_VALUE("url", input, "Invalid port in url");
  let hostname = name.length > 255 ? "" : name.toLowerCase();
  if (/[^!-~]/.test(hostname) && (isIPv6 || (hostname = domainToASCII(hostname)) === "")) throw invalidURL(input);
  if (!isIPv6 && /[[\]]/.test(hostname)) throw invalidURL(input);
  url.host = url.port ? `${hostname}:${url.port}` : hostname;
  url.hostname = isIPv6 ? hostname.slice(1, -1) : hostname;

  const rest = excess + afterAuthority;
  return isIPv6 && !rest.startsWith("/") ? `/${rest}` : rest;
}

/**
 * @param {any} url
 * @returns {string} the credentials, host and port
 */
function formatAuthority({ auth, host, hostname, port }) {
  if (!host && !hostname) return "";
  const credentials = auth ? `${querystring.escape(auth).replaceAll("%3A", ":")}@` : "";
  if (host) return credentials + host;
  const needsBrackets = hostname.includes(":") && !(hostname.startsWith("[") && hostname.endsWith("]"));
  return credentials + (needsBrackets ? `[${hostname}]` : hostname) + (port ? `:${port}` : "");
}

/**
 * @param {string} mark
 * @param {string} text
 */
const startingWith = (mark, text) => (text && text[0] !== mark ? mark + text : text);

/**
 * @param {any} url
 * @returns {string}
 */
function formatObject(url) {
  const protocol = !url.protocol ? "" : url.protocol.endsWith(":") ? url.protocol : `${url.protocol}:`;
  let authority = formatAuthority(url);
  let pathname = (url.pathname || "").replace(/[?#]/g, percentEncode);
  if (url.slashes || (authority && wantsSlashes(protocol))) {
    authority = `//${authority}`;
    pathname = startingWith("/", pathname);
  } else if (protocol === "file:") {
    authority = "//";
  }
  const search = url.search || (typeof url.query === "object" ? startingWith("?", querystring.stringify(url.query)) : "");
  return protocol + authority + pathname + startingWith("?", search.replaceAll("#", "%23")) + startingWith("#", url.hash || "");
}

/**
 * @param {string} path
 * @param {boolean} mayClimb whether ".." may stand at the start of a relative result
 */
function removeDots(path, mayClimb) {
  const root = path.startsWith("/") ? "/" : "";
  const segments = path.slice(root.length).split("/");
  if (segments.at(-1) === "." || segments.at(-1) === "..") segments.push("");
  const kept = [];
  for (const segment of segments) {
    if (segment === ".") continue;
    if (segment !== "..") kept.push(segment);
    else if (kept.length > 0 && kept.at(-1) !== "..") kept.pop();
    else if (mayClimb && !root) kept.push(segment);
  }
  return root + kept.join("/");
}

/**
 * Without slashes, what was parsed as a host is only the start of a path.
 * @param {Url} url
 */
const pathOf = (url) => (url.slashes ? "" : formatAuthority(url)) + (url.pathname ?? "");

/**
 * RFC 3986's resolution, with Node's departures from it.
 * @param {Url} base
 * @param {Url} reference
 * @returns {string}
 */
function resolveReference(base, reference) {
  const { protocol, search, hash } = reference;
  if (reference.slashes && !protocol) {
    return formatObject({
      ...reference,
      protocol: base.protocol,
      pathname: reference.pathname ?? (wantsSlashes(base.protocol) && reference.host ? "/" : ""),
    });
  }
  if (protocol && protocol !== base.protocol) {
    if (reference.host || !wantsSlashes(protocol)) return formatObject(reference);
    const slashes = base.slashes || reference.slashes;
    if (protocol === "file:") return formatObject({ ...reference, slashes });
    // The first segment is taken for the host.
    const [host, pathname] = cutAt((reference.pathname ?? "").replace(/^\/+/, ""), /\//);
    return formatObject({ protocol, slashes, host, pathname: pathname || "/", search, hash });
  }

  let path = pathOf(reference);
  let owner = base;
  if (reference.slashes) {
    owner = Object.assign(new Url(), reference, { auth: reference.auth ?? (reference.host === base.host ? base.auth : null) });
  } else if (path === "") {
    return formatObject({ ...base, search: search ?? base.search, hash, query: null, slashes: base.slashes }).replace(
      /^file:\/\//,
      base.slashes ? "$&" : "file:",
    );
  } else if (!path.startsWith("/")) {
    const basePath = base.slashes ? startingWith("/", pathOf(base) || "/") : pathOf(base);
    path = basePath.slice(0, basePath.lastIndexOf("/") + 1) + path;
  }
  const authority = owner.slashes ? `//${formatAuthority(owner)}` : "";
  return (base.protocol ?? "") + authority + removeDots(path, !base.protocol) + (search ?? "") + (hash ?? "");
}

class Url {
  /** @type {string | null} */ protocol = null;
  /** @type {boolean | null} */ slashes = null;
  /** @type {string | null} */ auth = null;
  /** @type {string | null} */ host = null;
  /** @type {string | null} */ port = null;
  /** @type {string | null} */ hostname = null;
  /** @type {string | null} */ hash = null;
  /** @type {string | null} */ search = null;
  /** @type {string | object | null} */ query = null;
  /** @type {string | null} */ pathname = null;
  /** @type {string | null} */ path = null;
  /** @type {string | null} */ href = null;

  /**
   * @param {string} input
   * @param {boolean} [parseQueryString]
   * @param {boolean} [slashesDenoteHost]
   */
  parse(input, parseQueryString, slashesDenoteHost) {
    validateString(input, "url");
    const [front, back] = cutAt(trim(input), /[?#]/);
    let rest = front.replaceAll("\\", "/") + back;

    // A request's target is left as it is.
    const isTarget = !slashesDenoteHost && rest[0] === "/" && !front.includes("@") && !/^\/\/\/|[\s#]/.test(rest);
    if (!isTarget) {
      const protocol = (this.protocol = /^[a-z0-9.+-]+:/i.exec(rest)?.[0].toLowerCase() ?? null);
      rest = rest.slice(protocol?.length);
      if (protocol !== "javascript:") {
        if (rest.startsWith("//") && (slashesDenoteHost || protocol || /^\/\/[^@/]+@[^@/]/.test(rest))) this.slashes = true;
        if (this.slashes || (protocol && !wantsSlashes(protocol))) rest = parseAuthority(this, this.slashes ? rest.slice(2) : rest, input);
        rest = rest.replace(/[\t\n\r "'<>\\^`{|}]/g, percentEncode);
      }
    }

    const [beforeHash, hash] = cutAt(rest, /#/);
    const [pathname, search] = cutAt(beforeHash, /\?/);
    this.hash = hash || null;
    this.search = search || null;
    this.query = parseQueryString ? querystring.parse(search.slice(1)) : search ? search.slice(1) : null;
    this.pathname = pathname || (this.hostname && wantsSlashes(this.protocol) ? "/" : null);
    this.path = (this.pathname ?? "") + search || null;
    this.href = isTarget ? rest : this.format();
    return this;
  }

  format() {
    return formatObject(this);
  }

  /** @param {string | Url} reference */
  resolve(reference) {
    return this.resolveObject(reference).format();
  }

  /** @param {string | Url} reference */
  resolveObject(reference) {
    return new Url().parse(
      resolveReference(this, parse(reference, false, true)),
      false,
      !!this.slashes || (typeof reference === "string" && reference.startsWith("//")),
    );
  }
}
const CallableUrl = callable(Url);

/**
 * @param {string | Url} url
 * @param {boolean} [parseQueryString]
 * @param {boolean} [slashesDenoteHost]
 * @returns {Url}
 */
function parse(url, parseQueryString, slashesDenoteHost) {
  return url instanceof Url ? url : new Url().parse(url, parseQueryString, slashesDenoteHost);
}

/**
 * @param {string | Url} base
 * @param {string | Url} reference
 */
const resolve = (base, reference) => parse(base, false, true).resolve(reference);

/**
 * @param {string | Url} base
 * @param {string | Url} reference
 */
const resolveObject = (base, reference) => (base ? parse(base, false, true).resolveObject(reference) : reference);

exports.Url = CallableUrl;
exports.parse = parse;
exports.formatObject = formatObject;
exports.resolve = resolve;
exports.resolveObject = resolveObject;
