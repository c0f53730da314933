// The grid that console.table draws.
"use strict";

const { kindOf, peekEntries, textWidth } = require("./native");
const { stripEscapes } = require("./colors.js");

/** @typedef {[heading: string, cells: string[]]} Column */

/** @param {Column[]} columns The first has a cell in every row. */
function draw(columns) {
  /** @param {string} text */
  const widthOf = (text) => textWidth(stripEscapes(text));
  const widths = columns.map(([heading, cells]) => cells.reduce((most, cell) => Math.max(most, widthOf(cell)), widthOf(heading)));
  /** @param {string} corners */
  const rule = ([left, middle, right]) => left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  /** @param {string[]} cells */
  const line = (cells) => `│ ${cells.map((cell, i) => cell + " ".repeat(widths[i] - widthOf(cell))).join(" │ ")} │`;
  const rows = columns[0][1].map((_, row) => line(columns.map(([, cells]) => cells[row] ?? "")));
  return [rule("┌┬┐"), line(columns.map(([heading]) => heading)), rule("├┼┤"), ...rows, rule("└┴┘")].join("\n");
}

/**
 * @param {any} data
 * @param {readonly any[] | undefined} properties The columns to show, if not all.
 * @param {object} options For inspect.
 */
function tabulate(data, properties, options) {
  /** @param {any} value */
  const cell = (value) => {
    const isLarge =
      typeof value === "object" && value !== null && !Array.isArray(value) && !ArrayBuffer.isView(value) && Object.keys(value).length > 2;
    return require("./inspect.js").inspect(value, { depth: isLarge ? -1 : 0, maxArrayLength: 3, breakLength: Infinity, ...options });
  };

  const kind = kindOf(data);
  if (["Map", "Set", "MapIterator", "SetIterator"].includes(kind)) {
    const [items, paired] = peekEntries(data);
    const cells = items.map(cell);
    /** @type {Column[]} */
    const columns =
      paired && kind.startsWith("Map")
        ? [
            ["Key", cells.filter((_, i) => i % 2 === 0)],
            ["Values", cells.filter((_, i) => i % 2 === 1)],
          ]
        : [["Values", cells]];
    return draw([["(iteration index)", columns[0][1].map((_, i) => cell(i))], ...columns]);
  }

  const indices = Object.keys(data);
  /** @type {Record<string, string[]>} */
  const named = Object.create(null);
  /** @type {string[]} */
  const primitives = [];
  indices.forEach((index, row) => {
    const item = data[index];
    const isPrimitive = Object(item) !== item;
    if (isPrimitive && properties === undefined) primitives[row] = cell(item);
    else
      for (const key of properties ?? Object.keys(item))
        (named[key] ??= [])[row] = !isPrimitive && Object.hasOwn(item, key) ? cell(item[key]) : "";
  });
  /** @type {Column[]} */
  const columns = [["(index)", indices], ...Object.entries(named)];
  return draw(primitives.length > 0 ? [...columns, ["Values", primitives]] : columns);
}

exports.tabulate = tabulate;
