// node:path/win32, after https://learn.microsoft.com/windows/win32/fileio/naming-a-file
"use strict";

const parts = require("./parts.js");

const { requireString } = parts;

const separators = /[\\/]/;
const share = /^[\\/]{2}([^\\/]+)[\\/]+([^\\/]+)/;
const reservedDevice = /^(?:CON|PRN|AUX|NUL|(?:COM|LPT)[1-9¹²³]):/i;

/** @type {parts.Syntax} */
const syntax = {
  sep: "\\",
  isSeparator: (character) => character === "\\" || character === "/",
  driveLength: (path) => (/^[a-z]:/i.test(path) ? 2 : 0),
};

/** @type {(path: string) => { device: string, isRooted: boolean, rest: string }} The device is a drive, a share, "\\?" or "\\.". */
function split(path) {
  const [whole, server, name] = share.exec(path) ?? [];
  if (server === "." || server === "?") return { device: `\\\\${server}`, isRooted: true, rest: path.slice(3) };
  if (whole !== undefined) return { device: `\\\\${server}\\${name}`, isRooted: true, rest: path.slice(whole.length) };
  const length = syntax.driveLength(path);
  return { device: path.slice(0, length), isRooted: syntax.isSeparator(path[length]), rest: path.slice(length) };
}

/** @param {string} path */
function rootLength(path) {
  const length = share.exec(path)?.[0].length ?? syntax.driveLength(path);
  return syntax.isSeparator(path[length]) ? length + 1 : length;
}

/** @type {(rest: string, isRooted: boolean) => string} */
const tidy = (rest, isRooted) => parts.simplify(rest.split(separators), isRooted).join("\\");

/** @type {(a: string, b: string) => boolean} */
const sameName = (a, b) => a.toLowerCase() === b.toLowerCase();

/** @type {(device: string) => string} Windows keeps a current folder for each drive, in the environment. */
function currentFolder(device) {
  /** @type {any} */
  const process = require("../process");
  if (device === "") return process.cwd();
  const folder = process.env[`=${device}`] || process.cwd();
  return folder[2] === "\\" && !sameName(folder.slice(0, 2), device) ? `${device}\\` : folder;
}

const win32 = {
  /** @param {string[]} paths */
  resolve(...paths) {
    let device = "";
    let rest = "";
    let isRooted = false;
    for (let i = paths.length - 1; i >= -1 && !(isRooted && device !== ""); i--) {
      const path = i < 0 ? currentFolder(device) : paths[i];
      requireString(path, `paths[${i}]`);
      const piece = split(path);
      if (device !== "" && piece.device !== "" && !sameName(device, piece.device)) continue;
      device ||= piece.device;
      if (isRooted) continue;
      rest = `${piece.rest}\\${rest}`;
      isRooted = piece.isRooted;
    }
    return `${device}${isRooted ? "\\" : ""}${tidy(rest, isRooted)}` || ".";
  },

  /** @param {string} path */
  normalize(path) {
    requireString(path);
    const [prefix, name] = /^[\\/]{2}[.?][\\/]([^\\/:]*:)/.exec(path) ?? [];
    // Nothing leads out of a device.
    if (prefix !== undefined && reservedDevice.test(name)) return `\\\\?\\${name}\\${tidy(path.slice(prefix.length), true)}`;
    const reserved = reservedDevice.exec(path)?.[0];
    const { device, isRooted, rest } = reserved ? { device: reserved, isRooted: false, rest: path.slice(reserved.length) } : split(path);
    let body = tidy(rest, isRooted) || (isRooted ? "" : ".");
    if (body !== "" && syntax.isSeparator(path.at(-1))) body += "\\";
    // A relative path must not turn into one that Windows takes for a drive or a device.
    const looksRooted = device === "" && !isRooted && (syntax.driveLength(body) > 0 || /:(?:[\\/]|$)/.test(path));
    return `${reserved || looksRooted ? ".\\" : ""}${device}${isRooted ? "\\" : ""}${body}`;
  },

  /** @param {string} path */
  isAbsolute(path) {
    requireString(path);
    return syntax.isSeparator(path[syntax.driveLength(path)]);
  },

  /**
   * @param {string[]} paths
   * @returns {string}
   */
  join(...paths) {
    for (const path of paths) requireString(path);
    const given = paths.filter(Boolean);
    let whole = given.join("\\");
    // Only the first path can start a share.
    if (!/^[\\/]{2}[^\\/]/.test(given[0] ?? "")) whole = whole.replace(/^[\\/]{2,}/, "\\");
    // Nothing may be taken out from around the name of a device.
    if (whole.split("\\").some((name) => reservedDevice.test(name))) return whole.replaceAll("/", "\\");
    return win32.normalize(whole);
  },

  /**
   * @param {string} from
   * @param {string} to
   * @returns {string}
   */
  relative(from, to) {
    requireString(from, "from");
    requireString(to, "to");
    const target = win32.resolve(to);
    const [start, end] = [win32.resolve(from), target].map((path) => path.split("\\").filter(Boolean));
    if (start.length > 0 && end.length > 0 && !sameName(start[0], end[0])) return target;
    return parts.route(start, end, sameName).join("\\");
  },

  /**
   * @param {string} path
   * @returns {string}
   */
  toNamespacedPath(path) {
    if (typeof path !== "string" || path === "") return path;
    const resolved = win32.resolve(path);
    if (resolved.length <= 2) return path;
    if (/^\\\\[^?.]/.test(resolved)) return `\\\\?\\UNC\\${resolved.slice(2)}`;
    return /^[a-z]:\\/i.test(resolved) ? `\\\\?\\${resolved}` : resolved;
  },

  /**
   * @param {string} path
   * @returns {string}
   */
  dirname: (path) => win32.parse(path).dir || ".",

  /** @type {(path: string, suffix?: string) => string} */
  basename: (path, suffix) => parts.basename(syntax, path, suffix),

  /** @param {string} path */
  extname: (path) => parts.extensionOf(parts.basename(syntax, path)),

  /** @param {parts.Parsed} pathObject */
  format: (pathObject) => parts.format("\\", pathObject),

  /** @param {string} path */
  parse(path) {
    requireString(path);
    return parts.parse(syntax, path, rootLength(path));
  },

  /** @type {(path: string, pattern: string) => boolean} */
  matchesGlob: (path, pattern) => require("./glob.js").matchesGlob(path, pattern, true),

  sep: "\\",
  delimiter: ";",
};

module.exports = Object.assign(win32, { win32, posix: require("./posix.js"), _makeLong: win32.toNamespacedPath });
