// The arguments of http.request and https.request.
"use strict";

/**
 * Other libraries' URLs count too, but not the result of url.parse.
 * @param {any} value
 */
function isURL(value) {
  return Boolean(value?.href && value.protocol && value.auth === undefined && value.path === undefined);
}

/** @param {any} url */
function optionsOfURL(url) {
  const { protocol, hostname, hash, search, pathname, href, port, username, password } = url;
  const options = {
    ...url,
    protocol,
    hostname: hostname?.replace(/^\[(.*)\]$/, "$1"),
    hash,
    search,
    pathname,
    path: `${pathname || ""}${search || ""}`,
    href,
  };
  if (port !== "") options.port = Number(port);
  if (username || password) options.auth = `${decodeURIComponent(username)}:${decodeURIComponent(password)}`;
  return options;
}

/**
 * (url, options, callback), of which any may be missing. The options are a copy.
 * @param {any[]} args
 * @returns {[options: any, callback: any]}
 */
function requestArguments(args) {
  const rest = [...args];
  let fromURL;
  if (typeof rest[0] === "string") fromURL = optionsOfURL(new (require("../../web/url/url.js").URL)(rest.shift()));
  else if (isURL(rest[0])) fromURL = optionsOfURL(rest.shift());
  const given = typeof rest[0] === "function" ? undefined : rest.shift();
  return [{ __proto__: null, ...fromURL, ...given }, rest[0]];
}

exports.requestArguments = requestArguments;
