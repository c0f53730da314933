// What a value is and holds, found without running any script. native.go implements it.

/** What goja.KindOf says: "Map", "Error", "Object" and so on, or "" for a primitive. */
export function kindOf(value: unknown): string;
export function promiseState(promise: object): [state: "pending" | "fulfilled" | "rejected", result: unknown];
/** Both are null once the proxy is revoked. */
export function proxyParts(proxy: object): [target: any, handler: any];
/** What a Map, a Set or an iterator of one has to give. If paired, keys and values alternate. */
export function peekEntries(collection: object): [items: any[], paired: boolean];
/** The own keys that are no array indices: all, or those that are enumerable. */
export function namedKeys(object: object, all: boolean): (string | symbol)[];
/** The prototype that an instance of a class had before it was set to null. */
export function formerPrototype(object: object): object | undefined;
/** How many columns of a terminal the text takes. */
export function textWidth(text: string): number;

declare global {
  interface ErrorConstructor {
    captureStackTrace(target: object, above?: Function): void;
  }
}
