// What stands in for the parts of Node that Plover lacks. Packages may import them, and only use throws.
"use strict";

/**
 * Returns a function, or a class, that throws.
 * @param {string} name Such as "child_process.spawn".
 * @returns {any}
 */
function absentFunction(name) {
  function absent() {
    throw require("../errors").codedError(Error, "ERR_FEATURE_UNAVAILABLE_ON_PLATFORM", `${name} is not available in Plover`);
  }
  return Object.defineProperty(absent, "name", { value: name.slice(name.lastIndexOf(".") + 1) });
}

/**
 * @param {string} module
 * @param {string} names Separated by white space.
 * @returns {Record<string, any>}
 */
function absentFunctions(module, names) {
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, absentFunction(`${module}.${name}`)]));
}

exports.absentFunction = absentFunction;
exports.absentFunctions = absentFunctions;
