// What http.go gives to the JavaScript of this package.

interface Step {
  /** Where the next step starts in the bytes. */
  end: number;
  /** Whether the message ends with this step. */
  complete: boolean;
}

export interface Head extends Step {
  kind: 1;
  /** Names and values in turn. */
  fields: string[];
  method: string;
  /** The target of a request, or the reason of a response. */
  text: string;
  status: number;
  major: number;
  minor: number;
  keepAlive: boolean;
  upgrade: boolean;
  hasHost: boolean;
  hasExpect: boolean;
}

export interface Body extends Step {
  kind: 2;
  start: number;
}

export interface Trailers extends Step {
  kind: 3;
  fields: string[];
}

export interface Failure extends Step {
  kind: 4;
  code: string;
  reason: string;
}

/** A boolean means that the bytes are used up, and says whether that is inside a message. */
export type Event = Head | Body | Trailers | Failure | boolean;

export function newParser(): object;
/** With the method of a request, the parser reads responses. */
export function reset(parser: object, maxHeadSize: number, lenient: boolean, requestMethod: string): void;
export function next(parser: object, bytes: Uint8Array, offset: number): Event;
export function finish(parser: object): Event;

export function methods(): string[];
export function isToken(text: string): boolean;
export function isFieldValue(value: unknown): boolean;
/** Undefined for an invalid field; the name in lower case if it bears on framing or defaults; else empty. */
export function roleOfField(name: unknown, value: unknown): string | undefined;
export function isASCII(text: string): boolean;
