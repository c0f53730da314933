// Warns of reading an export that is not there yet because of a cycle of require calls.
"use strict";

const { isProxy } = require("../../web/console/types.js");
const { watchedExports } = require("./commonjs.js");

/** The prototype of unfinished exports. Only a read that finds nothing else reaches it. */
const watcher = new Proxy(
  {},
  {
    get(target, key, receiver) {
      if (!(key in target) && key !== "__esModule") {
        require("../process").emitWarning(`Accessing non-existent property '${String(key)}' of module exports inside circular dependency`);
      }
      return Reflect.get(target, key, receiver);
    },
  },
);

/** @type {(value: any, prototype: object) => boolean} */
const hasPrototype = (value, prototype) => Object(value) === value && !isProxy(value) && Object.getPrototypeOf(value) === prototype;

/** @param {import("./commonjs.js").Module} module */
function unfinishedExports(module) {
  const { exports } = module;
  // Code compiled from ES modules relies on cycles, and reads exports only later.
  if (hasPrototype(exports, Object.prototype) && !Object.hasOwn(exports, "__esModule") && Reflect.setPrototypeOf(exports, watcher)) {
    const earlier = watchedExports.get(module);
    watchedExports.set(module, () => {
      earlier?.();
      if (hasPrototype(exports, watcher)) Reflect.setPrototypeOf(exports, Object.prototype);
    });
  }
  return exports;
}

exports.unfinishedExports = unfinishedExports;
