// assert.go implements this.

/** The line that the innermost frame of a script is running, and the index in it of the call. */
export function callerLine(): [line: string, column: number] | null;
