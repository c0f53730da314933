// Named channels: https://nodejs.org/api/diagnostics_channel.html#class-channel
"use strict";

const loop = require("../../builtin/loop");

/** @typedef {(message: any, name: string | symbol) => void} Subscriber */
/** @typedef {{ run(store: unknown, fn: () => any): any }} Store */

/** @type {Map<string | symbol, Channel>} */
const channels = new Map();

/** An error in a subscriber is uncaught, but does not disturb the code that publishes. */
function reportLater(/** @type {unknown} */ error) {
  loop.nextTick(() => loop.reportUncaught(error));
}

class Channel {
  /** @type {Subscriber[]} Replaced rather than changed, so that a message reaches those who were there when it was sent. */
  #subscribers = [];
  /** @type {Map<Store, ((data: any) => unknown) | undefined> | undefined} */
  #stores;

  /** @param {string | symbol} name */
  constructor(name) {
    this.name = name;
    channels.set(name, this);
  }

  get hasSubscribers() {
    return this.#subscribers.length > 0 || this.#stores !== undefined;
  }

  #activate() {
    if (typeof this.name === "string" && this.name.startsWith("tracing:module.")) require("../module/tracing.js");
  }

  /** @param {Subscriber} subscription */
  subscribe(subscription) {
    require("../errors").validateFunction(subscription, "subscription");
    this.#subscribers = [...this.#subscribers, subscription];
    this.#activate();
  }

  /** @param {Subscriber} subscription */
  unsubscribe(subscription) {
    const index = this.#subscribers.indexOf(subscription);
    if (index >= 0) this.#subscribers = this.#subscribers.toSpliced(index, 1);
    return index >= 0;
  }

  /** @type {(store: Store, transform?: (data: any) => unknown) => void} */
  bindStore(store, transform) {
    (this.#stores ??= new Map()).set(store, transform);
    this.#activate();
  }

  /** @param {Store} store */
  unbindStore(store) {
    const wasBound = this.#stores?.delete(store) ?? false;
    if (this.#stores?.size === 0) this.#stores = undefined;
    return wasBound;
  }

  /** @param {unknown} message */
  publish(message) {
    for (const subscriber of this.#subscribers) {
      try {
        subscriber(message, this.name);
      } catch (error) {
        reportLater(error);
      }
    }
  }

  /** @type {(data: unknown, fn: Function, thisArg?: unknown, ...args: unknown[]) => any} */
  runStores(data, fn, thisArg, ...args) {
    const stores = Array.from(this.#stores ?? []);
    /** @returns {any} */
    const enterNext = () => {
      const next = stores.pop();
      if (!next) {
        this.publish(data);
        return Reflect.apply(fn, thisArg, args);
      }
      const [store, transform] = next;
      let value;
      try {
        value = transform ? transform(data) : data;
      } catch (error) {
        reportLater(error);
        return enterNext();
      }
      return store.run(value, enterNext);
    };
    return enterNext();
  }
}

/** @param {string | symbol} name */
function channel(name) {
  if (typeof name !== "string" && typeof name !== "symbol") {
    throw require("../errors").ERR_INVALID_ARG_TYPE("channel", ["string", "symbol"], name);
  }
  return channels.get(name) ?? new Channel(name);
}

exports.Channel = Channel;
exports.channel = channel;
exports.hasSubscribers = (/** @type {string | symbol} */ name) => channels.get(name)?.hasSubscribers ?? false;
