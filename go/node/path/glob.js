// Glob patterns as Bash has them: *, ?, classes, braces, extended groups and **. Wildcards do not match a leading dot.
"use strict";

const { codedError, validateString } = require("../errors");

const mostAlternatives = 10_000;

/** @type {Record<string, string | undefined>} */
const namedClasses = {
  alnum: "\\p{L}\\p{Nl}\\p{Nd}",
  alpha: "\\p{L}\\p{Nl}",
  ascii: "\\x00-\\x7f",
  blank: "\\p{Zs}\\t",
  cntrl: "\\p{Cc}",
  digit: "\\p{Nd}",
  lower: "\\p{Ll}",
  punct: "\\p{P}",
  space: "\\s",
  upper: "\\p{Lu}",
  word: "\\p{L}\\p{Nl}\\p{Nd}\\p{Pc}",
  xdigit: "A-Fa-f0-9",
};

/**
 * Splits what follows an opening bracket at a delimiter, up to the bracket's match.
 * @param {string} text
 * @param {number} at The index of the bracket.
 * @param {string} signs The opening bracket, the delimiter and the closing bracket.
 */
function splitGroup(text, at, [open, delimiter, close]) {
  const choices = [];
  for (let i = at + 1, start = i, depth = 0; i < text.length; i++) {
    if (depth === 0 && (text[i] === delimiter || text[i] === close)) {
      choices.push(text.slice(start, i));
      start = i + 1;
      if (text[i] === close) return { choices, end: start };
    } else if (text[i] === open) depth++;
    else if (text[i] === close) depth--;
  }
  return undefined;
}

/** @param {string} text Such as "1..5" or "a..e". */
function expandRange(text) {
  const [, first, last] = /^(-?\d+)\.\.(-?\d+)$/.exec(text) ?? /^([a-z])\.\.([a-z])$/i.exec(text) ?? [];
  if (first === undefined) return undefined;
  const isNumeric = /\d/.test(first);
  const [low, high] = [first, last].map((bound) => (isNumeric ? Number(bound) : bound.charCodeAt(0))).sort((a, b) => a - b);
  const width = /^0\d/.test(first) ? first.length : 0;
  const length = Math.min(high - low, mostAlternatives) + 1;
  return Array.from({ length }, (_, i) => (isNumeric ? `${low + i}`.padStart(width, "0") : String.fromCharCode(low + i)));
}

/** @type {(pattern: string, found?: string[]) => string[]} */
function expandBraces(pattern, found = []) {
  for (let at = pattern.indexOf("{"); at >= 0; at = pattern.indexOf("{", at + 1)) {
    const group = splitGroup(pattern, at, "{,}");
    const choices = group && (group.choices.length > 1 ? group.choices : expandRange(group.choices[0]));
    if (!choices) continue;
    for (const choice of choices) expandBraces(pattern.slice(0, at) + choice + pattern.slice(group.end), found);
    return found;
  }
  if (found.push(pattern) > mostAlternatives) {
    throw codedError(RangeError, "ERR_OUT_OF_RANGE", `The braces of a glob pattern may stand for at most ${mostAlternatives} patterns`);
  }
  return found;
}

/** @type {(negated: string, members: string) => string} */
function translateClass(negated, members) {
  /** @param {string} character */
  const literal = (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`;
  const source = members.replace(/\[:(\w+):\]|(.)-(.)|./gsu, (whole, name, low, high) => {
    if (name !== undefined) return namedClasses[name] ?? "";
    if (low === undefined) return literal(whole);
    return low <= high ? `${literal(low)}-${literal(high)}` : "";
  });
  return `[${negated && "^"}${source}]`;
}

/** @type {(glob: string) => string} The source of a regular expression for one name. */
function translate(glob) {
  let source = "";
  for (let at = 0; at < glob.length;) {
    const sign = glob[at];
    const group = "?*+@!".includes(sign) && glob[at + 1] === "(" ? splitGroup(glob, at + 1, "(|)") : undefined;
    const members = sign === "[" ? /^\[([!^]?)((?:\[:\w+:\]|.)(?:\[:\w+:\]|[^\]])*)\]/su.exec(glob.slice(at)) : null;
    if (group) {
      const any = `(?:${group.choices.map(translate).join("|")})`;
      source += sign === "!" ? `(?!${any}${translate(glob.slice(group.end))}$).*` : any + (sign === "@" ? "" : sign);
      at = group.end;
    } else if (members) {
      source += translateClass(members[1], members[2]);
      at += members[0].length;
    } else {
      if (sign !== "*") source += sign === "?" ? "." : sign.replace(/[$()+.[\\\]^{|}]/, "\\$&");
      else if (!source.endsWith(".*") || source.endsWith("\\.*")) source += ".*";
      at++;
    }
  }
  return source;
}

/** @type {(glob: string) => (name: string) => boolean} Makes the test for one name of a path. */
function nameMatcher(glob) {
  if (!/[*?[(]/.test(glob)) return (name) => name === glob;
  const expression = new RegExp(`^${translate(glob)}$`, "su");
  const allowsDot = /^(?:[?*+@]\((?:[^)]*\|)?)?\./.test(glob);
  return (name) => name !== "" && name !== "." && name !== ".." && (allowsDot || name[0] !== ".") && expression.test(name);
}

/** @param {string[]} names */
function withoutDetours(names) {
  /** @type {string[]} */
  const kept = [];
  names.forEach((name, i) => {
    if (name === ".." && kept.length > 0 && !["", ".", "..", "**"].includes(kept[kept.length - 1])) kept.pop();
    else if (i === 0 || i === names.length - 1 || (name !== "." && name !== "")) kept.push(name);
  });
  return kept;
}

/** @type {(names: string[], globs: string[]) => boolean} */
function matchNames(names, globs) {
  // How many names the globs so far can account for.
  let reached = new Set([0]);
  globs.forEach((glob, position) => {
    const next = new Set();
    const matches = nameMatcher(glob);
    for (let count of reached) {
      if (glob !== "**") {
        if (count < names.length && matches(names[count])) next.add(count + 1);
        continue;
      }
      if (position < globs.length - 1) next.add(count);
      while (count < names.length && names[count][0] !== ".") next.add(++count);
    }
    reached = next;
  });
  return reached.has(names.length) || (names.at(-1) === "" && reached.has(names.length - 1));
}

/** @type {(path: string, pattern: string, isWindows: boolean) => boolean} */
function matchesGlob(path, pattern, isWindows) {
  validateString(path, "path");
  validateString(pattern, "pattern");
  const names = withoutDetours(path.split(isWindows ? /[\\/]/ : "/"));
  return expandBraces(pattern).some((choice) => matchNames(names, withoutDetours(choice.split(/[\\/]/))));
}

exports.expandBraces = expandBraces;
exports.nameMatcher = nameMatcher;
exports.matchesGlob = matchesGlob;
