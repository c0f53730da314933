// Where inspect breaks lines: the entries of an object go on one line, in columns, or on a line each.
"use strict";

const { textWidth } = require("./native");
const { stripEscapes } = require("./colors.js");

/** @typedef {import("./inspector.js").Inspector} Inspector */

/** @type {(entries: string[], separator: string) => string} Unlike join, + does not copy the text again at every level. */
const link = (entries, separator) => entries.reduce((text, entry, i) => (i === 0 ? entry : text + separator + entry), "");

/** @type {(inspector: Inspector, entries: string[], reserved: number) => boolean} */
function fitsOnLine({ options }, entries, reserved) {
  let length = reserved + entries.length;
  if (length + entries.length > options.breakLength) return false;
  for (const entry of entries) length += options.colors ? stripEscapes(entry).length : entry.length;
  return length <= options.breakLength;
}

/**
 * Puts many short entries in rows, so that the block is roughly square on a screen.
 * @param {Inspector} inspector
 * @param {string[]} entries
 * @param {ArrayLike<unknown>} list
 */
function inColumns({ options, indent }, entries, list) {
  const isCut = entries.length > (options.maxArrayLength ?? Infinity);
  const cells = isCut ? entries.slice(0, -1) : entries;
  const widths = cells.map((cell) => textWidth(options.colors ? stripEscapes(cell) : cell) + ", ".length);
  const total = widths.reduce((sum, width) => sum + width, 0);
  const widest = widths.reduce((most, width) => Math.max(most, width), 0);
  const isUneven = total / widest <= 5 && widest > 8;
  if (widest * 3 + indent >= options.breakLength || isUneven) return entries;

  // A character is about 2.5 times as high as it is wide. Cells of mixed widths count as narrower than the widest.
  const typical = Math.max(widest - 3 - Math.sqrt(widest - total / entries.length), 1);
  const square = Math.round(Math.sqrt(2.5 * typical * cells.length) / typical);
  const count = Math.min(square, Math.floor((options.breakLength - indent) / widest), Number(options.compact) * 4, 15);
  if (count <= 1) return entries;

  const columnWidths = Array.from({ length: count }, () => 0);
  widths.forEach((width, i) => (columnWidths[i % count] = Math.max(columnWidths[i % count], width)));
  const alignRight = entries.every((_, i) => typeof list[i] === "number" || typeof list[i] === "bigint");
  const rows = [];
  for (let first = 0; first < cells.length; first += count) {
    const row = cells.slice(first, first + count).map((cell, column, all) => {
      const padding = " ".repeat(columnWidths[column] - widths[first + column]);
      if (column === all.length - 1) return alignRight ? padding + cell : cell;
      return alignRight ? `${padding}${cell}, ` : `${cell}, ${padding}`;
    });
    rows.push(row.join(""));
  }
  return isCut ? [...rows, entries[cells.length]] : rows;
}

/**
 * The layout of `compact: true`, which keeps brackets on the lines of the entries.
 * @type {(inspector: Inspector, entries: string[], frame: Frame) => string}
 */
function arrangeTightly(inspector, entries, { head, open, close }) {
  const start = head ? `${open} ${head}` : open;
  if (!head.includes("\n") && fitsOnLine(inspector, entries, 0)) return `${start} ` + link(entries, ", ") + ` ${close}`;
  const newline = `\n${" ".repeat(inspector.indent + 2)}`;
  return start + (start.length === 1 ? " " : newline) + link(entries, `,${newline}`) + " " + close;
}

/**
 * @typedef {object} Frame
 * @property {string} head What stands before the brackets, such as a date or a stack.
 * @property {string} open The opening bracket, with the name of the class.
 * @property {string} close
 * @property {ArrayLike<unknown>} [list] The object, if its entries may go in columns.
 */

/**
 * @param {Inspector} inspector
 * @param {string[]} entries
 * @param {Frame} frame
 * @param {number} height How many levels lie within the last of the entries that has any.
 */
function arrange(inspector, entries, frame, height) {
  const { compact } = inspector.options;
  if (compact === true) return arrangeTightly(inspector, entries, frame);
  const { head, open, close, list } = frame;
  const start = head ? `${head} ${open}` : open;
  let lines = entries;
  if (typeof compact === "number" && compact >= 1) {
    if (list !== undefined && entries.length > 6) lines = inColumns(inspector, entries, list);
    const reserved = entries.length + inspector.indent + open.length + head.length + 10;
    if (height < compact && lines.length === entries.length && fitsOnLine(inspector, lines, reserved)) {
      const line = lines.join(", ");
      if (!line.includes("\n") && !head.includes("\n")) return `${start} ${line} ${close}`;
    }
  }
  const newline = `\n${" ".repeat(inspector.indent)}`;
  return start + newline + "  " + link(lines, `,${newline}  `) + newline + close;
}

exports.arrange = arrange;
