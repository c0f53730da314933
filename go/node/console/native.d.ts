// console.go implements this.

/** Whether node:diagnostics_channel has been loaded, without which nothing can have subscribed. */
export function hasChannels(): boolean;
