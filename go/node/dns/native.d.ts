// What dns.go gives to the JavaScript of this package.

import type { Callback, Pending } from "../../builtin/loop";

export interface ResourceRecord {
  text: string;
  priority: number;
  weight: number;
  port: number;
}

export function lookup(name: string, callback: Callback<string[]>): Pending;
/** For PTR, the name is an IP address. No servers means those of the machine. */
export function query(type: string, name: string, servers: string[], callback: Callback<ResourceRecord[]>): Pending;
