// A test or a suite, and how it runs with its hooks and children.
"use strict";

const loop = require("../../builtin/loop");
const { codedError, validateFunction, validateNumber } = require("../errors");
const { AsyncLocalStorage } = require("../asynchooks");
const { TestContext } = require("./context.js");

/** @typedef {"before" | "after" | "beforeEach" | "afterEach"} HookKind */

/** Holds the Case whose code is running. */
const running = new AsyncLocalStorage();

/** @type {(message: string) => Error} */
const testFailure = (message) => codedError(Error, "ERR_TEST_FAILURE", message);

/** @type {(body: Function, context: unknown) => Promise<unknown>} A function with a second parameter ends by calling that. */
async function callBody(body, context) {
  if (body.length < 2) return body.call(context, context);
  const { promise, resolve, reject } = Promise.withResolvers();
  const returned = body.call(context, context, (/** @type {unknown} */ error) => (error ? reject(error) : resolve(undefined)));
  if (returned instanceof Promise) throw testFailure("passed a callback but also returned a Promise");
  return promise;
}

class Case {
  /** @type {Case[]} */
  children = [];
  /** @type {Record<HookKind, Function[]>} */
  hooks = { before: [], after: [], beforeEach: [], afterEach: [] };
  /** @type {string[]} */
  diagnostics = [];
  /** @type {{ error: unknown, cancelled: boolean, isInherited?: boolean } | undefined} */
  failure;
  /** @type {{ reset(): void } | undefined} */
  mock;
  /** How many assertions and subtests the context has made. */
  checks = 0;
  duration = 0;
  /** @type {"waiting" | "running" | "over"} */
  state = "waiting";
  /** @type {(child: Case) => void} */
  onChildOver = () => {};
  context = new TestContext(this);
  controller = new (require("../../web/dom/abort.js").AbortController)();

  /** @type {PromiseWithResolvers<void>} */
  #over = Promise.withResolvers();
  /** @type {PromiseWithResolvers<void>} Ends the wait for a body that may never finish. */
  #interrupted = Promise.withResolvers();
  /** @type {Case[]} */
  #queue = [];
  #active = 0;
  /** @type {Promise<unknown>} Children start after this: the before hooks so far. */
  #ready = Promise.resolve();
  /** @type {Promise<unknown> | undefined} The function of a suite, which runs as soon as it is declared. */
  #declared;
  #body;

  /**
   * @param {Case | undefined} parent
   * @param {boolean} isSuite
   * @param {string} name
   * @param {any} options
   * @param {Function} body
   */
  constructor(parent, isSuite, name, options, body) {
    const { concurrency, timeout } = options;
    if (timeout !== undefined && timeout !== null) validateNumber(timeout, "options.timeout", 0);
    const inherited = /** @type {{ timeout?: number, concurrency?: number }} */ (parent ?? {});
    this.parent = parent;
    this.isSuite = isSuite;
    this.name = name;
    this.options = options;
    /** @type {boolean | string | undefined} */
    this.skip = options.skip;
    /** @type {boolean | string | undefined} */
    this.todo = options.todo || parent?.todo;
    /** @type {number | undefined} */
    this.plan = options.plan;
    /** @type {number} */
    this.timeout = timeout ?? inherited.timeout ?? Infinity;
    /** @type {number} */
    this.concurrency = concurrency === true ? Infinity : concurrency === false ? 1 : (concurrency ?? inherited.concurrency ?? 1);
    this.#body = body;
  }

  /** @returns {Case[]} From the root down to this. */
  lineage() {
    return [...(this.parent?.lineage() ?? []), this];
  }

  /**
   * @param {boolean} isSuite
   * @param {any[]} args A name, options and a function, each of which may be left out.
   * @param {object} [marks] Options that the form of the call implies.
   * @returns {Promise<void>}
   */
  add(isSuite, args, marks) {
    if (this.state === "over") throw testFailure("test could not be started because its parent finished");
    const body = args.find((arg) => typeof arg === "function");
    const options = { ...args.find((arg) => typeof arg === "object"), ...marks };
    const name = (typeof args[0] === "string" && args[0]) || body?.name || "<anonymous>";
    const child = new Case(this, isSuite, name, options, body ?? (() => {}));
    this.children.push(child);
    this.#queue.push(child);
    if (isSuite && !child.skip) child.#declared = child.#attempt(() => child.#call(child.#body));
    this.#advance();
    // A suite that waited for its own children while declaring them would never start.
    return this.isSuite && this.parent ? Promise.resolve() : child.#over.promise;
  }

  /**
   * @param {HookKind} kind
   * @param {Function} hook
   */
  addHook(kind, hook) {
    validateFunction(hook, "fn");
    if (kind === "before" && this.state === "running") this.#runBefore(hook);
    else this.hooks[kind].push(hook);
  }

  /** @param {unknown} error */
  fail(error, cancelled = false) {
    this.failure ??= { error, cancelled };
  }

  /** @param {unknown} error Something that the test's own function did not throw. */
  interrupt(error, cancelled = false) {
    this.fail(error, cancelled);
    this.controller.abort(error);
    this.#interrupted.resolve();
    for (const child of this.children) {
      if (child.state !== "over") child.interrupt(testFailure("test did not finish before its parent and was cancelled"), true);
    }
  }

  /** @param {HookKind} kind */
  async runHooks(kind, owners = [/** @type {Case} */ (this)]) {
    for (const hook of owners.flatMap(({ hooks }) => hooks[kind])) await this.#attempt(() => this.#call(hook));
  }

  /** @param {Function} hook */
  #runBefore(hook) {
    this.#ready = this.#ready.then(() => this.#attempt(() => this.#call(hook)));
  }

  /**
   * @param {Function} body
   * @returns {Promise<unknown>}
   */
  #call(body) {
    return running.run(this, callBody, body, this.context);
  }

  /** @param {() => Promise<unknown>} step */
  async #attempt(step) {
    try {
      await step();
    } catch (error) {
      this.fail(error);
    }
  }

  #advance() {
    while (this.state === "running" && this.#active < this.concurrency && this.#queue.length > 0) {
      const child = /** @type {Case} */ (this.#queue.shift());
      this.#active++;
      this.#ready.then(async () => {
        if (this.isSuite && this.failure) child.fail(testFailure("test did not finish before its parent and was cancelled"), true);
        await child.#run();
        this.onChildOver(child);
        this.#active--;
        child.#over.resolve();
        this.#advance();
      });
    }
  }

  async #run() {
    const start = loop.now();
    const { signal } = this.options;
    if (signal?.aborted) this.fail(signal.reason, true);
    if (!this.skip && !this.failure?.cancelled) {
      const ancestors = this.isSuite ? [] : this.lineage().slice(0, -1);
      signal?.addEventListener("abort", () => this.state === "over" || this.interrupt(signal.reason, true), { once: true });
      const timedOut = () => this.interrupt(testFailure(`test timed out after ${this.timeout}ms`), true);
      const timer = this.timeout === Infinity || this.isSuite ? undefined : loop.setTimer(this.timeout, timedOut);
      await Promise.race([this.#runBody(ancestors), this.#interrupted.promise]);
      timer?.cancel();
      await this.#finishChildren();
      await this.runHooks("afterEach", ancestors.toReversed());
      await this.runHooks("after");
      this.mock?.reset();
    }
    this.state = "over";
    this.duration = loop.now() - start;
    this.controller.abort();
  }

  /** @param {Case[]} ancestors */
  async #runBody(ancestors) {
    await this.#declared;
    await this.runHooks("beforeEach", ancestors);
    for (const hook of this.failure ? [] : this.hooks.before) this.#runBefore(hook);
    this.state = "running";
    if (!this.isSuite && !this.failure) await this.#attempt(() => this.#call(this.#body));
    await this.#ready;
    await this.#finishChildren();
    if (this.plan !== undefined && this.plan !== this.checks)
      this.fail(testFailure(`plan expected ${this.plan} assertions but received ${this.checks}`));
  }

  async #finishChildren() {
    this.state = "running";
    this.#advance();
    for (const child of this.children) await child.#over.promise;
    const failed = this.children.filter((child) => child.failure && !child.todo).length;
    if (failed > 0)
      this.failure ??= { error: testFailure(`${failed} subtest${failed > 1 ? "s" : ""} failed`), cancelled: false, isInherited: true };
  }
}

exports.Case = Case;
exports.running = running;
exports.testFailure = testFailure;
