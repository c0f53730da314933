// node:test, for the tests of the program's own files.
"use strict";

const loop = require("../../builtin/loop");
const { codedError, defineLazily } = require("../errors");
const { Case, running, testFailure } = require("./case.js");
const { resultLines, summary } = require("./report.js");

/** @type {Case | undefined} */
let root;

/** @param {string[]} lines */
const print = (lines) => loop.write(1, `${lines.join("\n")}\n`);

/** Makes the suite of all that is declared outside any other, which ends with the process. */
function start() {
  /** @type {any} */
  const process = require("../process");
  const began = loop.now();
  const suite = new Case(undefined, true, process.argv[1] ?? "<root>", {}, () => {});
  suite.state = "running";
  suite.onChildOver = (child) => print(resultLines(child));

  /** @param {unknown} error */
  function blame(error) {
    /** @type {Case | undefined} */
    const owner = running.getStore();
    if (owner?.state === "running" && owner !== suite) owner.interrupt(error);
    else (owner?.state === "over" ? owner : suite).fail(error);
  }
  process.on("uncaughtException", blame).on("unhandledRejection", blame);

  /** @type {(test: Case) => Case} */
  function innermostUnfinished(test) {
    const child = test.children.find(({ state }) => state !== "over");
    return child === undefined ? test : innermostUnfinished(child);
  }
  const cancelled = new Set();
  process.on("beforeExit", () => {
    const stuck = innermostUnfinished(suite);
    if (cancelled.has(stuck)) return;
    cancelled.add(stuck);
    // On a turn of its own, so that the process is idle again afterwards.
    loop.setImmediate(() => {
      if (stuck === suite) suite.runHooks("after");
      else stuck.interrupt(testFailure("Promise resolution is still pending but the event loop has already resolved"), true);
    });
  });
  process.on("exit", () => {
    if (innermostUnfinished(suite) !== suite) suite.interrupt(testFailure("the process ended before its tests"), true);
    const { lines, failed } = summary(suite, loop.now() - began);
    print(lines);
    if (failed) process.exitCode = 1;
  });
  return suite;
}

/** @returns {Case} What a test or a hook that is declared now belongs to. */
function current() {
  root ??= start();
  const owner = running.getStore();
  return owner === undefined || owner.state === "over" ? root : owner;
}

/** @type {(name: string, isSuite: boolean) => (...args: any[]) => Promise<void>} */
function declarer(name, isSuite) {
  /** @type {(marks?: object) => (...args: any[]) => Promise<void>} */
  const marked =
    (marks) =>
    (...args) =>
      current().add(isSuite, args, marks);
  const declare = Object.defineProperty(marked(), "name", { value: name });
  return Object.assign(declare, { skip: marked({ skip: true }), todo: marked({ todo: true }), only: marked({ only: true }) });
}

/** @type {(kind: import("./case.js").HookKind) => (hook: Function) => void} */
const hookAdder = (kind) => (hook) => current().addHook(kind, hook);

const test = declarer("test", false);
const suite = declarer("suite", true);
defineLazily(test, { mock: () => new (require("./mock.js").MockTracker)() });

module.exports = Object.assign(test, {
  test,
  it: test,
  suite,
  describe: suite,
  before: hookAdder("before"),
  after: hookAdder("after"),
  beforeEach: hookAdder("beforeEach"),
  afterEach: hookAdder("afterEach"),
  run() {
    throw codedError(Error, "ERR_FEATURE_UNAVAILABLE_ON_PLATFORM", "run() of node:test needs child processes, which Plover does not have");
  },
});
