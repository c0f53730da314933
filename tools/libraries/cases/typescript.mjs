import ts from "typescript";

const source = `enum Size { Small, Large }
interface Box<T> { value: T; size?: Size }
export class Shelf { constructor(private boxes: Box<string>[]) {} async first() { return this.boxes[0]?.value ?? "none"; } }
const wrong: Box<number> = { value: "text" };`;
console.log(ts.transpileModule(source, { compilerOptions: { target: "ES2015", module: "CommonJS" } }).outputText);

const file = ts.createSourceFile("shelf.ts", source, ts.ScriptTarget.Latest);
const options = { noLib: true, strict: true, types: [], target: ts.ScriptTarget.ES2022 };
const host = { ...ts.createCompilerHost(options), getSourceFile: () => file, fileExists: () => false };
for (const { code, messageText } of ts.createProgram(["shelf.ts"], options, host).getSemanticDiagnostics(file)) {
  console.log(code, ts.flattenDiagnosticMessageText(messageText, "\n"));
}
