const Module = require("module");

for (const name of Module.builtinModules) assert.equal(Object(require(name)), require(name), name);
assert.deepEqual(["fs", "node:fs", "node:test", "test", "node:node:fs"].map(Module.isBuiltin), [true, true, true, false, false]);
assert.deepEqual(Module._nodeModulePaths("/a/node_modules/b"), ["/a/node_modules/b/node_modules", "/a/node_modules", "/node_modules"]);
assert.throws(() => Module.createRequire("relative.js"), { code: "ERR_INVALID_ARG_VALUE" });

const path = await import("node:path");
const before = path.join;
require("path").join = Math.max;
assert.equal(path.join, before);
Module.syncBuiltinESMExports();
assert.equal(path.join, Math.max);

const map = new Module.SourceMap({ version: 3, sources: ["a.ts"], names: ["n"], mappings: "AAAA,gBACEA;EADF" });
assert.deepEqual(map.findOrigin(1, 18), { name: "n", fileName: "a.ts", lineNumber: 2, columnNumber: 4 });
assert.equal(map.findEntry(1, 5).originalLine, 0);
assert.equal(Module.stripTypeScriptTypes("let a: number = 1"), "let a = 1;\n");
