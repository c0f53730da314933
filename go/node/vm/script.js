// vm.Script and vm.compileFunction.
"use strict";

const errors = require("../errors");
const { contextOf, contexts, importCheck, newContextFor } = require("./context.js");
const native = require("./native");

/** @type {(options: any, defaultName: string) => native.Origin & { cachedData?: ArrayBufferView, produceCachedData: boolean }} */
function readCompileOptions(options, defaultName) {
  errors.validateObject(options, "options");
  const { filename = defaultName, lineOffset = 0, columnOffset = 0, cachedData, produceCachedData = false } = options;
  errors.validateString(filename, "options.filename");
  errors.validateInt32(lineOffset, "options.lineOffset");
  errors.validateInt32(columnOffset, "options.columnOffset");
  if (cachedData !== undefined) errors.validateBuffer(cachedData, "options.cachedData");
  errors.validateBoolean(produceCachedData, "options.produceCachedData");
  return { filename, lineOffset, columnOffset, cachedData, produceCachedData };
}

/** @param {string} code */
const cachedDataFor = (code) => require("../buffer").Buffer.from(native.fingerprint(code));

/** @type {(target: any, code: string, options: ReturnType<typeof readCompileOptions>) => void} */
function describeCache(target, code, { cachedData, produceCachedData }) {
  if (cachedData) {
    target.cachedDataRejected = !cachedDataFor(code).equals(
      new Uint8Array(cachedData.buffer, cachedData.byteOffset, cachedData.byteLength),
    );
  } else if (produceCachedData) {
    Object.assign(target, { cachedData: cachedDataFor(code), cachedDataProduced: true });
  }
}

/** @type {(code: string, name: string) => string | undefined} The value of the last comment such as //# sourceURL=x. */
function magicComment(code, name) {
  const at = code.lastIndexOf(`${name}=`);
  if (at < 4 || !/^\/\/[#@]\s$/.test(code.slice(at - 4, at))) return undefined;
  return /^\s*([^\s"']+)[ \t\r]*(?:\n|$)/.exec(code.slice(at + name.length + 1))?.[1];
}

/** @type {(compiled: native.Compiled, context: import("./context.js").Context | undefined, options?: any) => any} */
function run(compiled, context, options = {}) {
  errors.validateObject(options, "options");
  const { timeout, displayErrors = true, breakOnSigint = false } = options;
  if (timeout !== undefined) errors.validateUint32(timeout, "options.timeout", true);
  errors.validateBoolean(displayErrors, "options.displayErrors");
  errors.validateBoolean(breakOnSigint, "options.breakOnSigint");

  let result;
  const evaluate = () => void (result = native.run(compiled, context?.realm, displayErrors));
  const whole = context?.hasOwnJobs ? () => native.withOwnJobs(evaluate) : evaluate;
  if (timeout === undefined) whole();
  else if (native.withTimeLimit(timeout, whole)) {
    throw Object.assign(new Error(`Script execution timed out after ${timeout}ms`), { code: "ERR_SCRIPT_EXECUTION_TIMEOUT" });
  }
  return result;
}

class Script {
  #code;
  #compiled;

  /**
   * @param {unknown} code
   * @param {any} [options]
   */
  constructor(code, options = {}) {
    this.#code = `${code}`;
    if (typeof options === "string") options = { filename: options };
    const settings = readCompileOptions(options, "evalmachine.<anonymous>");
    this.#compiled = native.compile(this.#code, settings, undefined, importCheck(options.importModuleDynamically));
    describeCache(this, this.#code, settings);
    this.sourceURL = magicComment(this.#code, "sourceURL");
    this.sourceMapURL = magicComment(this.#code, "sourceMappingURL");
  }

  createCachedData() {
    return cachedDataFor(this.#code);
  }

  /** @param {object} [options] */
  runInThisContext(options) {
    return run(this.#compiled, undefined, options);
  }

  /** @type {(contextifiedObject: object, options?: object) => any} */
  runInContext(contextifiedObject, options) {
    return run(this.#compiled, contextOf(contextifiedObject), options);
  }

  /** @type {(contextObject?: object, options?: object) => any} */
  runInNewContext(contextObject, options) {
    return this.runInContext(newContextFor(contextObject, options), options);
  }
}

/** @type {(code: string, params?: string[], options?: any) => Function} */
function compileFunction(code, params = [], options = {}) {
  errors.validateString(code, "code");
  errors.validateStringArray(params, "params");
  const settings = readCompileOptions(options, "");
  const { parsingContext, contextExtensions = [] } = options;
  const realm = contexts.get(parsingContext)?.realm;
  if (parsingContext !== undefined && !realm) throw errors.ERR_INVALID_ARG_TYPE("options.parsingContext", "Context", parsingContext);
  errors.validateArray(contextExtensions, "options.contextExtensions");
  for (const [i, scope] of contextExtensions.entries()) errors.validateObject(scope, `options.contextExtensions[${i}]`, { nullable: true });

  const check = importCheck(options.importModuleDynamically);
  let compiled = native.run(native.compile(code, settings, params, check, realm), realm, false);
  if (contextExtensions.length > 0) {
    // The body has proved whole, so it cannot break out of this.
    const scopes = Array.from(contextExtensions, (_, i) => `with (this[${i}])`).join(" ");
    const outer = `${scopes} return function (${params.join(", ")}) {\n${code}\n}`;
    const origin = { ...settings, lineOffset: settings.lineOffset - 1 };
    compiled = native.run(native.compile(outer, origin, [], check, realm), realm, false).call(contextExtensions);
  }
  describeCache(compiled, code, settings);
  return compiled;
}

exports.Script = Script;
exports.compileFunction = compileFunction;
