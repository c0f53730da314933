// Where the prompt and the line stand on a terminal, and how they are drawn.
"use strict";

const { stripEscapes } = require("../../web/console/colors.js");
const { textWidth } = require("../../web/console/native");
const { clearScreenDown, cursorTo, moveCursor } = require("./cursor.js");

/** @typedef {import("./base.js").BaseInterface} Interface */

/** @type {(rl: Interface, text: string) => { cols: number, rows: number }} Where the cursor is after the text. */
function positionAfter({ columns, tabSize }, text) {
  let rows = 0;
  let offset = 0;
  for (const character of stripEscapes(text)) {
    if (character === "\n") {
      rows += Math.ceil(offset / columns) || 1;
      offset = 0;
    } else if (character === "\t") {
      offset += tabSize - (offset % tabSize);
    } else {
      const width = textWidth(character);
      // A wide character does not start in the last column.
      offset += width === 2 && (offset + 1) % columns === 0 ? 3 : width;
    }
  }
  const cols = offset % columns;
  return { cols, rows: rows + (offset - cols) / columns };
}

/** @param {Interface} rl */
function redraw(rl) {
  const text = rl._prompt + rl.line;
  const end = positionAfter(rl, text);
  const cursor = rl.getCursorPos();
  moveCursor(rl.output, 0, -rl.prevRows);
  cursorTo(rl.output, 0);
  clearScreenDown(rl.output);
  rl._writeToOutput(text);
  // A terminal starts the next row only when it has something to put there.
  if (end.cols === 0) rl._writeToOutput(" ");
  cursorTo(rl.output, cursor.cols);
  moveCursor(rl.output, 0, Math.min(cursor.rows - end.rows, 0));
  rl.prevRows = cursor.rows;
}

/** @type {(rl: Interface, distance: number) => void} */
function moveBy(rl, distance) {
  if (distance === 0) return;
  const before = rl.getCursorPos();
  rl.cursor = Math.max(0, Math.min(rl.cursor + distance, rl.line.length));
  const after = rl.getCursorPos();
  if (before.rows === after.rows) moveCursor(rl.output, after.cols - before.cols, 0);
  else rl._refreshLine();
}

/** @type {(rl: Interface, text: string) => void} */
function insert(rl, text) {
  const before = rl.getCursorPos();
  const isAtEnd = rl.cursor >= rl.line.length;
  rl.line = rl.line.slice(0, rl.cursor) + text + rl.line.slice(rl.cursor);
  rl.cursor += text.length;
  if (isAtEnd && rl.getCursorPos().rows === before.rows) rl._writeToOutput(text);
  else rl._refreshLine();
}

/** @type {(rl: Interface, choices: string[]) => string} An empty choice starts a new group. */
function inColumns({ columns }, choices) {
  const widths = choices.map((choice) => textWidth(stripEscapes(choice)));
  const cell = Math.max(...widths) + 2;
  const perRow = columns === Infinity ? 1 : Math.floor(columns / cell) || 1;
  let text = "\r\n";
  let used = 0;
  choices.forEach((choice, i) => {
    if (choice === "" || used === perRow) [text, used] = [`${text}\r\n`, 0];
    else if (used > 0) text += " ".repeat(cell - widths[i - 1]);
    text += choice || "\r\n";
    if (choice !== "") used++;
  });
  return used > 0 ? `${text}\r\n\r\n` : text;
}

exports.positionAfter = positionAfter;
exports.redraw = redraw;
exports.moveBy = moveBy;
exports.insert = insert;
exports.inColumns = inColumns;
