// The operations in fs.go. Those that steps.js runs come as NAME, which takes a callback, and NAMESync.
import type { Callback, Pending } from "../../builtin/loop";

/** An open file if the handle is not 0, and else a path. */
export type Target = [path: string, handle: number];

export interface Operations {
  open(path: string, flags: number, mode: number): number;
  close(handle: number): void;
  read(handle: number, length: number, position: number): Uint8Array;
  write(handle: number, data: ArrayBufferView | string, position: number): number;
  readFile(...args: [...Target, flags: number]): Uint8Array;
  writeFile(...args: [...Target, data: ArrayBufferView | string, flags: number, mode: number, flush: boolean]): void;
  copyFile(from: string, to: string, exclusive: boolean): void;
  truncate(...args: [...Target, length: number]): void;
  sync(handle: number): void;
  stat(...args: [...Target, follow: boolean, quiet: boolean]): number[];
  statfs(path: string): Record<string, number>;
  access(...args: [...Target, mode: number]): void;
  exists(path: string): boolean;
  readdir(path: string): { names: string[]; kinds: number[] };
  readlink(path: string): string;
  realpath(path: string): string;
  chmod(...args: [...Target, mode: number]): void;
  chown(...args: [...Target, user: number, group: number, follow: boolean]): void;
  utimes(...args: [...Target, accessed: number, modified: number, follow: boolean]): void;
  mkdir(path: string, mode: number, recursive: boolean): string;
  mkdtemp(prefix: string): string;
  rmdir(path: string): void;
  unlink(path: string): void;
  rm(path: string): void;
  rename(from: string, to: string): void;
  link(from: string, to: string): void;
  symlink(target: string, path: string): void;
}

export function watchSync(path: string, recursive: boolean): number;
export function changes(handle: number, callback: Callback<{ kind: string; name: string }[]>): Pending;
export function openFlags(): Record<string, number>;
