// load: typescript/lib/typescript.js
// text: typescript/lib/lib.es5.d.ts acorn/dist/acorn.mjs
// Checks a JavaScript module against the standard library's types, and compiles it for an older target.
const files = { "lib.d.ts": texts[0], "acorn.js": texts[1] };
const options = { allowJs: true, checkJs: true, outDir: "out", target: ts.ScriptTarget.ES5, module: ts.ModuleKind.CommonJS };
let written = 0;
const program = ts.createProgram(["acorn.js"], options, {
  getSourceFile: (name, target) => (name in files ? ts.createSourceFile(name, files[name], target) : undefined),
  getDefaultLibFileName: () => "lib.d.ts",
  writeFile: (_, text) => (written += text.length),
  getCurrentDirectory: () => "/",
  getCanonicalFileName: (name) => name,
  useCaseSensitiveFileNames: () => true,
  getNewLine: () => "\n",
  fileExists: (name) => name in files,
  readFile: (name) => files[name],
});
const diagnostics = ts.getPreEmitDiagnostics(program);
program.emit();
print(`${diagnostics.length} ${written}`);
