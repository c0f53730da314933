// What url.go gives its JavaScript. A URL is passed as its serialization.

export type Attribute = "origin" | "protocol" | "username" | "password" | "host" | "hostname" | "port" | "pathname" | "search" | "hash";

/** Gives undefined if the input or the base is no URL. */
export function parse(input: string, base?: string): string | undefined;
export function get(href: string, attribute: Attribute): string;
/** Gives the changed URL, or undefined if the value is refused. */
export function set(href: string, attribute: Attribute, value: string): string | undefined;

export function parseForm(input: string | Uint8Array): [string, string][];
export function serializeForm(pairs: ReadonlyArray<readonly [string, string]>): string;

/** Gives "" for a failure. */
export function domainToASCII(domain: string): string;
export function domainToUnicode(host: string): string;
