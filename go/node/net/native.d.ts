// What net.go gives to the JavaScript of this package.

import type { Callback, Pending } from "../../builtin/loop";

/** The address is empty for a Unix socket. */
export interface Endpoint {
  address: string;
  family: string;
  port: number;
}

export interface Opened {
  handle: number;
  local: Endpoint;
  remote: Endpoint;
}

/** Listens on the path if there is one. No host means every address that is granted. */
export function listen(path: string, host: string, port: number, ipv6Only: boolean, reusePort: boolean, addMode: number): Opened;
export function accept(listener: number, callback: Callback<Opened>): Pending;
export function dial(
  path: string,
  address: string,
  port: number,
  localAddress: string,
  localPort: number,
  callback: Callback<Opened>,
): Pending;
/** Gives no bytes at the end of the stream. */
export function read(socket: number, callback: Callback<Uint8Array>): Pending;
/** Writes what it can without waiting. Gives how much that was, and the rest if there is one. */
export function send(socket: number, parts: unknown[]): number | [sent: number, rest: Uint8Array];
export function write(socket: number, data: Uint8Array, callback: Callback): Pending;
export function shutdown(socket: number): void;
export function setOption(socket: number, name: "noDelay" | "keepAlive" | "linger" | "typeOfService", value: number): void;
/** The bytes of parts, which alternate between data and its encoding: "utf8", "latin1" or "buffer". */
export function join(parts: unknown[]): Uint8Array;

/** 4, 6, or 0 for what is no IP address. */
export function ipVersion(text: string): number;
/** The usual spelling of a valid address, and 32 hexadecimal digits that sort as addresses do. */
export function parseIP(text: string): { text: string; key: string };
