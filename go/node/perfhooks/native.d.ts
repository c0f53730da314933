// What perfhooks.go gives its JavaScript.

/** Milliseconds since the loop's first step, and how many of them it spent waiting. */
export function loopTimes(): { started: boolean; sinceStart: number; idle: number };
