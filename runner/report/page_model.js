// The results, and the questions that the page asks of them. html.go describes the data.
/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
// oxlint-disable no-unused-vars -- the page joins its three scripts
"use strict";

/**
 * @typedef {{ label: string, caveat: string, statuses: string, messages: number[] }} Run
 * @typedef {{ p: number, f: number, s: number, all: number }} Counts
 * @typedef {Record<"view" | "group" | "folder" | "search" | "show" | "run" | "order" | "test", string>} State
 * @typedef {{ title: string, heading: string, keys?: (test: number) => string[] }} View
 */

/** @type {{ title: string, prefix: string, tag: string, paths: string[], features: number[][], editions: number[], runs: Run[], strings: string[] }} */
const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
const { paths, features, editions, runs, strings } = data;
const everyTest = paths.map((_, test) => test);
const NOT_RUN = "-";

/** @type {Record<string, View>} keys gives the groups that a test belongs to at the top level. */
const views = {
  folder: { title: "Folders", heading: "Folder" },
  feature: {
    title: data.tag + "s",
    heading: data.tag,
    keys: (test) => (features[test].length ? features[test].map((i) => strings[i]) : ["(none)"]),
  },
};
if (data.tag === "Feature")
  views.edition = { title: "Editions", heading: "Edition", keys: (test) => [strings[editions[test]] || "(unknown)"] };

/** @type {State} */
const HOME = { view: "", group: "", folder: "", search: "", show: "", run: "", order: "", test: "" };
let state = HOME;

function readState() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  state = /** @type {State} */ (Object.fromEntries(Object.keys(HOME).map((key) => [key, fragment.get(key) ?? ""])));
  if (!Object.hasOwn(views, state.view)) state.view = "folder";
  if (!["p", "f", "s", "differ"].includes(state.show)) state.show = "";
  if (!/^\d+$/.test(state.run) || Number(state.run) >= runs.length) state.run = "";
  if (state.order) state.order = "failures";
}

/** @param {Partial<State>} changes */
const address = (changes) => "#" + new URLSearchParams(Object.entries({ ...state, test: "", ...changes }).filter(([, value]) => value));

const isFiltered = () => Boolean(state.search.trim() || state.show || state.run);
const chosenRuns = () => (state.run ? [runs[Number(state.run)]] : runs);

/** @type {(run: Run, tests: number[]) => Counts} Of the tests that the run has. */
function tally(run, tests) {
  /** @type {Record<string, number>} */
  const counts = { p: 0, f: 0, s: 0, [NOT_RUN]: 0 };
  for (const test of tests) counts[run.statuses[test]]++;
  return { p: counts.p, f: counts.f, s: counts.s, all: tests.length - counts[NOT_RUN] };
}

/** @param {number[]} tests */
const failuresOf = (tests) => chosenRuns().reduce((sum, run) => sum + tally(run, tests).f, 0);

/** The tests of the open folder or group. Rates are of these, whatever the filters are. */
function testsInScope() {
  const { keys } = views[state.view];
  return everyTest.filter((test) => paths[test].startsWith(state.folder) && (!keys || !state.group || keys(test).includes(state.group)));
}

/** @type {string[]} */
const haystacks = [];
/** @param {number} test */
const haystack = (test) =>
  (haystacks[test] ??= [data.prefix + paths[test], ...features[test].map((i) => strings[i])].join("\n").toLowerCase());
const lowered = strings.map((text) => text.toLowerCase());

/** @returns {(test: number) => boolean} whether a test gets past the filters */
function matcher() {
  const words = state.search.toLowerCase().split(/\s+/).filter(Boolean);
  const chosen = chosenRuns();
  /** @type {(run: Run, test: number) => boolean} */
  const shows = (run, test) => {
    const status = run.statuses[test];
    if (status === NOT_RUN) return false;
    if (state.show === "differ") return runs.some((other) => other.statuses[test] !== NOT_RUN && other.statuses[test] !== status);
    return !state.show || status === state.show;
  };
  return (test) =>
    chosen.some((run) => shows(run, test)) &&
    words.every((word) => haystack(test).includes(word) || chosen.some((run) => lowered[run.messages[test]].includes(word)));
}

/** @param {number} test @returns {string[]} the folder below the open one that holds the test, if any */
function subfolder(test) {
  const end = paths[test].indexOf("/", state.folder.length);
  return end < 0 ? [] : [paths[test].slice(state.folder.length, end + 1)];
}
