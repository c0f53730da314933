// What the Go files give their JavaScript. Names of headers are in lower case, and a handle of 0 is none.
import type { Callback, Pending } from "../../builtin/loop";

type Headers = [string, string][];
type Bytes = Uint8Array<ArrayBuffer>;

/** A response, with the start of its body and a handle for the rest. */
export interface Head {
  status: number;
  statusText: string;
  headers: Headers;
  chunk: Bytes;
  body: number;
  decoded: boolean;
}

export interface Piece {
  chunk: Bytes;
  ended: boolean;
}

/** A request to a Handler, or the news that its client has left. */
export interface Arrival {
  exchange: number;
  hasLeft: boolean;
  method: string;
  url: string;
  headers: Headers;
  hasBody: boolean;
  chunk: Bytes;
  body: number;
}

export function send(
  method: string,
  url: string,
  headers: Headers,
  body: string | Uint8Array | null,
  upload: number,
  callback: Callback<Head>,
): Pending;
/** The same, for a method that changes nothing. */
export const get: typeof send;
export function read(body: number, callback: Callback<Piece>): Pending;
export function openUpload(): number;
export function upload(handle: number, chunk: Uint8Array | null, ends: boolean, callback: Callback): Pending;
/** Only the first call for an exchange has a status. */
export function respond(
  exchange: number,
  status: number,
  headers: Headers,
  chunk: string | Uint8Array,
  ends: boolean,
  callback: Callback,
): Pending;

/** Gives an object that releases the handle when it is collected. */
export function lease(handle: number): object;
export function bufferLimit(): number;

export function percentDecode(text: string): Bytes;
export function matchesIntegrity(bytes: Uint8Array, metadata: string): boolean;
export function parseMultipart(
  bytes: Uint8Array,
  boundary: string,
): { name: string; filename: string | null; type: string; offset: number; length: number }[];
