// The arguments of http.request and https.request.
"use strict";

const { URL, urlToHttpOptions } = require("../url");

/**
 * Other libraries' URLs count too, but not the result of url.parse.
 * @param {any} value
 */
function isURL(value) {
  return Boolean(value?.href && value.protocol && value.auth === undefined && value.path === undefined);
}

/**
 * (url, options, callback), of which any may be missing. The options are a copy.
 * @param {any[]} args
 * @returns {[options: any, callback: any]}
 */
function requestArguments(args) {
  const rest = [...args];
  let fromURL;
  if (typeof rest[0] === "string") fromURL = urlToHttpOptions(new URL(rest.shift()));
  else if (isURL(rest[0])) fromURL = urlToHttpOptions(rest.shift());
  const given = typeof rest[0] === "function" ? undefined : rest.shift();
  return [{ __proto__: null, ...fromURL, ...given }, rest[0]];
}

exports.requestArguments = requestArguments;
