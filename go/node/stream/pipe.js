// The link that pipe() makes between a readable stream and a destination.
"use strict";

const { nextTick } = require("../../builtin/loop");
const { fail } = require("./lifecycle.js");

/** The listeners that one party has added to others, so that it can take them all away. */
class Subscriptions {
  /** @type {[any, string, (...args: any[]) => void][]} */
  #entries = [];

  /**
   * @param {any} emitter
   * @param {string} event
   * @param {(...args: any[]) => void} listener
   * @param {"on" | "once" | "first"} [how]
   */
  add(emitter, event, listener, how = "on") {
    this.#entries.push([emitter, event, listener]);
    if (how !== "first") emitter[how](event, listener);
    else if (typeof emitter.prependListener === "function") emitter.prependListener(event, listener);
    else addFirstByHand(emitter, event, listener);
  }

  clear() {
    for (const [emitter, event, listener] of this.#entries.splice(0)) emitter.removeListener(event, listener);
  }
}

/**
 * For the emitters of old packages, which have no prependListener.
 * @param {any} emitter
 * @param {string} event
 * @param {Function} listener
 */
function addFirstByHand(emitter, event, listener) {
  const others = emitter._events?.[event];
  if (others) emitter._events[event] = [listener].concat(others);
  else emitter.on(event, listener);
}

/**
 * Standard output and error outlive whatever is piped to them.
 * @param {any} stream
 */
function isStandardOutput(stream) {
  return stream?._isStdio === true;
}

class Pipe {
  #subscriptions = new Subscriptions();
  #watchesDrain = false;
  #removed = false;

  /**
   * @param {any} source
   * @param {any} destination
   */
  constructor(source, destination) {
    this.source = source;
    this.state = source._readableState;
    this.destination = destination;
  }

  /** @param {boolean} passEnd */
  open(passEnd) {
    const { source, state, destination } = this;
    const on = this.#subscriptions;
    if (state.pipes.length === 1 && !(state.awaitDrainWriters instanceof Set)) {
      state.awaitDrainWriters = new Set(state.awaitDrainWriters ? [state.awaitDrainWriters] : []);
    }
    state.pipes.push(destination);

    const detach = () => source.unpipe(destination);
    const atEnd = passEnd ? () => destination.end() : detach;
    if (state.endEmitted) nextTick(atEnd);
    else on.add(source, "end", atEnd, "once");
    on.add(destination, "unpipe", (from, ticket) => {
      // Of several pipes between the same two streams, one unpipe() removes one.
      if (from !== source || ticket?.hasUnpiped !== false) return;
      ticket.hasUnpiped = true;
      this.#remove();
    });
    on.add(source, "data", (chunk) => this.#forward(chunk));
    /** @param {any} error */
    const failed = (error) => {
      detach();
      destination.removeListener("error", failed);
      if (destination.listenerCount("error") > 0) return;
      const side = destination._writableState ?? destination._readableState;
      if (side && !side.errorEmitted) fail(destination, error);
      else destination.emit("error", error);
    };
    on.add(destination, "error", failed, "first");
    on.add(destination, "close", detach, "once");
    on.add(destination, "finish", detach, "once");

    destination.emit("pipe", source);
    if (destination.writableNeedDrain === true) this.#wait();
    else if (!state.flowing) source.resume();
  }

  /** @param {any} chunk */
  #forward(chunk) {
    try {
      if (this.destination.write(chunk) === false) this.#wait();
    } catch (error) {
      if (typeof this.destination.destroy !== "function") throw error;
      this.destination.destroy(error);
    }
  }

  #wait() {
    if (this.#removed) return;
    const { state, destination } = this;
    if (state.pipes.includes(destination)) {
      if (state.pipes.length === 1) state.awaitDrainWriters = destination;
      else state.awaitDrainWriters.add(destination);
    }
    this.source.pause();
    if (this.#watchesDrain) return;
    this.#watchesDrain = true;
    this.#subscriptions.add(destination, "drain", () => this.#drained());
  }

  #drained() {
    const { state, destination } = this;
    if (state.awaitDrainWriters === destination) state.awaitDrainWriters = null;
    const waiting = state.awaitDrainWriters;
    if (waiting instanceof Set) waiting.delete(destination);
    const clear = waiting === null || (waiting instanceof Set && waiting.size === 0);
    if (clear && this.source.listenerCount("data") > 0) this.source.resume();
  }

  #remove() {
    this.#removed = true;
    this.#subscriptions.clear();
    // The other destinations must not wait for a drain that nobody hears any more.
    const side = this.destination._writableState;
    if (this.#watchesDrain && this.state.awaitDrainWriters && (!side || side.needDrain)) this.#drained();
  }
}

/**
 * @param {any} source
 * @param {any} destination
 * @param {any} options
 */
function pipe(source, destination, options) {
  new Pipe(source, destination).open(options?.end !== false && !isStandardOutput(destination));
}

/**
 * @param {any} source
 * @param {any} [destination] By default, all of them.
 */
function unpipe(source, destination) {
  const { pipes } = source._readableState;
  const index = destination ? pipes.indexOf(destination) : 0;
  if (index < 0 || pipes.length === 0) return;
  const removed = pipes.splice(index, destination ? 1 : pipes.length);
  if (pipes.length === 0) source.pause();
  for (const stream of removed) stream.emit("unpipe", source, { hasUnpiped: false });
}

/**
 * The pipe of a stream that has events alone, and no buffer.
 * @param {any} source
 * @param {any} destination
 * @param {any} options
 */
function pipeEvents(source, destination, options) {
  const on = new Subscriptions();
  on.add(source, "data", (chunk) => {
    if (destination.writable && destination.write(chunk) === false) source.pause?.();
  });
  on.add(destination, "drain", () => {
    if (source.readable) source.resume?.();
  });
  if (options?.end !== false && !isStandardOutput(destination)) {
    let over = false;
    for (const [event, method] of Object.entries({ end: "end", close: "destroy" })) {
      on.add(source, event, () => {
        if (over) return;
        over = true;
        destination[method]?.();
      });
    }
  }
  for (const stream of [source, destination]) {
    /** @param {any} error */
    const failed = (error) => {
      on.clear();
      if (stream.listenerCount?.("error") === 0) stream.emit("error", error);
    };
    on.add(stream, "error", failed, "first");
    on.add(stream, "close", () => on.clear());
  }
  on.add(source, "end", () => on.clear());
  destination.emit("pipe", source);
}

exports.Subscriptions = Subscriptions;
exports.isStandardOutput = isStandardOutput;
exports.pipe = pipe;
exports.pipeEvents = pipeEvents;
exports.unpipe = unpipe;
