// The text that a run of tests prints.
"use strict";

/** @typedef {import("./case.js").Case} Case */

/** @type {(test: Case) => Case[]} */
const descendants = (test) => test.children.flatMap((child) => [child, ...descendants(child)]);

/** @param {Case} test */
function outcomeOf({ skip, todo, failure, state }) {
  if (failure && !todo) return failure.cancelled ? "cancelled" : "fail";
  return skip ? "skipped" : todo ? "todo" : state === "over" ? "pass" : "cancelled";
}

/** @param {Case} test */
function headline(test) {
  const { skip, todo, failure } = test;
  const remark = skip ? (skip === true ? "SKIP" : skip) : todo && (todo === true ? "TODO" : todo);
  const sign = failure ? (todo ? "⚠" : "✖") : skip ? "﹣" : "✔";
  return `${sign} ${test.name} (${Number(test.duration.toFixed(6))}ms)${remark ? ` # ${remark}` : ""}`;
}

/** @type {(test: Case) => string[]} */
function resultLines(test) {
  const inner = test.children.flatMap(resultLines).map((line) => `  ${line}`);
  return [...(inner.length > 0 ? [`▶ ${test.name}`, ...inner] : []), headline(test), ...test.diagnostics.map((text) => `ℹ ${text}`)];
}

/** @type {(root: Case, duration: number) => { lines: string[], failed: boolean }} */
function summary(root, duration) {
  const all = descendants(root);
  const tests = all.filter(({ isSuite }) => !isSuite);
  const counts = ["pass", "fail", "cancelled", "skipped", "todo"].map(
    (outcome) => `${outcome} ${tests.filter((test) => outcomeOf(test) === outcome).length}`,
  );
  const lines = [
    `tests ${tests.length}`,
    `suites ${all.length - tests.length}`,
    ...counts,
    `duration_ms ${Number(duration.toFixed(6))}`,
  ].map((line) => `ℹ ${line}`);

  const failures = [root, ...all].filter((test) => test.failure && !test.todo);
  if (failures.length > 0) lines.push("", "✖ failing tests:");
  // A failure that only counts those within adds nothing.
  for (const test of failures.filter(({ failure }) => !failure?.isInherited)) {
    const shown = require("../../web/console/inspect.js").inspect(test.failure?.error);
    lines.push("", headline(test), `  ${shown.replaceAll("\n", "\n  ")}`);
  }
  return { lines, failed: failures.length > 0 };
}

exports.resultLines = resultLines;
exports.summary = summary;
