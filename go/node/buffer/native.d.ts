// The work on bytes, which the Go files of this folder do. A codec is a number from encodings.js.
// Ranges are in bytes, and are cut to the view. Anything but a view or a buffer is a TypeError.

type Bytes = ArrayBufferView | ArrayBufferLike;

/** Sets the prototype of what these functions make. */
export function setPrototype(prototype: object): void;
export function allocate(size: number): any;
/** A Buffer on the same memory. A negative index counts from the end. */
export function share(view: ArrayBufferView, start?: number, end?: number): any;
/** Returns a Buffer, or else the index of an item that is no Uint8Array. */
export function concat(list: Uint8Array[], size: number | undefined): any;

export function encode(text: string, codec: number): any;
export function decode(view: Bytes, codec: number, start?: number, end?: number): string;
/** Writes whole characters only, and returns the number of bytes. */
export function write(view: Bytes, text: string, codec: number, start: number, end: number): number;
export function encodedLength(text: string, codec: number): number;

export function compare(a: Bytes, b: Bytes): number;
export function copy(source: Bytes, start: number, end: number, target: Bytes, at: number): number;
export function fill(view: Bytes, pattern: Bytes, start: number, end: number): void;
/** Looks at every step-th offset, from `from` on. A negative step goes back. */
export function search(view: Bytes, sought: Bytes, from: number, step: number, end: number): number;
export function swap(view: Bytes, size: number): void;
export function isUtf8(view: Bytes): boolean;
export function isAscii(view: Bytes): boolean;
/** Whether the value is a Uint8Array. */
export function isBytes(value: unknown): value is Uint8Array;
/** readInt8, writeDoubleBE and the rest, by name. */
export function numberMethods(): Record<string, Function>;
