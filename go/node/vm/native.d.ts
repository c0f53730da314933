// vm.go and script.go implement these. An undefined realm is the main one.

export interface Realm {}
export interface Compiled {}
export interface Origin {
  filename: string;
  lineOffset: number;
  columnOffset: number;
}

/** Without a sandbox, the global object is an ordinary one. checkImport throws to refuse an import(). */
export function createRealm(sandbox: object | undefined, allowsEval: boolean, checkImport: () => void): Realm;
export function globalOf(realm: Realm): object;

/** With parameters, the text is a function's body, and running it gives the function. */
export function compile(text: string, origin: Origin, parameters: string[] | undefined, checkImport: () => void, realm?: Realm): Compiled;
export function run(compiled: Compiled, realm: Realm | undefined, displayErrors: boolean): any;

/** Calls f, and then runs the microtasks that follow from it. */
export function withOwnJobs(f: () => void): void;
/** Returns true if f was ended. */
export function withTimeLimit(milliseconds: number, f: () => void): boolean;
export function fingerprint(text: string): Uint8Array;
