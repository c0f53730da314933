// What fileapi.go gives its JavaScript.

/** Gives a code point for each byte. */
export function isomorphicDecode(bytes: Uint8Array): string;
