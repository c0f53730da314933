// What go/node/module needs of the loader. native.go implements it. Paths are absolute, and "" means none.

/** As in module.builtinModules. */
export function builtinNames(): string[];
/** Takes a name without "node:". */
export function builtinModule(name: string): any;

/** The folders in which code in a folder looks for packages. */
export function nodeModules(folder: string): string[];
export function fileURL(path: string): string;
export function pathOf(url: string): string;
/** Follows a path from the working directory. */
export function absolute(path: string): string;
/** 0 for a file, 1 for a folder, and otherwise negative. */
export function stat(path: string): number;

export function findPath(specifier: string, importer: string, folders: string[], extensions: string[], conditions?: string[]): string;
/** Resolves what the importer's package.json or tsconfig.json decides. */
export function findInScope(specifier: string, importer: string, conditions?: string[]): string;
export function findManifest(specifier: string, importer: string): string;
/** A line for the message of a path that the program may not load. */
export function refusalNote(path: string): string;

export function readText(path: string): string;
/** "commonjs", "module", "json", "addon", or "" if the text decides. */
export function fileFormat(path: string): string;
/** Returns the function of CommonJS. An ES module is kept for requireModule or startModule. */
export function compile(text: string, path: string, format: string): Function | undefined;
export function requireModule(path: string, from: string): any;
/** Runs the main module. */
export function startModule(path: string): Promise<any>;
export function importModule(specifier: string, parentURL: string): Promise<any>;
export function refreshBuiltins(urls: string[]): void;

export function stripTypes(text: string, name: string): [code: string, sourceMap: string];
export function sourceMapOf(path: string, text: string): string;
export function useSourceMaps(enabled: boolean): void;

/** The tracer stands between import() and the loader. */
export function setTracer(tracer: (proceed: () => Promise<any>, specifier: string, parentURL: string) => Promise<any>): void;

export interface ImportHooks {
  resolve(specifier: string, parentURL: string, attributes: object): { url: string };
  /** For import.meta.resolve. */
  resolveOnly(specifier: string, parentURL: string): string;
  load(resolved: any, attributes: object): { format: string; source: string };
}
export function setHooks(hooks: ImportHooks | undefined): void;
/** These three are the steps at the end of a chain of hooks. */
export function resolveURL(specifier: string, parentURL: string, conditions: string[]): string;
export function formatOf(url: string): string;
export function sourceOf(url: string, format: string): string;
