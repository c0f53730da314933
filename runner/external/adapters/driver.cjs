// A worker for engines that have node:vm. It reads one job a line from standard input, runs it
// in a new context, and writes one outcome a line. runner/job/job.go describes both.
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const process = require("node:process");
const readline = require("node:readline");
const vm = require("node:vm");
const { setImmediate: nextTurn, setTimeout: sleep } = require("node:timers/promises");

// Test262 gives a rejection that nobody handles no meaning.
process.on("unhandledRejection", () => {});

// Evaluated in each context, so that the host's functions and objects belong to that realm.
const hostSource = new vm.Script(`(function (outside) {
  function define(name, value) { Object.defineProperty(globalThis, name, { value, writable: true, enumerable: false, configurable: true }); }
  var text = String, transfer = ArrayBuffer.prototype.transfer;
  define("print", function (value) { outside.print(text(value)); });
  define("$262", {
    global: globalThis,
    createRealm() { return outside.createRealm(); },
    evalScript(source) { return outside.evalScript(source); },
    detachArrayBuffer(buffer) { if (!buffer.detached) transfer.call(buffer); return null; },
    gc() { outside.gc(); },
  });
  return { host: $262, SyntaxError, TypeError, parseJSON: JSON.parse };
})`);

const harnessScripts = new Map();

function harnessScript(file) {
  if (!harnessScripts.has(file)) harnessScripts.set(file, new vm.Script(fs.readFileSync(file, "utf8"), { filename: file }));
  return harnessScripts.get(file);
}

class Realm {
  #modules = new Map();
  #linking = Promise.resolve();

  constructor(folder, print) {
    this.folder = folder;
    this.context = vm.createContext(vm.constants.DONT_CONTEXTIFY);
    this.own = hostSource.runInContext(this.context)({
      print,
      gc: globalThis.gc,
      createRealm: () => new Realm(folder, print).own.host,
      evalScript: (source) => this.compile(source, "evalScript").runInContext(this.context),
    });
  }

  // The compiler's errors may belong to the driver's realm, where a test would not recognise them.
  #adopt(error) {
    return error instanceof SyntaxError ? new this.own.SyntaxError(error.message) : error;
  }

  #options(filename, source) {
    // The hook is costly, and keeps the context alive.
    if (!source.includes("import")) return { filename };
    return { filename, importModuleDynamically: (specifier, _, attributes) => this.#importDynamically(specifier, attributes) };
  }

  compile(source, filename) {
    try {
      // Producing cached data forces an engine that compiles lazily to report early errors now.
      const script = new vm.Script(source, this.#options(filename, source));
      if (process.versions.bun) checkSyntax(source);
      return script;
    } catch (error) {
      throw this.#adopt(error);
    }
  }

  load(specifier, attributes) {
    const file = path.join(this.folder, specifier);
    const key = `${attributes?.type} ${file}`;
    if (!this.#modules.has(key)) this.#modules.set(key, this.#parseModule(file, attributes?.type));
    return this.#modules.get(key);
  }

  #parseModule(file, type) {
    if (!fs.existsSync(file)) throw new this.own.TypeError(`cannot find the module ${path.basename(file)}`);
    const source = fs.readFileSync(file, "utf8");
    const options = { context: this.context, identifier: path.basename(file) };
    if (type === "json") {
      const value = this.own.parseJSON(source);
      const module = new vm.SyntheticModule(["default"], () => module.setExport("default", value), options);
      return module;
    }
    if (type !== undefined) throw new this.own.TypeError(`the module type ${type} is not supported`);
    try {
      return new vm.SourceTextModule(source, { ...options, ...this.#options(options.identifier, source) });
    } catch (error) {
      throw this.#adopt(error);
    }
  }

  // One graph at a time: node:vm refuses a module that is being linked.
  link(module) {
    const linked = this.#linking.then(async () => {
      if (module.status === "unlinked") await module.link((specifier, _, { attributes }) => this.load(specifier, attributes));
    });
    this.#linking = linked.catch(() => {});
    return linked;
  }

  async #importDynamically(specifier, attributes) {
    const module = this.load(specifier, attributes);
    await this.link(module).catch((error) => { throw this.#adopt(error); });
    await module.evaluate();
    return module;
  }
}

function checkSyntax() {}

function describe(phase, value, job) {
  const thrown = { phase, type: "", message: "a value that cannot be inspected" };
  try {
    if (Object(value) !== value) return { ...thrown, message: typeof value === "string" ? JSON.stringify(value) : String(value) };
    thrown.type = String(value.constructor?.name ?? "");
    thrown.message = typeof value.message === "string" ? value.message : JSON.stringify(value) ?? "";
    const line = parseInt(String(value.stack).split(path.basename(job.file) + ":")[1]);
    if (line > 0) thrown.line = line - (job.variant === "strict" ? 1 : 0);
  } catch {
    // A getter threw; what was read so far stands.
  }
  return thrown;
}

async function run(job) {
  const printed = [];
  const file = path.join(job.root, job.file);
  const realm = new Realm(path.dirname(file), (text) => printed.push(text));
  const source = (job.variant === "strict" ? '"use strict";\n' : "") + fs.readFileSync(file, "utf8");
  let phase = "harness";
  try {
    for (const name of job.harness ?? []) harnessScript(path.join(job.root, name)).runInContext(realm.context);
    phase = "parse";
    if (job.variant === "module") {
      const module = realm.load(path.basename(file));
      phase = "resolution";
      await realm.link(module);
      phase = "runtime";
      await module.evaluate();
    } else {
      const script = realm.compile(source, path.basename(file));
      phase = "runtime";
      script.runInContext(realm.context);
    }
    await nextTurn();
    // Only Atomics.waitAsync and the loader can bring work after the job queue has drained.
    const done = () => printed.some((text) => text.startsWith("Test262:AsyncTest"));
    for (let turn = 0; job.async && !done() && (turn < 20 || source.includes("waitAsync")); turn++) await sleep(1);
    return { printed };
  } catch (error) {
    await nextTurn();
    return { printed, thrown: describe(phase, error, job) };
  }
}

(async () => {
  for await (const line of readline.createInterface({ input: process.stdin })) {
    process.stdout.write(JSON.stringify(await run(JSON.parse(line))) + "\n");
  }
  process.exit();
})();
