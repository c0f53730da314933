// What hub.go gives its JavaScript.

import type { Callback, Pending } from "../../builtin/loop";

/** Gives a handle, or 0 if the runtime has no hub. */
export function subscribe(name: string): number;
export function publish(channel: number, message: string): void;
/** A message is "" if it could not be carried. */
export function receive(channel: number, callback: Callback<string[]>): Pending;
