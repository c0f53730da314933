// Between file URLs and paths: https://nodejs.org/api/url.html#urlfileurltopathurl-options
"use strict";

const { URL, domainToUnicode } = require("../../web/url/url.js");
const { ERR_INVALID_ARG_TYPE, ERR_INVALID_ARG_VALUE, codedError, validateString } = require("../errors");

/** @typedef {{ windows?: boolean } | null} Options */

/**
 * Whether a value is a URL, ours or a package's, and not what url.parse gives.
 * @param {any} value
 * @returns {value is URL}
 */
const isURL = (value) => Boolean(value?.href && value.protocol && value.auth === undefined && value.path === undefined);

/** @param {Options | undefined} options */
const isForWindows = (options) => options?.windows ?? require("../path").sep === "\\";

/**
 * @param {unknown} url
 * @returns {URL}
 */
function toFileURL(url) {
  if (typeof url === "string") url = new URL(url);
  if (!isURL(url)) throw ERR_INVALID_ARG_TYPE("path", ["string", "URL"], url);
  if (url.protocol !== "file:") throw codedError(TypeError, "ERR_INVALID_URL_SCHEME", "The URL must be of scheme file");
  return url;
}

/**
 * @param {string} problem
 * @param {URL} input
 */
const invalidPath = (problem, input) => codedError(TypeError, "ERR_INVALID_FILE_URL_PATH", `File URL path ${problem}`, { input });

/**
 * @param {URL} url
 * @param {boolean} windows
 * @returns {string} the path, still percent-encoded
 */
function encodedPath(url, windows) {
  const { hostname, pathname } = url;
  if (!windows) {
    if (hostname === "") return pathname;
    throw codedError(
      TypeError,
      "ERR_INVALID_FILE_URL_HOST",
      `File URL host must be "localhost" or empty on ${require("../process").platform}`,
    );
  }
  const path = pathname.replaceAll("/", "\\");
  if (hostname !== "") return `\\\\${encodeURIComponent(domainToUnicode(hostname))}${path}`;
  if (!/^\\[a-z](:|%3a)/i.test(path)) throw invalidPath("must be absolute", url);
  return path.slice(1);
}

/**
 * @param {unknown} input
 * @param {Options} [options]
 */
function fileURLToPath(input, options = undefined) {
  const url = toFileURL(input);
  const windows = isForWindows(options);
  const path = encodedPath(url, windows);
  if ((windows ? /%2f|%5c/i : /%2f/i).test(path))
    throw invalidPath(`must not include encoded ${windows ? "\\ or /" : "/"} characters`, url);
  return decodeURIComponent(path);
}

/**
 * @param {unknown} input
 * @param {Options} [options]
 */
function fileURLToPathBuffer(input, options = undefined) {
  return require("../querystring").unescapeBuffer(encodedPath(toFileURL(input), isForWindows(options)));
}

/** @param {string} path */
const encodePath = (path) => encodeURI(path.toWellFormed()).replace(/[?#~]/g, (c) => `%${c.charCodeAt(0).toString(16).toUpperCase()}`);

/**
 * @param {string} path
 * @param {Options} [options]
 */
function pathToFileURL(path, options = undefined) {
  validateString(path, "path");
  const windows = isForWindows(options);
  if (!windows) {
    const resolved = require("../path").posix.resolve(path);
    return new URL(`file://${encodePath(resolved)}${path.endsWith("/") && resolved !== "/" ? "/" : ""}`);
  }

  const plain = path.replace(/^\\\\\?\\UNC\\/, "\\\\").replace(/^\\\\\?\\/, "");
  let resolved = plain.startsWith("\\\\") ? plain : require("../path").win32.resolve(plain);
  if (/[\\/]$/.test(path) && !resolved.endsWith("\\")) resolved += "\\";
  const share = /^\\\\([^\\]*)(.*)$/s.exec(resolved);
  if (!share) return new URL(`file:///${encodePath(resolved.replaceAll("\\", "/"))}`);
  if (share[2] === "") throw ERR_INVALID_ARG_VALUE("path", resolved, "Missing UNC resource path");
  if (share[1] === "") throw ERR_INVALID_ARG_VALUE("path", resolved, "Empty UNC servername");
  return new URL(`file://${encodePath(share[1])}${encodePath(share[2].replaceAll("\\", "/"))}`);
}

exports.isURL = isURL;
exports.fileURLToPath = fileURLToPath;
exports.fileURLToPathBuffer = fileURLToPathBuffer;
exports.pathToFileURL = pathToFileURL;
