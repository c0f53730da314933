// Colours a regular expression literal by the depth of each of its parts.
"use strict";

const token =
  /(?<opening>\\[pPu]\{(?=[^}]*\})|\\k<(?=[^>]*>))|(?<escape>\\x[\dA-Fa-f]{0,2}|\\[pP]\{|\\.)|\{(?<least>\d*)(?<comma>,?)(?<most>\d*)\}|./suy;
const groupPrefix = /\?(?:[:=!]|<[=!])|\?<([^>]*)>/y;

/**
 * @param {string} literal
 * @param {string[]} palette
 * @param {(text: string, color: string) => string} paint
 */
function highlight(literal, palette, paint) {
  const end = literal.lastIndexOf("/");
  const source = literal.slice(1, end);
  let result = "";
  let depth = 0;
  /** @type {(text: string, deeper: number) => void} */
  const add = (text, deeper) => {
    if (text !== "") result += paint(text, palette[Math.max(depth + deeper, 0) % palette.length]);
  };

  add("/", 0);
  let inClass = false;
  let classStart = 0;
  for (let at = 0; at < source.length;) {
    token.lastIndex = at;
    const match = /** @type {RegExpExecArray} */ (token.exec(source));
    const { opening, escape, least, comma, most } = match.groups ?? {};
    const isCount = least !== undefined && !inClass && (least !== "" || comma !== "");
    const text = least !== undefined && !isCount ? "{" : match[0];
    at += text.length;

    if (opening !== undefined) {
      const [closing, level] = opening.endsWith("<") ? [">", 0] : ["}", 1];
      const name = source.slice(at, source.indexOf(closing, at));
      at += name.length + 1;
      add(opening, level);
      add(name, level + 1);
      add(closing, level);
    } else if (inClass) {
      if (text === "]") {
        inClass = false;
        depth--;
      }
      const isRange = text === "-" && at - 1 > classStart && source[at] !== "]";
      add(text, isRange ? 2 : 1);
    } else if (escape !== undefined) {
      add(text, 2);
    } else if (isCount) {
      add("{", 1);
      add(least, 3);
      add(comma, 2);
      add(most, 3);
      add("}", 1);
    } else if (text === "[") {
      add(text, 1);
      inClass = true;
      classStart = at;
      depth++;
    } else if (text === "(") {
      add(text, 1);
      groupPrefix.lastIndex = at;
      const [prefix = "", groupName] = groupPrefix.exec(source) ?? [];
      at += prefix.length;
      if (groupName === undefined) {
        add(prefix, 1);
      } else {
        add("?<", 1);
        add(groupName, 2);
        add(">", 1);
      }
      depth++;
    } else if (text === ")") {
      depth--;
      add(text, 1);
    } else {
      add(text, "^$|*+?,".includes(text) ? 4 : text === "." ? 3 : 2);
    }
  }
  depth = 0;
  add("/", 0);
  add(literal.slice(end + 1), 1);
  return result;
}

exports.highlight = highlight;
