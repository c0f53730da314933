// What the function of a test is given: https://nodejs.org/api/test.html#class-testcontext
"use strict";

const loop = require("../../builtin/loop");
const { validateFunction, validateUint32 } = require("../errors");

/** @typedef {import("./case.js").Case} Case */

class TestContext {
  #case;
  /** @type {Record<string, Function> | undefined} */
  #assert;

  /** @param {Case} owner */
  constructor(owner) {
    this.#case = owner;
  }

  get name() {
    return this.#case.name;
  }

  get fullName() {
    return this.#case
      .lineage()
      .slice(1)
      .map(({ name }) => name)
      .join(" > ");
  }

  get filePath() {
    return /** @type {any} */ (require("../process")).argv[1];
  }

  get signal() {
    return this.#case.controller.signal;
  }

  get error() {
    return this.#case.failure?.error ?? null;
  }

  get passed() {
    return this.#case.failure === undefined;
  }

  get mock() {
    return (this.#case.mock ??= new (require("./mock.js").MockTracker)());
  }

  /** The methods of node:assert, which count towards the plan. */
  get assert() {
    if (this.#assert) return this.#assert;
    const methods = Object.entries(require("../assert")).filter(([name]) => /^[a-z]/.test(name) && name !== "strict");
    /** @type {(method: Function) => Function} */
    const counted =
      (method) =>
      (/** @type {unknown[]} */ ...args) => {
        this.#case.checks++;
        return method(...args);
      };
    return (this.#assert = Object.fromEntries(methods.map(([name, method]) => [name, counted(method)])));
  }

  /** @param {string} message */
  diagnostic(message) {
    this.#case.diagnostics.push(message);
  }

  /** @param {number} count */
  plan(count) {
    validateUint32(count, "count");
    this.#case.plan = count;
  }

  /** @param {string} [reason] */
  skip(reason) {
    this.#case.skip = reason ?? true;
  }

  /** @param {string} [reason] */
  todo(reason) {
    this.#case.todo = reason ?? true;
  }

  /** @param {boolean} enabled */
  runOnly(enabled) {
    if (enabled) this.diagnostic("'only' and 'runOnly' need --test-only, which Plover does not have: all tests run.");
  }

  /** @param {any[]} args */
  test(...args) {
    this.#case.checks++;
    return this.#case.add(false, args);
  }

  /** @param {Function} hook */
  before(hook) {
    this.#case.addHook("before", hook);
  }

  /** @param {Function} hook */
  after(hook) {
    this.#case.addHook("after", hook);
  }

  /** @param {Function} hook */
  beforeEach(hook) {
    this.#case.addHook("beforeEach", hook);
  }

  /** @param {Function} hook */
  afterEach(hook) {
    this.#case.addHook("afterEach", hook);
  }

  /** @param {() => unknown} condition */
  async waitFor(condition, { interval = 50, timeout = 1000 } = {}) {
    validateFunction(condition, "condition");
    for (const deadline = loop.now() + timeout; ;) {
      try {
        return await condition();
      } catch (cause) {
        if (loop.now() + interval > deadline) throw new Error("waitFor() timed out", { cause });
      }
      await new Promise((resolve) => loop.setTimer(interval, () => resolve(undefined)));
    }
  }
}

exports.TestContext = TestContext;
