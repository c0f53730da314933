// https://nodejs.org/api/test.html#class-mocktimers
"use strict";

const { AbortError, ERR_INVALID_STATE, validateArray, validateNumber, validateOneOf } = require("../errors");
const { remember } = require("./mock.js");

const allApis = ["setTimeout", "setInterval", "setImmediate", "Date", "scheduler.wait"];

/** What the mocked functions return in place of a Timeout. */
class Scheduled {
  /**
   * @param {number} id
   * @param {number} due
   * @param {() => void} run
   * @param {number | undefined} period
   */
  constructor(id, due, run, period) {
    this.id = id;
    this.due = due;
    this.run = run;
    this.period = period;
  }

  ref = () => this;
  unref = () => this;
  refresh = () => this;
  hasRef = () => true;

  [Symbol.toPrimitive]() {
    return this.id;
  }
}

class MockTimers {
  #now = 0;
  #lastId = 0;
  /** @type {Map<number, Scheduled>} */
  #pending = new Map();
  /** @type {(() => void)[] | undefined} Set while the mocks are in place. */
  #undo;

  /** @param {{ apis?: string[], now?: number | Date }} [options] */
  enable({ apis = allApis, now = 0 } = {}) {
    if (this.#undo) throw ERR_INVALID_STATE("MockTimers is already enabled!");
    validateArray(apis, "options.apis");
    for (const api of apis) validateOneOf(api, "options.apis", allApis);
    validateNumber(now instanceof Date ? now.getTime() : now, "options.now", 0);
    this.#now = Number(now);
    this.#undo = [];

    /** @type {any} */
    const promises = require("../timers/promises.js");
    for (const kind of ["Timeout", "Interval", "Immediate"].filter((kind) => apis.includes(`set${kind}`))) {
      for (const holder of [globalThis, require("../timers")]) {
        this.#replace(holder, `set${kind}`, (/** @type {Function} */ callback, /** @type {any[]} */ ...args) => {
          const delay = kind === "Immediate" ? 0 : Math.max(Number(args.shift()) || 0, kind === "Interval" ? 1 : 0);
          return this.#schedule(delay, () => callback(...args), kind === "Interval" ? delay : undefined);
        });
        this.#replace(holder, `clear${kind}`, (/** @type {unknown} */ timer) => void this.#pending.delete(Number(timer)));
      }
      const form = { Timeout: this.#wait, Interval: this.#repeat.bind(this), Immediate: this.#wait.bind(this, 0) }[kind];
      this.#replace(promises, `set${kind}`, form);
    }
    if (apis.includes("scheduler.wait")) {
      this.#replace(promises.scheduler, "wait", (/** @type {number} */ delay, /** @type {any} */ options) =>
        this.#wait(delay, undefined, options),
      );
    }
    if (apis.includes("Date")) this.#replace(globalThis, "Date", this.#mockDate());
  }

  tick(milliseconds = 1) {
    this.#requireEnabled();
    validateNumber(milliseconds, "time", 0);
    const end = this.#now + milliseconds;
    for (let next = this.#earliest(); next !== undefined && next.due <= end; next = this.#earliest()) {
      this.#now = Math.max(this.#now, next.due);
      if (next.period === undefined) this.#pending.delete(next.id);
      else next.due += next.period;
      next.run();
    }
    this.#now = Math.max(this.#now, end);
  }

  runAll() {
    this.tick([...this.#pending.values()].reduce((latest, { due }) => Math.max(latest, due), this.#now) - this.#now);
  }

  /** @param {number} milliseconds */
  setTime(milliseconds) {
    this.#requireEnabled();
    validateNumber(milliseconds, "time", 0);
    this.#now = milliseconds;
  }

  reset() {
    for (const undo of this.#undo ?? []) undo();
    this.#undo = undefined;
    this.#pending.clear();
  }

  [Symbol.dispose]() {
    this.reset();
  }

  #requireEnabled() {
    if (!this.#undo) throw ERR_INVALID_STATE("You should enable MockTimers first by calling the .enable function");
  }

  #earliest() {
    /** @type {Scheduled | undefined} */
    let earliest;
    for (const timer of this.#pending.values()) if (earliest === undefined || timer.due < earliest.due) earliest = timer;
    return earliest;
  }

  /**
   * @param {any} holder
   * @param {string} name
   * @param {unknown} value
   */
  #replace(holder, name, value) {
    this.#undo?.push(remember(holder, name));
    Object.defineProperty(holder, name, { value, writable: true, configurable: true });
  }

  /**
   * @param {number} delay
   * @param {() => void} run
   * @param {number} [period]
   */
  #schedule(delay, run, period) {
    const timer = new Scheduled(++this.#lastId, this.#now + delay, run, period);
    this.#pending.set(timer.id, timer);
    return timer;
  }

  /** @type {(delay?: number, value?: unknown, options?: { signal?: any }) => Promise<unknown>} */
  #wait = (delay = 0, value = undefined, { signal } = {}) =>
    new Promise((resolve, reject) => {
      const abort = () => reject(new AbortError(undefined, { cause: signal.reason }));
      if (signal?.aborted) return abort();
      signal?.addEventListener("abort", abort, { once: true });
      this.#schedule(delay, () => resolve(value));
    });

  /**
   * @param {number} period
   * @param {unknown} value
   * @param {object} [options]
   */
  async *#repeat(period, value, options) {
    for (let due = this.#now + period; ; due += period) yield due <= this.#now ? value : await this.#wait(due - this.#now, value, options);
  }

  #mockDate() {
    const now = () => this.#now;
    return new Proxy(Date, {
      apply: () => new Date(now()).toString(),
      construct: (target, args, newTarget) => Reflect.construct(target, args.length === 0 ? [now()] : args, newTarget),
      get: (target, key) => (key === "now" ? now : Reflect.get(target, key)),
    });
  }
}

exports.MockTimers = MockTimers;
