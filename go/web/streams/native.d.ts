// The halves of streams that every chunk goes through, which the Go files of this folder implement.
// Each is a base class, and calls its abstract methods for the steps that are rare.

import type { Waiter } from "./promises.js";
import type { ReadRequest } from "./readable.js";
import type { SizeAlgorithm } from "./strategies.js";

/** A callback that may throw or return a promise, its receiver, and its last argument. */
export type Algorithm = [callback: Function | undefined, receiver: unknown, controller: unknown];

export abstract class Source {
  constructor(highWaterMark: number, sizeOf?: SizeAlgorithm);
  started: boolean;
  closeRequested: boolean;
  /** The total size of what waits to be read. */
  queuedSize: number;
  readonly canCloseOrEnqueue: boolean;
  readonly hasChunks: boolean;
  readonly hasRequests: boolean;

  setPull(...pull: Algorithm): void;
  /** The stream has closed or errored. */
  stop(): void;
  /** Drops all that waits to be read. */
  resetQueue(): void;
  pullIfNeeded(): void;
  pulled(): void;
  pullSteps(request: ReadRequest): void;
  /** Gives false, and does nothing, if the stream takes no more. */
  enqueue(chunk: any): boolean | void;
  addRequest(request: ReadRequest): void;
  /** There must be one. */
  takeRequest(): ReadRequest;
  takeRequests(): ReadRequest[];

  /** Calls `pulled` once the result has fulfilled. */
  abstract awaitPull(result: object): void;
  abstract closeStream(): void;
  abstract error(error: any): void;
}

export abstract class Sink {
  constructor(highWaterMark: number, hasSizeOf: boolean);
  state: "writable" | "erroring" | "errored" | "closed";
  started: boolean;
  /** Whether a close is queued or in flight. */
  closing: boolean;
  /** The write or the close that is under way. */
  inFlight: Waiter | undefined;
  readonly backpressure: boolean;
  /** The high-water mark, less what is queued. */
  readonly room: number;

  setWrite(...write: Algorithm): void;
  dropWrite(): void;
  /** The stream must be writable, and not closing. */
  enqueue(chunk: any, size: number, request: Waiter): void;
  advance(): void;
  written(): void;
  /** Empties the queue, and gives its requests. */
  dropWrites(): Waiter[];

  abstract storedError: any;
  /** Calls `written` once the result has fulfilled. */
  abstract awaitWrite(result: object): void;
  /** It is not called while a pipe writes. */
  abstract onBackpressure(backpressure: boolean): void;
  abstract closeSink(): void;
  abstract finishErroring(): void;
}

export abstract class Transformation {
  readonly backpressure: boolean;

  /** Becomes the write algorithm of the one, and the pull algorithm of the other. */
  connect(sink: Sink, source: Source): void;
  /** Without a callback, chunks pass as they are. */
  setTransform(...transform: Algorithm): void;
  dropTransform(): void;
  enqueue(chunk: unknown): void;
  /** Ends the backpressure. */
  unblock(): void;
  /** Has the callback called soon after the backpressure next changes. */
  onChange(callback: () => void): void;

  abstract awaitTransform(result: unknown): Promise<unknown>;
  /** Answers a write that comes after `dropTransform`. */
  abstract refuseWrite(): Promise<unknown>;
  /** The size algorithm has thrown. Gives what to throw. */
  abstract enqueueFailed(error: unknown): unknown;
}

export abstract class Flow {
  constructor(source: Source, sink: Sink, readsBytes: boolean);
  shuttingDown: boolean;
  /** Whether each chunk that was read has been written, or has failed to be. */
  readonly isSettled: boolean;

  start(): void;
  detach(): void;
  onChunk(chunk: unknown): void;
  resolve(): void;
  reject(): void;

  /** Writes a chunk that needs a size, or that the stream may refuse. */
  abstract write(chunk: unknown): void;
  /** Called when `isSettled` becomes true during the shutdown. */
  abstract onSettled(): void;
}
