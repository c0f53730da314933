// The timers themselves, which the Go files of this folder implement.

declare class Timer {
  _destroyed: boolean;
  ref(): this;
  unref(): this;
  hasRef(): boolean;
  [Symbol.dispose](): void;
}

export class Timeout extends Timer {
  refresh(): this;
  close(): this;
}
export class Immediate extends Timer {}

export function setTimeout(callback: Function, delay?: unknown, ...args: unknown[]): Timeout;
export function setInterval(callback: Function, delay?: unknown, ...args: unknown[]): Timeout;
export function setImmediate(callback: Function, ...args: unknown[]): Immediate;
export function clearTimeout(timer: unknown): void;
export function clearInterval(timer: unknown): void;
export function clearImmediate(immediate: unknown): void;

/** How many of each keep the loop alive. */
export function countTimeouts(): number;
export function countImmediates(): number;
