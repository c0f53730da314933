// Properties of a module that cost nothing until they are read.
"use strict";

/**
 * Each becomes an ordinary property when it is first read or written.
 * @param {object} target
 * @param {Record<string, () => unknown>} makers
 */
function defineLazily(target, makers) {
  for (const [name, make] of Object.entries(makers)) {
    /** @param {unknown} value */
    const set = (value) => {
      Reflect.defineProperty(target, name, { value, writable: true });
      return value;
    };
    Object.defineProperty(target, name, { get: () => set(make()), set, enumerable: true, configurable: true });
  }
}

exports.defineLazily = defineLazily;
