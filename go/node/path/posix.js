// node:path/posix, which is node:path too: the runtime's paths have slashes on every system.
"use strict";

const parts = require("./parts.js");

const { requireString } = parts;

/** @type {parts.Syntax} */
const syntax = { sep: "/", isSeparator: (character) => character === "/", driveLength: () => 0 };

/** @type {(path: string, isRooted: boolean) => string} Without a slash at either end. */
function tidy(path, isRooted) {
  const isTidy = !path.includes("//") && !path.includes("/.") && path[0] !== ".";
  if (isTidy) return path.slice(isRooted ? 1 : 0, path.endsWith("/") ? -1 : undefined);
  return parts.simplify(path.split("/"), isRooted).join("/");
}

const posix = {
  /** @param {string[]} paths */
  resolve(...paths) {
    let whole = "";
    for (let i = paths.length - 1; i >= 0 && whole[0] !== "/"; i--) {
      if (typeof paths[i] !== "string") requireString(paths[i], `paths[${i}]`);
      if (paths[i] !== "") whole = whole === "" ? paths[i] : `${paths[i]}/${whole}`;
    }
    if (whole[0] !== "/") {
      /** @type {string} */
      const cwd = /** @type {any} */ (require("../process")).cwd();
      if (cwd !== "") whole = `${cwd}/${whole}`;
    }
    return whole[0] === "/" ? `/${tidy(whole, true)}` : tidy(whole, false) || ".";
  },

  /** @param {string} path */
  normalize(path) {
    requireString(path);
    const isRooted = path[0] === "/";
    const body = tidy(path, isRooted);
    if (isRooted && body === "") return "/";
    return (isRooted ? "/" : "") + (body || ".") + (path.endsWith("/") ? "/" : "");
  },

  /** @param {string} path */
  isAbsolute(path) {
    requireString(path);
    return path[0] === "/";
  },

  /**
   * @param {string[]} paths
   * @returns {string}
   */
  join(...paths) {
    let whole = "";
    for (const path of paths) {
      requireString(path);
      if (path !== "") whole = whole === "" ? path : `${whole}/${path}`;
    }
    return posix.normalize(whole);
  },

  /**
   * @param {string} from
   * @param {string} to
   * @returns {string}
   */
  relative(from, to) {
    requireString(from, "from");
    requireString(to, "to");
    const [start, end] = [from, to].map((path) => posix.resolve(path).split("/").filter(Boolean));
    return parts.route(start, end, Object.is).join("/");
  },

  /** @param {string} path */
  toNamespacedPath: (path) => path,

  /** @param {string} path */
  dirname(path) {
    requireString(path);
    const { start } = parts.lastName(syntax, path, 0);
    if (start <= 1) return path[0] === "/" ? "/" : ".";
    return start === 2 && path[0] === "/" ? "//" : path.slice(0, start - 1);
  },

  /** @type {(path: string, suffix?: string) => string} */
  basename: (path, suffix) => parts.basename(syntax, path, suffix),

  /** @param {string} path */
  extname: (path) => parts.extensionOf(parts.basename(syntax, path)),

  /** @param {parts.Parsed} pathObject */
  format: (pathObject) => parts.format("/", pathObject),

  /** @param {string} path */
  parse(path) {
    requireString(path);
    return parts.parse(syntax, path, path[0] === "/" ? 1 : 0);
  },

  /** @type {(path: string, pattern: string) => boolean} */
  matchesGlob: (path, pattern) => require("./glob.js").matchesGlob(path, pattern, false),

  sep: "/",
  delimiter: ":",

  /** @returns {any} */
  get win32() {
    return require("./win32.js");
  },
  set win32(value) {
    Object.defineProperty(posix, "win32", { value, writable: true });
  },

  /** @type {any} */
  posix: undefined,

  /** @param {string} path */
  _makeLong: (path) => path,
};
posix.posix = posix;

module.exports = posix;
