// Draws the view that `state` describes. Text from the data only ever becomes text nodes.
// oxlint-disable no-unused-vars -- the page joins its three scripts
"use strict";

const PAGE = 200;
/** @type {Record<string, string>} */
const STATUS = { p: "pass", f: "fail", s: "skip", [NOT_RUN]: "not run" };

/** @type {(id: string) => any} */
const $ = (id) => document.getElementById(id);

/** @type {(tag: string, properties: object, ...children: (Node | string)[]) => HTMLElement} */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** @type {(text: string, changes: Partial<State>, className?: string) => HTMLElement} */
const link = (text, changes, className = "") => element("a", { href: address(changes), className }, text);
/** @param {number} n */
const number = (n) => n.toLocaleString("en-US");
/** @type {(n: number, noun: string) => string} */
const count = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
/** @param {Counts} counts Never rounds up to 100%. */
const percent = ({ p, all }) => (all ? Math.min((100 * p) / all, p < all ? 99.99 : 100).toFixed(2) + "%" : "–");

/** @param {Counts} counts */
function bar(counts) {
  const parts = /** @type {const} */ (["p", "f", "s"]).filter((status) => counts[status]);
  return element(
    "div",
    { className: "bar", ariaHidden: "true" },
    ...parts.map((className) => element("i", { className, style: `flex: ${counts[className]}` })),
  );
}

/** @type {(counts: Counts, statuses: ("p" | "f" | "s")[], place: Partial<State>) => (Node | string)[]} Each count leads to just its tests. */
const countLinks = (counts, statuses, place) =>
  statuses
    .flatMap((show) => {
      const text = `${number(counts[show])} ${STATUS[show]}`;
      return [", ", counts[show] ? link(text, { ...place, search: "", show }, show) : text];
    })
    .slice(1);

/** @param {number} index A lone run needs no choosing. */
const runKey = (index) => (runs.length > 1 ? String(index) : "");

/** @type {(run: Run, index: number) => HTMLElement} */
function runCard(run, index) {
  const counts = tally(run, everyTest);
  const links = countLinks(counts, ["p", "f", "s"], { ...HOME, run: runKey(index) });
  const card = element(
    "section",
    {},
    element("h2", {}, run.label),
    element("strong", {}, percent(counts)),
    ` of ${count(counts.all, "file")}`,
  );
  card.append(bar(counts), element("p", {}, ...links));
  const caveats = [
    run.caveat,
    counts.all < paths.length ? `${number(counts.all)} of this page's ${count(paths.length, "file")}` : "",
  ].filter(Boolean);
  if (caveats.length) card.append(element("p", { className: "caveat" }, "Partial run: " + caveats.join("; ")));
  return card;
}

/** @type {(label: string, className: string, ...children: (Node | string)[]) => HTMLElement} A narrow screen shows the label in the cell. */
function cell(label, className, ...children) {
  const node = element("td", { className }, ...children);
  node.dataset.label = label;
  return node;
}

/** @type {(table: HTMLTableElement, ...first: string[]) => void} */
function setHeadings(table, ...first) {
  const headings = [...first.map((text) => [text, "fact"]), ...runs.map((run) => [run.label, ""])];
  table.tHead?.replaceChildren(element("tr", {}, ...headings.map(([text, className]) => element("th", { scope: "col", className }, text))));
}

/** @type {(heading: Node | string, tests: number[], matching: number, place: Partial<State>) => HTMLElement} */
function groupRow(heading, tests, matching, place) {
  const row = element("tr", {}, element("th", { scope: "row" }, heading), cell("Files", "fact", number(tests.length)));
  if (isFiltered()) row.append(cell("Matching", "fact", number(matching)));
  runs.forEach((run, index) => {
    const counts = tally(run, tests);
    if (counts.all === 0) return row.append(cell(run.label, "absent", STATUS[NOT_RUN]));
    const whole = element("span", { className: counts.all < tests.length ? "caveat" : "" }, ` of ${number(counts.all)}`);
    const links = countLinks(counts, counts.s ? ["f", "s"] : ["f"], { ...place, run: runKey(index) });
    const rate = element(
      "div",
      { className: "rate" },
      element("span", {}, element("b", {}, percent(counts)), whole),
      " ",
      element("span", {}, ...links),
    );
    row.append(cell(run.label, "", element("div", {}, rate, bar(counts))));
  });
  return row;
}

const collator = new Intl.Collator("en", { numeric: true });

/** @type {(scope: number[], matches: Set<number>) => void} */
function renderGroups(scope, matches) {
  const view = views[state.view];
  const keys = view.keys && !state.group ? view.keys : subfolder;
  /** @type {Map<string, number[]>} */
  const members = new Map();
  for (const test of scope) {
    for (const key of keys(test)) {
      if (!members.has(key)) members.set(key, []);
      members.get(key)?.push(test);
    }
  }
  const groups = [...members]
    .map(([key, tests]) => ({
      key,
      tests,
      matching: tests.filter((test) => matches.has(test)),
      failures: state.order ? failuresOf(tests) : 0,
    }))
    .filter((group) => group.matching.length > 0)
    .sort((a, b) => b.failures - a.failures || collator.compare(a.key, b.key));

  const table = $("groups");
  setHeadings(table, keys === subfolder ? "Folder" : view.heading, "Files", ...(isFiltered() ? ["Matching"] : []));
  const name = [state.group, state.folder].filter(Boolean).join(" in ");
  table.tBodies[0].replaceChildren(groupRow(name ? "All of " + name : "All", scope, matches.size, {}));
  table.tBodies[1].replaceChildren(
    ...groups.map(({ key, tests, matching }) => {
      const place = keys === subfolder ? { folder: state.folder + key } : { group: key };
      return groupRow(link(key, place), tests, matching.length, place);
    }),
  );
}

/** @param {number} test */
function testRow(test) {
  const heading = element(
    "th",
    { scope: "row" },
    state.test ? data.prefix + paths[test] : link(paths[test].slice(state.folder.length), { test: paths[test] }),
  );
  if (state.test) {
    const tags = [strings[editions[test]], ...features[test].map((i) => strings[i])].filter(Boolean);
    heading.append(element("p", {}, tags.join(", ")));
  }
  for (const run of state.test ? runs : chosenRuns()) {
    if (run.messages[test]) heading.append(element("pre", {}, (runs.length > 1 ? run.label + "\n" : "") + strings[run.messages[test]]));
  }
  return element(
    "tr",
    {},
    heading,
    ...runs.map((run) => cell(run.label, run.statuses[test] === NOT_RUN ? "absent" : run.statuses[test], STATUS[run.statuses[test]])),
  );
}

/** @type {number[]} */
let unlisted = [];

/** @param {number} rows @returns {HTMLElement[]} the rows that were added */
function listMore(rows) {
  const added = unlisted.splice(0, rows).map(testRow);
  for (const row of added) $("tests").tBodies[0].append(row);
  $("more").hidden = unlisted.length === 0;
  $("more").textContent = `Show more (${number(unlisted.length)} left)`;
  return added;
}

/** @type {(tests: number[], rows: number) => void} */
function renderTests(tests, rows) {
  unlisted = tests;
  if (state.order) {
    const failures = new Map(tests.map((test) => [test, failuresOf([test])]));
    unlisted.sort((a, b) => Number(failures.get(b)) - Number(failures.get(a)));
  }
  $("tests").hidden = unlisted.length === 0;
  setHeadings($("tests"), "Test");
  $("tests").tBodies[0].replaceChildren();
  listMore(rows);
}

function renderTrail() {
  /** @type {(Node | string)[]} */
  const trail = [link("All", { group: "", folder: "" })];
  if (state.group) trail.push(" / ", link(state.group, { folder: "" }));
  const names = (state.test || state.folder).split("/");
  let folder = "";
  for (const name of names.slice(0, -1)) {
    folder += name + "/";
    trail.push(" / ", link(name, { folder }));
  }
  if (state.test) trail.push(" / " + names.at(-1));
  $("trail").replaceChildren(...trail);
}

function title() {
  /** @param {string} id */
  const choice = (id) => ($(id).value ? $(id).selectedOptions[0].text : "");
  const place = [state.group, state.folder].filter(Boolean).join(" in ");
  const parts = state.test
    ? [state.test]
    : [state.search && `“${state.search}”`, choice("show"), choice("run"), place, views[state.view].title, choice("order")];
  return [...parts, data.title].filter(Boolean).join(" · ");
}

/** @param {number} rows how many tests to list */
function render(rows = PAGE) {
  readState();
  for (const id of /** @type {const} */ (["search", "show", "run", "order"])) if ($(id).value !== state[id]) $(id).value = state[id];
  for (const tab of $("views").children) {
    tab.href = address({ view: tab.name, group: "", folder: "" });
    tab.ariaCurrent = tab.name === state.view ? "page" : null;
  }
  document.title = title();
  renderTrail();

  const scope = state.test ? [paths.indexOf(state.test)].filter((test) => test >= 0) : testsInScope();
  const matches = state.test ? scope : scope.filter(matcher());
  $("count").textContent = matches.length ? count(matches.length, "test") : "No test matches";
  $("groups").hidden = Boolean(state.test) || scope.length === 0;
  $("filter-note").hidden = $("groups").hidden || !isFiltered();
  $("edition-note").hidden = $("groups").hidden || state.view !== "edition";
  renderGroups(scope, new Set(matches));
  // A search or a filter lists every match; otherwise only the files of the folder itself are listed.
  renderTests(state.test || state.search || state.show ? matches : matches.filter((test) => subfolder(test).length === 0), rows);
}
