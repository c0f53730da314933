// Customization hooks: https://nodejs.org/api/module.html#customization-hooks
"use strict";

const native = require("../../modules/native");
const errors = require("../errors");
const { isBuiltin, loadBuiltin } = require("./builtins.js");
const { Module, extensions, loadResolved, moduleAt, parseJSON } = require("./commonjs.js");

/** @typedef {(subject: string, context: any, next: Function) => any} Hook */
/** @typedef {{ resolve?: Hook, load?: Hook }} Hooks */
/** @typedef {import("./commonjs.js").Module} CommonJS */

/** @type {Hooks[]} In the order of their registration. Those of register() serve only imports. */
let synchronous = [];
/** @type {Hooks[]} */
const asynchronous = [];

const importConditions = Object.freeze(["plover", "node", "import", "module-sync"]);
const requireConditions = Object.freeze(["plover", "node", "require", "module-sync"]);

/**
 * The loader cannot wait, so an asynchronous hook has to finish in microtasks alone.
 * @param {() => unknown} start
 * @param {string} what
 * @returns {any}
 */
function finish(start, what) {
  /** @type {(() => unknown) | undefined} */
  let outcome;
  const settle = async () => {
    try {
      const value = await start();
      outcome = () => value;
    } catch (error) {
      outcome = () => {
        throw error;
      };
    }
  };
  require("../vm/native").withOwnJobs(settle);
  if (outcome) return outcome();
  throw errors.codedError(
    Error,
    "ERR_FEATURE_UNAVAILABLE_ON_PLATFORM",
    `${what} waits for a timer or I/O, which a hook cannot do in Plover`,
  );
}

/** @type {(step: keyof Hooks, result: any, reachedEnd: boolean) => any} */
function checkResult(step, result, reachedEnd) {
  if (typeof result !== "object" || result === null) throw errors.ERR_INVALID_RETURN_VALUE("an object", step, result);
  /** @type {(expected: string, key: string) => Error} */
  const invalid = (expected, key) => {
    const message = `Expected ${expected} to be returned for the "${key}" from the "${step}" hook but got ${errors.describeReceived(result[key])}.`;
    return errors.codedError(TypeError, "ERR_INVALID_RETURN_PROPERTY_VALUE", message);
  };
  if (!reachedEnd && result.shortCircuit !== true) throw invalid("true", "shortCircuit");
  if (step === "resolve" && typeof result.url !== "string") throw invalid("a URL string", "url");
  if (result.format !== undefined && result.format !== null && typeof result.format !== "string") throw invalid("a string", "format");
  const { source } = result;
  const isText = typeof source === "string" || ArrayBuffer.isView(source) || source instanceof ArrayBuffer;
  const mayLackSource = (source === null || source === undefined) && ["builtin", "addon", "commonjs"].includes(result.format);
  if (step === "load" && !isText && !mayLackSource) throw invalid("a string, an ArrayBuffer, or a TypedArray", "source");
  return result;
}

/**
 * Calls the hooks from the last registered to the first, and then the loader's own step.
 * @param {keyof Hooks} step
 * @param {string} subject A specifier or a URL.
 * @param {object} context
 * @param {(subject: string, context: any) => any} last
 * @param {boolean} isImport
 */
function runChain(step, subject, context, last, isImport) {
  let reachedEnd = false;
  /** @type {(subject: string, changes?: object) => any} */
  let next = (subject, changes) => {
    reachedEnd = true;
    return last(subject, Object.assign(context, changes));
  };
  /** @param {Hooks[]} list */
  const wrap = (list) => {
    for (const { [step]: hook } of list) {
      const inner = next;
      if (hook) next = (subject, changes) => hook(subject, Object.assign(context, changes), inner);
    }
  };
  if (isImport && asynchronous.length > 0) {
    const own = next;
    next = async (subject, changes) => own(subject, changes);
    wrap(asynchronous);
    const chain = next;
    next = (subject, changes) => finish(() => chain(subject, changes), `The ${step} hook`);
  }
  wrap(synchronous);
  const result = next(subject);
  return checkResult(step, result, reachedEnd);
}

/** @param {any} source */
const textOf = (source) => (typeof source === "string" ? source : require("../../web/encoding").utf8Decode(source));

/** @type {(url: string, format: string) => { format: string | undefined, source: string | null }} */
function readURL(url, format) {
  return { format: format || undefined, source: format === "builtin" || format === "addon" ? null : native.sourceOf(url, format) };
}

/** @type {native.ImportHooks} */
const imports = {
  resolve(specifier, parentURL, importAttributes) {
    const context = { conditions: [...importConditions], importAttributes, parentURL };
    /** @type {(specifier: string, context: any) => object} */
    const last = (specifier, { parentURL, conditions }) => {
      const url = native.resolveURL(specifier, parentURL ?? native.fileURL(`${native.absolute(".")}/`), [...conditions]);
      return {
        url,
        format: url.startsWith("node:") ? "builtin" : (url.startsWith("file:") && native.fileFormat(native.pathOf(url))) || undefined,
      };
    };
    return runChain("resolve", specifier, context, last, true);
  },
  resolveOnly: (specifier, parentURL) => imports.resolve(specifier, parentURL, {}).url,
  load(resolved, attributes) {
    const context = {
      conditions: [...importConditions],
      format: resolved.format,
      importAttributes: resolved.importAttributes ?? attributes,
    };
    const loaded = runChain("load", resolved.url, context, (url, { format }) => readURL(url, format ?? native.formatOf(url)), true);
    const format = loaded.format ?? "";
    return { format, source: textOf(loaded.source ?? readURL(resolved.url, format).source ?? "") };
  },
};

/** @param {string} id What Module._resolveFilename gives. */
const urlOf = (id) => (isBuiltin(id) ? `node:${id.replace(/^node:/, "")}` : native.fileURL(id));

/** @type {(request: string, parent: CommonJS | null | undefined, isMain?: boolean, options?: object) => { url: string, format?: string }} */
function resolveRequire(request, parent, isMain, options) {
  const parentURL = parent?.filename ? native.fileURL(parent.filename) : undefined;
  /** @type {(specifier: string, context: any) => object} */
  const last = (specifier, context) => {
    const from = context.parentURL === parentURL ? parent : moduleAt(native.pathOf(context.parentURL));
    const id = Module._resolveFilename(native.pathOf(specifier) || specifier, from, isMain, { ...options, conditions: context.conditions });
    return { url: urlOf(id), format: isBuiltin(id) ? "builtin" : undefined };
  };
  return runChain("resolve", request, { conditions: [...requireConditions], importAttributes: undefined, parentURL }, last, false);
}

/** @type {(module: CommonJS, filename: string, format: string | undefined, source: string) => void} */
function runLoaded(module, filename, format, source) {
  Object.assign(module, { filename, paths: Module._nodeModulePaths(module.path) });
  if (format === "json") Object.assign(module, { exports: parseJSON(source, filename) });
  else module._compile(source, filename, format);
  module.loaded = true;
}

const commonJS = {
  /** @type {(request: string, parent: CommonJS, options?: object) => string} */
  resolve(request, parent, options) {
    const { url } = resolveRequire(request, parent, false, options);
    return native.pathOf(url) || (url === urlOf(request) ? request : url);
  },

  /** @type {(request: string, parent: CommonJS | null | undefined, isMain?: boolean) => any} */
  load(request, parent, isMain) {
    const { url, format } = resolveRequire(request, parent, isMain);
    const filename = native.pathOf(url) || url;
    if (Module._cache[filename]) return loadResolved(filename, parent, isMain);

    /** @type {ReturnType<typeof readURL> | undefined} */
    let own;
    /** @type {(from: string, context: any) => object} */
    const last = (from, { format }) => {
      const result = readURL(from, format ?? (from.startsWith("file:") ? native.fileFormat(native.pathOf(from)) : native.formatOf(from)));
      if (from === url) own = { ...result };
      return result;
    };
    const loaded = runChain("load", url, { conditions: [...requireConditions], format, importAttributes: undefined }, last, false);
    if (loaded.format === "builtin") return loadBuiltin(url);
    // What no hook has changed still goes through require.extensions.
    if (!loaded.source && loaded.source !== "") return loadResolved(filename, parent, isMain);
    if (own?.source === loaded.source && own?.format === loaded.format && filename !== url) return loadResolved(filename, parent, isMain);
    return loadResolved(filename, parent, isMain, (module) => runLoaded(module, filename, loaded.format, textOf(loaded.source)));
  },
};

function update() {
  extensions.hooks = synchronous.length > 0 ? commonJS : undefined;
  native.setHooks(synchronous.length + asynchronous.length > 0 ? imports : undefined);
}

/** @param {Hooks} given */
function registerHooks({ resolve, load }) {
  if (resolve !== undefined) errors.validateFunction(resolve, "hooks.resolve");
  if (load !== undefined) errors.validateFunction(load, "hooks.load");
  const hooks = Object.freeze({
    resolve,
    load,
    deregister() {
      synchronous = synchronous.filter((other) => other !== hooks);
      update();
    },
  });
  synchronous = [...synchronous, hooks];
  update();
  return hooks;
}

/**
 * The hooks run on the program's own thread, and share its modules.
 * @param {string | object} specifier
 * @param {any} [parentURL]
 * @param {{ parentURL?: string, data?: unknown }} [options]
 */
function register(specifier, parentURL, options) {
  if (typeof parentURL === "object" && parentURL !== null && !("href" in parentURL))
    [parentURL, options] = [parentURL.parentURL, parentURL];
  const { initialize, resolve, load } = finish(() => native.importModule(`${specifier}`, `${parentURL ?? "data:"}`), "The module of hooks");
  finish(() => initialize?.(options?.data), "The initialize hook");
  asynchronous.push({ resolve, load });
  update();
}

exports.commonJS = commonJS;
exports.register = register;
exports.registerHooks = registerHooks;
exports.runLoaded = runLoaded;
