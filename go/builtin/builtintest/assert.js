// The assertions of the built-in packages' test scripts. They depend on none of the code under test.
"use strict";

{
  let assertions = 0;
  /** @type {Set<Error>} */
  const uncalled = new Set();

  /** @param {any} value @returns {string} */
  const show = (value) => {
    if (typeof value === "string") return JSON.stringify(value);
    if (Object(value) !== value) return Object.is(value, -0) ? "-0" : String(value);
    if (value instanceof Error || value instanceof RegExp || typeof value === "function") return String(value);
    if (value[Symbol.iterator]) return `${value.constructor?.name} [${Array.from(value, show).join(", ")}]`;
    return `{${Object.keys(value).map((key) => `${key}: ${show(value[key])}`)}}`;
  };

  /** @param {any} a @param {any} b @returns {boolean} */
  const alike = (a, b) => {
    if (Object.is(a, b)) return true;
    if (typeof a !== "object" || typeof b !== "object" || !a || !b || Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
    if (a instanceof ArrayBuffer) return alike(new Uint8Array(a), new Uint8Array(b));
    if (a instanceof Date) return Object.is(+a, +b);
    if ((a instanceof Error || a instanceof RegExp) && String(a) !== String(b)) return false;
    if ((a instanceof Map || a instanceof Set) && !alike([...a], [...b])) return false;
    const keys = Object.keys(a);
    return a.length === b.length && keys.length === Object.keys(b).length && keys.every((key) => key in b && alike(a[key], b[key]));
  };

  /** @param {unknown} holds @param {() => string} complaint @param {string} [note] */
  const check = (holds, complaint, note) => {
    assertions++;
    if (!holds) throw new Error(note ? `${note}: ${complaint()}` : complaint());
  };

  /**
   * @param {any} error
   * @param {any} expected A class, a pattern for the error's text, or an object of properties and patterns for them.
   */
  const checkError = (error, expected) => {
    /** @param {any} got @param {any} want */
    const fits = (got, want) => (want instanceof RegExp ? want.test(String(got)) : alike(got, want));
    const complaint = () => `threw ${show(error)} with code ${error?.code}, want ${show(expected)}`;
    if (typeof expected === "function") check(error instanceof expected, complaint);
    else if (expected instanceof RegExp) check(fits(error, expected), complaint);
    else
      check(
        Object.keys(expected ?? {}).every((key) => fits(error?.[key], expected[key])),
        complaint,
      );
  };

  /** @param {unknown} value @param {string} [note] */
  const ok = (value, note) => check(value, () => `got ${show(value)}`, note);

  Object.assign(globalThis, {
    assert: Object.assign(ok, {
      ok,
      /** @param {unknown} got @param {unknown} want @param {string} [note] */
      equal: (got, want, note) => check(Object.is(got, want), () => `got ${show(got)}, want ${show(want)}`, note),
      /** @param {unknown} got @param {unknown} want @param {string} [note] */
      deepEqual: (got, want, note) => check(alike(got, want), () => `got ${show(got)}, want ${show(want)}`, note),
      /** @param {string} got @param {RegExp} want @param {string} [note] */
      match: (got, want, note) => check(want.test(got), () => `got ${show(got)}, want ${want}`, note),
      /** @param {() => unknown} run @param {unknown} [expected] */
      throws(run, expected) {
        try {
          run();
        } catch (error) {
          return checkError(error, expected);
        }
        check(false, () => `${run} did not throw`);
      },
      /** @param {Promise<unknown> | (() => Promise<unknown>)} promise @param {unknown} [expected] */
      rejects(promise, expected) {
        const failure = new Error("the promise was not rejected");
        return (typeof promise === "function" ? promise() : promise).then(
          () => Promise.reject(failure),
          (error) => checkError(error, expected),
        );
      },
      /** Wraps a function that must be called before the loop ends. @param {Function} [callback] */
      called(callback) {
        const failure = new Error("the function was never called");
        uncalled.add(failure);
        /** @this {unknown} @param {unknown[]} values */
        return function (...values) {
          assertions++;
          uncalled.delete(failure);
          return callback?.apply(this, values);
        };
      },
      finish() {
        for (const failure of uncalled) throw failure;
        if (assertions === 0) throw new Error("the script asserted nothing");
      },
    }),
  });
}
