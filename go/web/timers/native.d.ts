// What timers.go gives its JavaScript.

export function setTimeout(handler: unknown, timeout?: unknown, ...args: unknown[]): number;
export function setInterval(handler: unknown, timeout?: unknown, ...args: unknown[]): number;
export function clearTimeout(id?: unknown): void;
export function clearInterval(id?: unknown): void;
