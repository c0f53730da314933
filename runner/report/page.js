"use strict";
// The whole view is a function of the address's fragment, so that Back works and a view can be linked to.
// Text from the data only ever becomes text nodes.

const $ = (id) => document.getElementById(id);
const { paths, features, editions, runs, strings } = JSON.parse($("data").textContent);
const everyTest = paths.map((_, test) => test);
const PAGE = 200;
const STATUS = { p: "pass", f: "fail", s: "skip", "-": "–" };

// For each view: its title, and the groups that a test belongs to at the top level.
const VIEWS = {
  folder: { title: "Folders", heading: "Folder" },
  feature: {
    title: "Features",
    heading: "Feature",
    keys: (test) => (features[test].length ? features[test].map((i) => strings[i]) : ["(none)"]),
  },
  edition: { title: "Editions", heading: "Edition", keys: (test) => [strings[editions[test]] || "(unknown)"] },
};

let state;
let unlisted = [];

function readState() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  state = Object.fromEntries(["view", "group", "folder", "search", "show", "order"].map((key) => [key, fragment.get(key) ?? ""]));
  if (!Object.hasOwn(VIEWS, state.view)) state.view = "folder";
}

const address = (changes) => "#" + new URLSearchParams(Object.entries({ ...state, ...changes }).filter(([, value]) => value));

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const link = (text, changes) => element("a", { href: address(changes) }, text);
const number = (n) => n.toLocaleString("en-US");

function tally(run, tests) {
  const counts = { p: 0, f: 0, s: 0, "-": 0 };
  for (const test of tests) counts[run.statuses[test]]++;
  return { ...counts, all: tests.length - counts["-"] };
}

// Never rounds up to 100%.
const percent = (part, whole) => (whole ? Math.min((100 * part) / whole, part < whole ? 99.99 : 100).toFixed(2) + "%" : "–");
const spelledOut = (counts) => `${number(counts.p)} pass, ${number(counts.f)} fail, ${number(counts.s)} skip`;

function bar(counts) {
  const parts = ["p", "f", "s"].filter((status) => counts[status]).map((status) => {
    const part = element("i", { className: status });
    part.style.flex = counts[status];
    return part;
  });
  return element("div", { className: "bar", role: "img", ariaLabel: spelledOut(counts), title: spelledOut(counts) }, ...parts);
}

function runCard(run) {
  const counts = tally(run, everyTest);
  const card = element("section", {}, element("h2", {}, run.label), element("strong", {}, percent(counts.p, counts.all)),
    ` of ${number(counts.all)}`, bar(counts), element("p", {}, spelledOut(counts)));
  if (run.caveat) card.append(element("p", { className: "caveat" }, "Partial run: " + run.caveat));
  return card;
}

let haystacks;
function haystack(test) {
  haystacks ??= paths.map((path, i) =>
    ["test/" + path, ...[...features[i], ...runs.map((run) => run.messages[i])].map((s) => strings[s])].join("\n").toLowerCase());
  return haystacks[test];
}

function matchingTests() {
  const { keys } = VIEWS[state.view];
  const words = state.search.toLowerCase().split(/\s+/).filter(Boolean);
  const shown = state.show === "differ"
    ? (test) => runs.some((run) => run.statuses[test] !== runs[0].statuses[test])
    : (test) => !state.show || runs.some((run) => run.statuses[test] === state.show);
  return everyTest.filter((test) => paths[test].startsWith(state.folder) && shown(test) &&
    (!keys || !state.group || keys(test).includes(state.group)) && words.every((word) => haystack(test).includes(word)));
}

function subfolder(test) {
  const end = paths[test].indexOf("/", state.folder.length);
  return end < 0 ? [] : [paths[test].slice(state.folder.length, end + 1)];
}

function setHeadings(table, ...first) {
  const headings = [...first, ...runs.map((run) => run.label)];
  table.tHead.replaceChildren(element("tr", {}, ...headings.map((text) => element("th", { scope: "col" }, text))));
}

const collator = new Intl.Collator("en", { numeric: true });

function renderGroups(tests) {
  const view = VIEWS[state.view];
  const byFolder = !view.keys || state.group;
  const members = new Map();
  for (const test of tests) {
    for (const key of byFolder ? subfolder(test) : view.keys(test)) {
      if (!members.has(key)) members.set(key, []);
      members.get(key).push(test);
    }
  }
  const groups = [...members].map(([key, tests]) => ({ key, size: tests.length, counts: runs.map((run) => tally(run, tests)) }));
  groups.sort((a, b) => (state.order && b.counts[0].f - a.counts[0].f) || collator.compare(a.key, b.key));

  $("groups").hidden = groups.length === 0;
  setHeadings($("groups"), byFolder ? "Folder" : view.heading, "Files");
  $("groups").tBodies[0].replaceChildren(...groups.map(({ key, size, counts }) => element("tr", {},
    element("th", { scope: "row" }, link(key, byFolder ? { folder: state.folder + key } : { group: key })),
    element("td", {}, number(size)),
    ...counts.map((c) => element("td", {}, element("div", { className: "rate" }, element("span", {}, percent(c.p, c.all)), bar(c)))))));
}

function testRow(test) {
  const messages = runs.filter((run) => run.messages[test])
    .map((run) => element("pre", {}, (runs.length > 1 ? run.label + "\n" : "") + strings[run.messages[test]]));
  return element("tr", {}, element("th", { scope: "row" }, paths[test].slice(state.folder.length), ...messages),
    ...runs.map((run) => element("td", { className: run.statuses[test] }, STATUS[run.statuses[test]])));
}

function listMore() {
  $("tests").tBodies[0].append(...unlisted.splice(0, PAGE).map(testRow));
  $("more").hidden = unlisted.length === 0;
  $("more").textContent = `Show more (${number(unlisted.length)} left)`;
}

// A search or a filter lists every match; otherwise only the files of the folder itself are listed.
function renderTests(tests) {
  unlisted = state.search || state.show ? [...tests] : tests.filter((test) => subfolder(test).length === 0);
  if (state.order) unlisted.sort((a, b) => (runs[0].statuses[b] === "f") - (runs[0].statuses[a] === "f"));
  $("tests").hidden = unlisted.length === 0;
  setHeadings($("tests"), "Test");
  $("tests").tBodies[0].replaceChildren();
  listMore();
}

function renderTrail() {
  const trail = [link("All", { group: "", folder: "" })];
  if (state.group) trail.push(" / ", link(state.group, { folder: "" }));
  let folder = "";
  for (const name of state.folder.split("/").slice(0, -1)) {
    folder += name + "/";
    trail.push(" / ", link(name, { folder }));
  }
  $("trail").replaceChildren(...trail);
}

function render() {
  readState();
  for (const id of ["search", "show", "order"]) if ($(id).value !== state[id]) $(id).value = state[id];
  for (const tab of $("views").children) {
    tab.href = address({ view: tab.name, group: "", folder: "" });
    tab.ariaCurrent = tab.name === state.view ? "page" : null;
  }
  const tests = matchingTests();
  $("count").textContent = tests.length === 1 ? "1 test" : tests.length ? `${number(tests.length)} tests` : "No test matches";
  renderTrail();
  renderGroups(tests);
  renderTests(tests);
}

$("runs").append(...runs.map(runCard));
$("views").append(...Object.entries(VIEWS).map(([name, { title }]) => element("a", { name }, title)));
if (runs.length === 1) $("show").querySelector("[value=differ]").remove();
for (const id of ["search", "show", "order"]) {
  $(id).addEventListener("input", () => {
    history.replaceState(null, "", address({ [id]: $(id).value }));
    render();
  });
}
$("more").addEventListener("click", listMore);
addEventListener("hashchange", () => {
  render();
  // The link that was followed is gone, and the keyboard needs a place to go on from.
  if (document.activeElement === document.body) $("trail").focus();
});
addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== $("search") && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    $("search").focus();
  }
});
render();
