// node:timers.
"use strict";

const loop = require("../../builtin/loop");
const { counts } = require("../process/resources.js");

const LONGEST_DELAY = 2 ** 31 - 1;

/** @type {Map<string, Timeout>} The timeouts that a script knows by number. */
const byNumber = new Map();
let lastNumber = 0;

const warned = new Set();

/** @param {unknown} callback */
function validateCallback(callback) {
  if (typeof callback !== "function") require("../errors").validateFunction(callback, "callback");
}

/** @param {any} given */
function toDelay(given) {
  const delay = given === undefined ? 1 : given * 1;
  if (delay >= 1 && delay <= LONGEST_DELAY) return delay;
  if (delay > LONGEST_DELAY) warn("TimeoutOverflowWarning", `${delay} does not fit into a 32-bit signed integer.`);
  else if (delay < 0) warnOnce("TimeoutNegativeWarning", `${delay} is a negative number.`);
  else if (Number.isNaN(delay)) warnOnce("TimeoutNaNWarning", `${delay} is not a number.`);
  return 1;
}

/** @type {(name: string, problem: string) => void} */
function warn(name, problem) {
  require("../process").emitWarning(`${problem}\nTimeout duration was set to 1.`, name);
}

/** @type {typeof warn} */
function warnOnce(name, problem) {
  if (!warned.has(name)) warn(name, problem);
  warned.add(name);
}

/** Packages read and write the underscored properties, so they mean what they do in Node. */
class Timeout {
  /** @type {loop.Pending | undefined} */
  #pending;
  #context = loop.getContext();
  #hasRef = true;
  #number = 0;

  /**
   * @param {Function} callback
   * @param {unknown} delay
   * @param {unknown[] | undefined} args
   * @param {boolean} repeats
   */
  constructor(callback, delay, args, repeats) {
    this._idleTimeout = toDelay(delay);
    /** @type {Function | null} */
    this._onTimeout = callback;
    this._timerArgs = args;
    this._repeat = repeats ? this._idleTimeout : null;
    this._destroyed = true;
    this.#arm(this._idleTimeout);
  }

  /** @param {number} delay */
  #arm(delay) {
    this.#pending?.cancel();
    this.#pending = loop.setTimer(Math.trunc(delay), this.#fire, this);
    if (!this.#hasRef) this.#pending.setRef(false);
    if (!this._destroyed) return;
    this._destroyed = false;
    if (this.#hasRef) counts.Timeout++;
    if (this.#number) byNumber.set(`${this.#number}`, this);
  }

  #fire() {
    this.#pending = undefined;
    const started = this._repeat ? loop.now() : undefined;
    loop.setContext(this.#context);
    try {
      if (this._onTimeout) Reflect.apply(this._onTimeout, this, this._timerArgs ?? []);
    } finally {
      if (this._repeat && this._onTimeout && this._idleTimeout !== -1) {
        this._idleTimeout = this._repeat;
        this.#arm(started === undefined ? this._repeat : this._repeat - Math.floor(loop.now() - started));
      } else if (!this.#pending) {
        this.#end();
      }
    }
  }

  #end() {
    this.#pending?.cancel();
    this.#pending = undefined;
    if (this._destroyed) return;
    this._destroyed = true;
    if (this.#hasRef) counts.Timeout--;
    if (this.#number) byNumber.delete(`${this.#number}`);
  }

  /** @type {(timer: any, hasRef: boolean) => void} */
  static #setRef(timer, hasRef) {
    if (!(#hasRef in timer) || timer.#hasRef === hasRef) return;
    timer.#hasRef = hasRef;
    timer.#pending?.setRef(hasRef);
    if (!timer._destroyed) counts.Timeout += hasRef ? 1 : -1;
  }

  /** @param {any} timer Anything that is not a timeout or the number of one is ignored. */
  static clear(timer) {
    if (typeof timer === "number" || typeof timer === "string") timer = byNumber.get(`${timer}`);
    if (typeof timer !== "object" || timer === null || !(#pending in timer)) return;
    timer._onTimeout = null;
    timer._idleTimeout = -1;
    timer.#end();
  }

  refresh() {
    if (this._idleTimeout >= 0) this.#arm(this._idleTimeout);
    return this;
  }

  unref() {
    Timeout.#setRef(this, false);
    return this;
  }

  ref() {
    Timeout.#setRef(this, true);
    return this;
  }

  hasRef() {
    return this.#hasRef;
  }

  close() {
    Timeout.clear(this);
    return this;
  }

  [Symbol.dispose]() {
    Timeout.clear(this);
  }

  [Symbol.toPrimitive]() {
    this.#number ||= ++lastNumber;
    if (!this._destroyed) byNumber.set(`${this.#number}`, this);
    return this.#number;
  }
}

class Immediate {
  #pending;
  #hasRef = true;

  /**
   * @param {Function} callback
   * @param {unknown[] | undefined} args
   */
  constructor(callback, args) {
    /** @type {Function | null} */
    this._onImmediate = callback;
    this._argv = args;
    this._destroyed = false;
    this.#pending = loop.setImmediate(() => {
      const run = this._onImmediate;
      this.#end();
      if (run) Reflect.apply(run, this, this._argv ?? []);
    });
    counts.Immediate++;
  }

  #end() {
    if (this.#hasRef) counts.Immediate--;
    this.#hasRef = false;
    this._destroyed = true;
    this._onImmediate = null;
  }

  /** @param {boolean} hasRef */
  #setRef(hasRef) {
    if (this._destroyed || this.#hasRef === hasRef) return this;
    this.#hasRef = hasRef;
    this.#pending.setRef(hasRef);
    counts.Immediate += hasRef ? 1 : -1;
    return this;
  }

  /** @param {any} immediate */
  static clear(immediate) {
    if (typeof immediate !== "object" || immediate === null || !(#pending in immediate)) return;
    immediate.#pending.cancel();
    immediate.#end();
  }

  ref() {
    return this.#setRef(true);
  }

  unref() {
    return this.#setRef(false);
  }

  hasRef() {
    return this.#hasRef;
  }

  [Symbol.dispose]() {
    Immediate.clear(this);
  }
}

/** @type {(callback: Function, delay?: unknown, ...args: unknown[]) => Timeout} */
function setTimeout(callback, delay, ...args) {
  validateCallback(callback);
  return new Timeout(callback, delay, args.length > 0 ? args : undefined, false);
}

/** @type {typeof setTimeout} */
function setInterval(callback, delay, ...args) {
  validateCallback(callback);
  return new Timeout(callback, delay, args.length > 0 ? args : undefined, true);
}

/** @type {(callback: Function, ...args: unknown[]) => Immediate} */
function setImmediate(callback, ...args) {
  validateCallback(callback);
  return new Immediate(callback, args.length > 0 ? args : undefined);
}

/** @param {unknown} timer */
function clearTimeout(timer) {
  Timeout.clear(timer);
}

/** @param {unknown} timer */
function clearInterval(timer) {
  Timeout.clear(timer);
}

/** @param {unknown} immediate */
function clearImmediate(immediate) {
  Immediate.clear(immediate);
}

/** @returns {any} */
const promises = () => require("./promises.js");

const promisified = Symbol.for("nodejs.util.promisify.custom");
Object.defineProperty(setTimeout, promisified, { enumerable: true, get: () => promises().setTimeout });
Object.defineProperty(setImmediate, promisified, { enumerable: true, get: () => promises().setImmediate });

module.exports = {
  setTimeout,
  clearTimeout,
  setImmediate,
  clearImmediate,
  setInterval,
  clearInterval,
  get promises() {
    return promises();
  },
};
