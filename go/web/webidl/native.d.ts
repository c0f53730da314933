// What webidl.go gives its JavaScript.

/** What goja.KindOf says: "ArrayBuffer", "Map", "Object" and so on, or "" for a primitive. */
export function kindOf(value: unknown): string;
