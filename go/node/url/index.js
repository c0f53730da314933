// https://nodejs.org/api/url.html
"use strict";

const web = require("../../web/url/url.js");
const { ERR_INVALID_ARG_TYPE, ERR_MISSING_ARGS, defineLazily, validateObject } = require("../errors");
const { fileURLToPath, fileURLToPathBuffer, pathToFileURL } = require("./file.js");

const legacy = () => require("./legacy.js");

/** @param {unknown} domain */
function domainToASCII(domain) {
  if (arguments.length === 0) throw ERR_MISSING_ARGS("domain");
  const href = web.setAttribute("ws://host/", "hostname", `${domain}`);
  return href === undefined ? "" : web.getAttribute(href, "hostname");
}

/** @param {unknown} domain */
function domainToUnicode(domain) {
  if (arguments.length === 0) throw ERR_MISSING_ARGS("domain");
  return web.domainToUnicode(domainToASCII(domain));
}

/**
 * @param {any} url
 * @param {any} [options]
 * @returns {string}
 */
function format(url, options) {
  if (typeof url === "string") url = legacy().parse(url);
  if (typeof url !== "object" || url === null) throw ERR_INVALID_ARG_TYPE("urlObject", ["Object", "string"], url);
  if (!web.isURL(url)) return legacy().formatObject(url);

  if (options) validateObject(options, "options");
  const { auth, search, fragment, unicode } = options || {};
  const copy = new web.URL(url.href);
  if (!(auth ?? true)) copy.username = copy.password = "";
  if (!(search ?? true)) copy.search = "";
  if (!(fragment ?? true)) copy.hash = "";
  const { href, hostname, protocol } = copy;
  if (!unicode || hostname === "") return href;
  const start = copy.username || copy.password ? href.indexOf("@") + 1 : protocol.length + 2;
  return href.slice(0, start) + web.domainToUnicode(hostname) + href.slice(start + hostname.length);
}

/** @param {any} url */
function urlToHttpOptions(url) {
  validateObject(url, "url", { array: true, function: true });
  const { protocol, hostname, port, username, password, pathname, search, hash, href } = url;
  const options = Object.assign(Object.create(null), url, {
    protocol,
    hostname: hostname?.[0] === "[" ? hostname.slice(1, -1) : hostname,
    hash,
    search,
    pathname,
    path: (pathname || "") + (search || ""),
    href,
  });
  if (port !== "") options.port = Number(port);
  if (username || password) options.auth = `${decodeURIComponent(username)}:${decodeURIComponent(password)}`;
  return options;
}

const url = { URL: web.URL, format, domainToASCII, domainToUnicode, pathToFileURL, fileURLToPath, fileURLToPathBuffer, urlToHttpOptions };

defineLazily(url, {
  Url: () => legacy().Url,
  parse: () => legacy().parse,
  resolve: () => legacy().resolve,
  resolveObject: () => legacy().resolveObject,
  URLPattern: () => require("../../web/urlpattern").URLPattern,
  URLSearchParams: () => require("../../web/url/search_params.js").URLSearchParams,
});

module.exports = url;
