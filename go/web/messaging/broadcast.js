// BroadcastChannel: https://html.spec.whatwg.org/multipage/web-messaging.html#broadcasting-to-other-browsing-contexts
"use strict";

const loop = require("../../builtin/loop");
const clone = require("../clone");
const { EventTarget, defineEventHandlers, fire, watchListeners } = require("../dom/event_target.js");
const { apiOrigin } = require("../url/url.js");
const webidl = require("../webidl");
const { createMessageEvent } = require("./message_event.js");
const native = require("./native");

/**
 * The open channels of each name, oldest first.
 * @type {Map<string, Set<BroadcastChannel>>}
 */
const open = new Map();

class BroadcastChannel extends EventTarget {
  #name;
  #closed = false;
  /** The subscription to the host's hub, or 0. */
  #handle;
  /** @type {import("../../builtin/loop").Pending | undefined} */
  #receiving;
  #hasListeners = false;
  #keepsAlive = true;

  /** @param {any} name */
  constructor(name) {
    webidl.requireArguments(arguments.length, 1, "BroadcastChannel");
    super();
    this.#name = `${name}`;
    this.#handle = native.subscribe(JSON.stringify(this.#name));
    open.set(this.#name, (open.get(this.#name) ?? new Set()).add(this));
    if (this.#handle === 0) return;
    watchListeners(this, (type, count) => {
      if (type === "message") this.#hasListeners = count > 0;
      this.#updateRef();
    });
    this.#receive();
  }

  get name() {
    return this.#name;
  }

  /** @param {unknown} message */
  postMessage(message) {
    const closed = this.#closed;
    webidl.requireArguments(arguments.length, 1, "BroadcastChannel.postMessage");
    if (closed) throw webidl.domException("BroadcastChannel is closed.", "InvalidStateError");
    const serialized = clone.serialize(message);
    for (const channel of open.get(this.#name) ?? []) {
      if (channel !== this) loop.setImmediate(() => channel.#deliver("message", serialized));
    }
    if (this.#handle !== 0) native.publish(this.#handle, require("./wire.js").toWire(serialized));
  }

  close() {
    this.#closed = true;
    const channels = open.get(this.#name);
    if (channels?.delete(this) && channels.size === 0) open.delete(this.#name);
    this.#receiving?.cancel();
    if (this.#handle !== 0) loop.release(this.#handle);
    this.#handle = 0;
  }

  // Node's ref and unref say whether to wait for other runtimes' messages.
  ref() {
    this.#keepsAlive = true;
    return this.#updateRef();
  }

  unref() {
    this.#keepsAlive = false;
    return this.#updateRef();
  }

  #updateRef() {
    this.#receiving?.setRef(this.#hasListeners && this.#keepsAlive);
    return this;
  }

  #receive() {
    this.#receiving = native.receive(this.#handle, (error, messages) => {
      if (error) return this.#deliver("messageerror", null);
      for (const text of messages) {
        if (text === "") loop.setImmediate(() => this.#deliver("messageerror", null));
        else loop.setImmediate(() => this.#deliver("message", require("./wire.js").fromWire(text)));
      }
      this.#receive();
    });
    this.#updateRef();
  }

  /**
   * @param {string} type
   * @param {import("../clone/serialize.js").Serialized} serialized
   */
  #deliver(type, serialized) {
    if (!this.#closed) fire(this, createMessageEvent(type, clone.deserialize(serialized, false), { origin: apiOrigin() }));
  }
}
defineEventHandlers(BroadcastChannel, ["message", "messageerror"]);
webidl.defineInterface(BroadcastChannel, { inspect: ["name"] });

exports.BroadcastChannel = BroadcastChannel;
