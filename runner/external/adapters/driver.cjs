// Drives the engines that have node:vm.
//
// Without arguments it is a worker: it reads one job a line from standard input, runs it in a new
// context, and writes one outcome a line. runner/job/job.go describes both.
// With the arguments "script|module HARNESS FILE" it is a shell that runs one test in the main realm.
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const process = require("node:process");
const vm = require("node:vm");

const nextTurn = () => new Promise(setImmediate);
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// Goes by the byte-order mark, as the runner does.
function readText(file) {
  const bytes = fs.readFileSync(file);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) bytes.swap16();
  return bytes[0] === 0xff && bytes[1] === 0xfe ? bytes.toString("utf16le", 2) : bytes.toString("utf8");
}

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
  return { host: $262, SyntaxError, TypeError, Uint8Array, parseJSON: JSON.parse };
})`);

const harnessScripts = new Map();

function harnessScript(file) {
  if (!harnessScripts.has(file)) harnessScripts.set(file, new vm.Script(readText(file), { filename: file }));
  return harnessScripts.get(file);
}

class Realm {
  #modules = new Map();
  #linking = Promise.resolve();

  constructor(folder, print) {
    this.folder = folder;
    // Bun loses global declarations in a context that is not contextified.
    this.context = vm.createContext(process.versions.bun ? {} : vm.constants.DONT_CONTEXTIFY);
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
      return new vm.Script(source, this.#options(filename, source));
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
    const source = readText(file);
    const options = { context: this.context, identifier: path.basename(file) };
    if (type === "json" || type === "text" || type === "bytes") {
      const value = type === "json" ? this.own.parseJSON(source) : type === "text" ? source : this.#bytesOf(file);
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

  #bytesOf(file) {
    const { buffer } = new this.own.Uint8Array(fs.readFileSync(file));
    return new this.own.Uint8Array(buffer.transferToImmutable?.() ?? buffer);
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

// Bun parses a script only when it runs it. A statement put first tells whether it gets that far.
function parses(prologue, source) {
  try {
    vm.runInNewContext(`${prologue}throw true;${source}`);
  } catch (error) {
    // Declaring globals comes before that statement, but after parsing.
    return error === true || /^Can't (create duplicate variable|declare global)/.test(error?.message);
  }
}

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
  const prologue = job.variant === "strict" ? '"use strict";\n' : "";
  const source = readText(file);
  let phase = "harness";
  try {
    for (const name of job.harness ?? []) harnessScript(path.join(job.root, name)).runInContext(realm.context);
    phase = "parse";
    if (job.variant === "module") {
      const module = realm.load(path.basename(file));
      // Bun parses a module only when it links it, so it cannot tell the two phases apart.
      phase = process.versions.bun ? "" : "resolution";
      await realm.link(module);
      phase = "runtime";
      await module.evaluate();
    } else {
      const script = realm.compile(prologue + source, path.basename(file));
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
    if (process.versions.bun && phase === "runtime" && job.variant !== "module" && !parses(prologue, source)) phase = "parse";
    return { printed, thrown: describe(phase, error, job) };
  }
}

async function serve() {
  for await (const line of require("node:readline").createInterface({ input: process.stdin })) {
    process.stdout.write(JSON.stringify(await run(JSON.parse(line))) + "\n");
  }
  process.exit();
}

// The test shares this realm and may change its built-ins, so little happens after it.
function runAlone(kind, harness, file) {
  // What import() resolves against: Bun takes a path, and the others a URL.
  const url = process.versions.bun ? file : require("node:url").pathToFileURL(file).href;
  const print = (text) => fs.writeSync(1, text + "\n");
  const evaluate = (source, filename) =>
    vm.runInThisContext(source, { filename, importModuleDynamically: vm.constants.USE_MAIN_CONTEXT_DEFAULT_LOADER });
  const fail = (error) => {
    const { type, message } = describe("", error, { file });
    fs.writeSync(2, type ? `${type}: ${message}\n` : `${message}\n`);
    process.exit(1);
  };
  hostSource.runInThisContext()({
    print,
    gc: globalThis.gc,
    createRealm: () => new Realm(path.dirname(file), print).own.host,
    evalScript: (source) => evaluate(source, url),
  });
  try {
    evaluate(readText(harness), harness);
    if (kind === "module") import(url).catch(fail);
    else evaluate(readText(file), url);
  } catch (error) {
    fail(error);
  }
}

if (process.argv.length > 2) runAlone(...process.argv.slice(2));
else serve();
