// What compression.go gives its JavaScript, and Node's zlib. Package codec describes the terms.

export type Format = "deflate-raw" | "deflate" | "gzip" | "auto" | "brotli" | "zstd";
/** None, sync, full or finish. */
export type Flush = 0 | 1 | 2 | 3;

export interface Options {
  level?: number;
  windowBits?: number;
  huffmanOnly?: boolean;
  dictionary?: ArrayBufferLike | ArrayBufferView;
  members?: boolean;
  checksum?: boolean;
  size?: number;
}

export interface Codec {
  readonly codec: unique symbol;
}

export interface Result {
  output: Uint8Array<ArrayBuffer>;
  read: number;
  more: boolean;
  ended: boolean;
  failure: { code: string; errno: number; message: string } | null;
}

export function open(format: Format, encodes: boolean, options: Options): Codec;
/** Gives at most `room` bytes, for the input from `offset` on. */
export function step(codec: Codec, input: Uint8Array, offset: number, flush: Flush, room: number): Result;
/** Takes every step. `more` says that it stopped because the output was longer than `limit`. */
export function drain(codec: Codec, input: Uint8Array, flush: Flush, limit: number): Result;
/** Changes a deflate encoder's level. */
export function tune(codec: Codec, level: number, huffmanOnly: boolean): void;
