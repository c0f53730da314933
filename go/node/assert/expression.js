// Finds the source of the call that failed, for the message of assert.ok.
"use strict";

const { callerLine } = require("./native");

const name = String.raw`[\p{ID_Continue}$#]+`;
const receiver = new RegExp(String.raw`${name}(?:\??\.${name}|\[[^\[\]]*\])*(?:\??\.)?$`, "u");
const token = /(["'`])(?:\\.|(?!\1)[^\\])*\1|[();]/g;

/** The longest chain of names that is sought before the place of the call. */
const lookBack = 200;

/** @returns {string | undefined} As much of the call as stands on its line. */
function failedCall() {
  const [line, column] = callerLine() ?? [];
  if (line === undefined || column === undefined) return undefined;
  const start = receiver.exec(line.slice(Math.max(column - lookBack, 0), column))?.[0] ?? "";
  let rest = line.slice(column);
  let depth = 0;
  for (const { 0: sign, index } of rest.matchAll(token)) {
    if (sign === "(") depth++;
    if (sign === ")" ? --depth <= 0 : sign === ";" && depth === 0) {
      rest = rest.slice(0, sign === ")" ? index + 1 : index);
      break;
    }
  }
  // oxlint-disable-next-line no-control-regex
  return (start + rest).replace(/[\0-\x08\v\f\x0e-\x1f]/g, (control) => JSON.stringify(control).slice(1, -1));
}

exports.failedCall = failedCall;
