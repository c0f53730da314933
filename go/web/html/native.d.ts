// What html.go gives its JavaScript.

/** Where in a script an error was made, or else where the script is now. */
export function positionOf(thrown: unknown): { filename: string; lineno: number; colno: number };
