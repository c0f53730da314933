// What encoding.go gives its JavaScript.

export interface Decoder {
  readonly decoder: unique symbol;
}

/** Gives the name of a label's encoding, or "". */
export function getEncoding(label: string): string;
export function createDecoder(encoding: string, fatal: boolean, ignoreBOM: boolean): Decoder;
/** Gives undefined for a fatal error, and null if the input is not bytes. */
export function decode(decoder: Decoder, input: unknown, stream: boolean): string | undefined | null;

export function encode(text: string): Uint8Array<ArrayBuffer>;
export function encodeInto(text: string, destination: Uint8Array): { read: number; written: number };

/** These give undefined, or null, for input that is not valid. */
export function atob(text: string): string | undefined;
export function btoa(text: string): string | undefined;
export function decodeBase64(text: string): Uint8Array<ArrayBuffer> | null;
