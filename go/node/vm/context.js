// Contexts, and what their code may import.
"use strict";

const errors = require("../errors");
const native = require("./native");

const constants = Object.freeze({
  __proto__: null,
  USE_MAIN_CONTEXT_DEFAULT_LOADER: Symbol("vm_dynamic_import_main_context_default"),
  DONT_CONTEXTIFY: Symbol("vm_context_no_contextify"),
});

/** @typedef {{ realm: native.Realm, hasOwnJobs: boolean }} Context */

/** @type {WeakMap<object, Context>} */
const contexts = new WeakMap();

/** @type {Set<WeakRef<object>>} For measureMemory, which lists them. */
const living = new Set();

/** @type {(option: unknown) => () => void} Turns importModuleDynamically into a function that throws to refuse. */
function importCheck(option) {
  if (option === constants.USE_MAIN_CONTEXT_DEFAULT_LOADER) return () => errors.warnExperimental("vm.USE_MAIN_CONTEXT_DEFAULT_LOADER");
  if (option !== undefined) errors.validateFunction(option, "options.importModuleDynamically");
  return () => {
    if (option === undefined) {
      throw errors.codedError(TypeError, "ERR_VM_DYNAMIC_IMPORT_CALLBACK_MISSING", "A dynamic import callback was not specified.");
    }
    const message = "A dynamic import callback needs --experimental-vm-modules, which Plover lacks";
    throw errors.codedError(TypeError, "ERR_VM_DYNAMIC_IMPORT_CALLBACK_MISSING_FLAG", message);
  };
}

/** @param {any} object */
function isContext(object) {
  errors.validateObject(object, "object", { array: true });
  return contexts.has(object);
}

/**
 * @param {any} [sandbox]
 * @param {any} [options]
 * @param {(name: string) => string} [nameOf] How the caller's options spell each of these.
 */
function makeContext(sandbox = {}, options = {}, nameOf = (name) => name) {
  const isVanilla = sandbox === constants.DONT_CONTEXTIFY;
  if (!isVanilla && isContext(sandbox)) return sandbox;
  errors.validateObject(options, "options");
  for (const key of [nameOf("name"), nameOf("origin")]) {
    if (options[key] !== undefined) errors.validateString(options[key], `options.${key}`);
  }
  const key = nameOf("codeGeneration");
  const { [key]: codeGeneration = {}, microtaskMode, importModuleDynamically } = options;
  errors.validateObject(codeGeneration, `options.${key}`);
  const { strings = true, wasm = true } = codeGeneration;
  errors.validateBoolean(strings, `options.${key}.strings`);
  errors.validateBoolean(wasm, `options.${key}.wasm`);
  errors.validateOneOf(microtaskMode, "options.microtaskMode", ["afterEvaluate", undefined]);

  const realm = native.createRealm(isVanilla ? undefined : sandbox, strings, importCheck(importModuleDynamically));
  const object = isVanilla ? native.globalOf(realm) : sandbox;
  contexts.set(object, { realm, hasOwnJobs: microtaskMode !== undefined });
  track(realm);
  return object;
}

let nextSweep = 64;

/** @param {object} realm */
function track(realm) {
  if (living.add(new WeakRef(realm)).size >= nextSweep) nextSweep = 2 * countContexts() + 64;
}

function countContexts() {
  for (const ref of living) if (!ref.deref()) living.delete(ref);
  return living.size;
}

/** @param {any} object */
function contextOf(object) {
  if (isContext(object)) return /** @type {Context} */ (contexts.get(object));
  const message = `The "contextifiedObject" argument must be an vm.Context. Received ${errors.describeReceived(object)}`;
  throw errors.codedError(TypeError, "ERR_INVALID_ARG_TYPE", message);
}

/** @type {(sandbox?: any, options?: any) => any} For runInNewContext, whose options say contextName for name. */
const newContextFor = (sandbox, options) => makeContext(sandbox, options, (name) => `context${name[0].toUpperCase()}${name.slice(1)}`);

exports.constants = constants;
exports.contextOf = contextOf;
exports.contexts = contexts;
exports.countContexts = countContexts;
exports.importCheck = importCheck;
exports.isContext = isContext;
exports.makeContext = makeContext;
exports.newContextFor = newContextFor;
