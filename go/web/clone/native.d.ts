// What clone.go gives its JavaScript.

/** What goja.KindOf says, or "Opaque" for an object with state that it has no name for. */
export function kindOf(value: unknown): string;
/** Gives another object over the same memory. */
export function share(buffer: SharedArrayBuffer): SharedArrayBuffer;
/** Whether a view follows the length of its buffer. */
export function tracksLength(view: ArrayBufferView): boolean;
