// Runs a web test as a global script, on the engines that would take the file for a module: driver.cjs FILE URL.
// It supplies what such an engine lacks and the harness cannot do without, and nothing that is under test.
"use strict";
/** @type {any} */
const scope = globalThis;
/** @type {(name: string) => any} */
const load = require;
const process = load("node:process");
const [file, url] = process.argv.slice(2);

scope.self ??= scope;

// Node takes the base URL from here, and Deno from --location. Bun has none, but tests fetch their data by relative URL.
scope[Symbol.for("undici.globalOrigin.1")] = new scope.URL(url);
if (process.versions.bun) {
  scope.fetch = new Proxy(scope.fetch, {
    apply: (fetch, self, [input, ...rest]) =>
      Reflect.apply(fetch, self, [typeof input === "string" && !scope.URL.canParse(input) ? scope.URL.parse(input, url)?.href ?? input : input, ...rest]),
  });
}

// The harness learns of uncaught errors by events on the global object, which only Deno fires.
if (!process.versions.deno) {
  const own = Object.getOwnPropertyDescriptor(scope, "addEventListener");
  scope.addEventListener = (/** @type {string} */ type, /** @type {(event: object) => void} */ listener) =>
    process.on(type === "error" ? "uncaughtException" : "unhandledRejection", (/** @type {any} */ error) =>
      listener({ error, reason: error, message: String(error), preventDefault() {} }));
  scope.harnessLoaded = () => {
    delete scope.harnessLoaded;
    if (own) Object.defineProperty(scope, "addEventListener", own);
    else delete scope.addEventListener;
  };
}

load("node:vm").runInThisContext(load("node:fs").readFileSync(file, "utf8"), { filename: file });
