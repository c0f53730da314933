// process.go implements these.
import type { Callback, Pending } from "../../builtin/loop";

export function describe(): { args: string[]; platform: string; arch: string };
export function version(): string;
export function cwd(): string;
export function chdir(path: string): void;
export function environment(): Record<string, string>;
/** An empty name restores the host's zone, and an unknown one means UTC. */
export function setTimeZone(name: string): void;

export function identity(): Record<"pid" | "ppid" | "uid" | "euid" | "gid" | "egid", number> & { groups: number[] | null };
/** True only if the machine is revealed, and has no such user or group. */
export function lacksAccount(name: string, isGroup: boolean): boolean;
export function resourceUsage(): { userCPUTime: number; systemCPUTime: number };
export function memory(): Record<"mapped" | "heapTotal" | "heapUsed" | "limit" | "machineTotal" | "machineFree", number>;

/** Gives no bytes at the end. */
export function readInput(callback: Callback<Uint8Array | null>): Pending;
export function terminalSize(fd: number): [columns: number, rows: number];
/** Gives the handle whose release ends raw mode. */
export function enterRawMode(): number;
