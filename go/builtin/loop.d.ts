// The event loop, as built-in code sees it. loop.go implements it.

/** Work that ends on a later turn. */
export interface Pending {
  /** After this, the callback is never called. */
  cancel(): void;
  /** Says whether the loop waits for it. It does at first. */
  setRef(keepsAlive: boolean): void;
}

/** What an operation fails with. */
export interface Failure extends Error {
  /** Such as "ENOENT", "ENOTFOUND" or "ERR_ACCESS_DENIED". */
  code: string;
  /** The negated number of a system error. */
  errno?: number;
}

/** The last argument of an operation that ends on a later turn. */
export type Callback<T = void> = (error: Failure | null, result: T) => void;

/** A hook that returns true has handled the error, which otherwise ends the run. */
export interface Hooks {
  uncaught?(error: any): boolean;
  unhandledRejection?(promise: Promise<any>, reason: any): boolean;
  rejectionHandled?(promise: Promise<any>): void;
  /** Nothing is pending. The hook may start more. */
  idle?(): void;
  /** The run is over. Gives the exit status. */
  finish?(failed: boolean): number;
}

export function setTimer(milliseconds: number, callback: () => void): Pending;
/** A method and its receiver spare the closure. */
export function setTimer<T extends object>(milliseconds: number, method: (this: T) => void, receiver: T): Pending;
export function setImmediate(callback: () => void): Pending;
export function nextTick(callback: () => void): void;
export function queueMicrotask(callback: () => void): void;

/** Milliseconds since the origin, by a clock that never goes back. */
export function now(): number;
/** Milliseconds from 1970 to the origin. */
export function timeOrigin(): number;
export function randomBytes(length: number): Uint8Array<ArrayBuffer>;

export function write(fd: 1 | 2, data: string | Uint8Array): void;
export function log(level: "debug" | "info" | "warn" | "error", line: string): void;
export function isTerminal(fd: number): boolean;

/** Closes a resource at once. */
export function release(handle: number): void;

/** The async context, which the loop carries to every callback and promise job. */
export function getContext(): any;
export function setContext(value: any): void;

/** Treats the error as one that a task has thrown. */
export function reportUncaught(error: any): void;
/** Replaces the hooks that are given, and keeps the others. */
export function setHooks(hooks: Hooks): void;
export function exit(status: number): never;
