// https://nodejs.org/api/test.html#mocking
"use strict";

const {
  ERR_INVALID_ARG_TYPE,
  ERR_INVALID_ARG_VALUE,
  validateBoolean,
  validateFunction,
  validateInteger,
  validateObject,
} = require("../errors");

/** The `mock` property of a mock function. */
class MockFunctionContext {
  /** @type {object[]} */
  #calls = [];
  /** @type {Map<number, Function>} By the number of the call. */
  #once = new Map();
  #original;
  #implementation;
  #times;
  #putBack;

  /**
   * @param {Function} original
   * @param {Function} implementation
   * @param {number} times
   * @param {() => void} [putBack] Restores the property that holds the function.
   */
  constructor(original, implementation, times, putBack) {
    this.#original = original;
    this.#implementation = implementation;
    this.#times = times;
    this.#putBack = putBack;
  }

  get calls() {
    return [...this.#calls];
  }

  callCount() {
    return this.#calls.length;
  }

  /** @param {Function} implementation */
  mockImplementation(implementation) {
    validateFunction(implementation, "implementation");
    this.#implementation = implementation;
  }

  /** @param {Function} implementation */
  mockImplementationOnce(implementation, onCall = this.#calls.length) {
    validateFunction(implementation, "implementation");
    validateInteger(onCall, "onCall", this.#calls.length);
    this.#once.set(onCall, implementation);
  }

  resetCalls() {
    this.#calls = [];
  }

  restore() {
    if (this.#putBack) this.#putBack();
    else this.#implementation = this.#original;
  }

  /** @type {(mock: MockFunctionContext) => Function} */
  static spyFor = (mock) => {
    /** @type {(call: object, run: (implementation: Function) => any) => any} */
    function record(call, run) {
      const number = mock.#calls.length;
      const implementation = mock.#once.get(number) ?? mock.#implementation;
      mock.#once.delete(number);
      if (number + 1 === mock.#times) mock.restore();
      const outcome = { error: undefined, result: undefined };
      try {
        return (outcome.result = run(implementation));
      } catch (error) {
        outcome.error = error;
        throw error;
      } finally {
        mock.#calls.push({ ...outcome, stack: new Error(), target: undefined, this: outcome.result, ...call });
      }
    }
    return new Proxy(mock.#original, {
      apply: (_, self, args) => record({ arguments: args, this: self }, (implementation) => Reflect.apply(implementation, self, args)),
      construct: (target, args, newTarget) =>
        record({ arguments: args, target }, (implementation) => Reflect.construct(implementation, args, newTarget)),
      get: (target, key, receiver) => (key === "mock" ? mock : Reflect.get(target, key, receiver)),
    });
  };
}

/** @type {(object: object | null, key: string | symbol) => PropertyDescriptor | undefined} */
const findProperty = (object, key) =>
  object === null ? undefined : (Object.getOwnPropertyDescriptor(object, key) ?? findProperty(Object.getPrototypeOf(object), key));

/** @type {(object: object, key: string | symbol) => () => void} Returns what makes the property again as it is now. */
function remember(object, key) {
  const own = Object.getOwnPropertyDescriptor(object, key);
  return () => void (own ? Object.defineProperty(object, key, own) : Reflect.deleteProperty(object, key));
}

/** @param {any} options */
function timesOf(options) {
  validateObject(options, "options");
  const { times = Infinity } = options;
  if (times !== Infinity) validateInteger(times, "options.times", 1);
  return times;
}

class MockTracker {
  /** @type {{ restore(): void }[]} */
  #mocks = [];
  /** @type {import("./mock_timers.js").MockTimers | undefined} */
  #timers;

  get timers() {
    return (this.#timers ??= new (require("./mock_timers.js").MockTimers)());
  }

  /** @param {any[]} args An original, an implementation and options, each of which may be left out. */
  fn(...args) {
    const options = typeof args.at(-1) === "object" && args.at(-1) !== null ? args.pop() : {};
    const [original = function () {}, implementation = original] = args;
    validateFunction(original, "original");
    validateFunction(implementation, "implementation");
    return MockFunctionContext.spyFor(this.#keep(new MockFunctionContext(original, implementation, timesOf(options))));
  }

  /**
   * @param {any} object
   * @param {string | symbol} name
   * @param {any} [implementation]
   * @param {any} [options]
   */
  method(object, name, implementation, options = {}) {
    if (typeof implementation === "object" && implementation !== null) [implementation, options] = [undefined, implementation];
    validateObject(object, "object", { array: true, function: true });
    if (typeof name !== "string" && typeof name !== "symbol") throw ERR_INVALID_ARG_TYPE("methodName", ["string", "symbol"], name);
    if (implementation !== undefined) validateFunction(implementation, "implementation");
    const times = timesOf(options);
    const { getter = false, setter = false } = options;
    validateBoolean(getter, "options.getter");
    validateBoolean(setter, "options.setter");
    if (getter && setter) throw ERR_INVALID_ARG_VALUE("options.setter", setter, "cannot be used with 'options.getter'");

    const part = getter ? "get" : setter ? "set" : "value";
    // Reading it turns a property that a module loads lazily into a plain one.
    const value = part === "value" ? object[name] : undefined;
    const found = findProperty(object, name);
    const original = value ?? found?.[part];
    if (typeof original !== "function") throw ERR_INVALID_ARG_VALUE("methodName", original, "must be a method");
    const spy = MockFunctionContext.spyFor(
      this.#keep(new MockFunctionContext(original, implementation ?? original, times, remember(object, name))),
    );
    const { configurable, enumerable } = found ?? {};
    Object.defineProperty(
      object,
      name,
      part === "value" ? { value: spy, writable: true, configurable, enumerable } : { ...found, [part]: spy },
    );
    return spy;
  }

  /** @type {(object: object, name: string | symbol, implementation?: any, options?: object) => Function} */
  getter = (object, name, implementation, options) => this.#accessor({ getter: true }, object, name, implementation, options);

  /** @type {(object: object, name: string | symbol, implementation?: any, options?: object) => Function} */
  setter = (object, name, implementation, options) => this.#accessor({ setter: true }, object, name, implementation, options);

  /**
   * @param {any} object
   * @param {string | symbol} name
   * @param {unknown} [value]
   */
  property(object, name, value) {
    validateObject(object, "object", { array: true, function: true });
    const found = findProperty(object, name);
    if (found === undefined) throw ERR_INVALID_ARG_VALUE("propertyName", name, "is not a property of the object");
    let current = arguments.length > 2 ? value : object[name];
    /** @type {{ type: string, value: unknown, stack: Error }[]} */
    let accesses = [];
    const once = new Map();
    /** @type {(type: string, otherwise: unknown) => unknown} */
    function access(type, otherwise) {
      const seen = once.has(accesses.length) ? once.get(accesses.length) : otherwise;
      once.delete(accesses.length);
      accesses.push({ type, value: seen, stack: new Error() });
      return seen;
    }
    const mock = this.#keep({
      get accesses() {
        return [...accesses];
      },
      accessCount: () => accesses.length,
      /** @param {unknown} next */
      mockImplementation: (next) => void (current = next),
      /** @param {unknown} next */
      mockImplementationOnce: (next, onAccess = accesses.length) => void once.set(onAccess, next),
      resetAccesses: () => void (accesses = []),
      restore: remember(object, name),
    });
    Object.defineProperty(object, name, {
      get: () => access("get", current),
      set(next) {
        current = access("set", next);
      },
      enumerable: found.enumerable,
      configurable: true,
    });
    return new Proxy(object, { get: (target, key) => (key === "mock" ? mock : target[key]) });
  }

  reset() {
    this.restoreAll();
    this.#timers?.reset();
    this.#mocks = [];
  }

  restoreAll() {
    for (const mock of this.#mocks.toReversed()) mock.restore();
  }

  /**
   * @param {object} which
   * @param {object} object
   * @param {string | symbol} name
   * @param {any} implementation
   * @param {object} [options]
   */
  #accessor(which, object, name, implementation, options) {
    if (typeof implementation === "object") [implementation, options] = [undefined, implementation];
    return this.method(object, name, implementation, { ...options, ...which });
  }

  /**
   * @template {{ restore(): void }} Mock
   * @param {Mock} mock
   */
  #keep(mock) {
    this.#mocks.push(mock);
    return mock;
  }
}

exports.MockTracker = MockTracker;
exports.remember = remember;
