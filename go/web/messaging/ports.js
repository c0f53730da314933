// MessageChannel and MessagePort: https://html.spec.whatwg.org/multipage/web-messaging.html#channel-messaging
// Both ends are in one runtime, so only a message on its way keeps the loop running.
"use strict";

const { setImmediate } = require("../../builtin/loop");
const clone = require("../clone");
const { EventTarget, defineEventHandlers, fire, getEventHandler, setEventHandler, watchListeners } = require("../dom/event_target.js");
const { isWebGlobal } = require("../dom/native");
const webidl = require("../webidl");
const { createMessageEvent } = require("./message_event.js");

/** @typedef {ReturnType<typeof clone.serializeWithTransfer>} Message */

/** One end of a channel, which passes from port to port when it is transferred. */
class End {
  /** @type {End | undefined} */
  peer;
  /**
   * The port that has been started, if any.
   * @type {MessagePort | undefined}
   */
  receiver;
  /**
   * Messages in the order of their arrival, and last "close".
   * @type {Set<Message | "close">}
   */
  queue = new Set();
  scheduled = 0;

  /** @param {Message | "close"} message */
  put(message) {
    this.queue.add(message);
    this.schedule();
  }

  /** Each message is a task of its own. */
  schedule() {
    for (; this.receiver && this.scheduled < this.queue.size; this.scheduled++) {
      setImmediate(() => {
        this.scheduled--;
        if (this.receiver) this.#deliver(this.receiver);
      });
    }
  }

  /** @returns {Message | "close" | undefined} */
  take() {
    const [message] = this.queue;
    this.queue.delete(message);
    return message;
  }

  /** @param {MessagePort} port */
  #deliver(port) {
    const message = this.take();
    if (message === "close") fire(port, "close");
    else if (message)
      fire(
        port,
        createMessageEvent("message", clone.deserialize(message.serialized, true), { ports: message.transferred.filter(isMessagePort) }),
      );
  }
}

/** @type {(value: any) => boolean} */
let isMessagePort;
/**
 * Takes the next message at once, for Node's worker_threads.
 * @type {(port: any) => { message: unknown } | undefined}
 */
let receiveMessageOnPort;

class MessagePort extends EventTarget {
  /**
   * Undefined once the port is closed or transferred.
   * @type {End | undefined}
   */
  #end;

  /**
   * @param {unknown} key
   * @param {End | undefined} end
   */
  constructor(key = undefined, end = undefined) {
    webidl.requireInternal(key);
    super();
    this.#end = end;
    // In Node, any listener starts a port.
    if (!isWebGlobal()) watchListeners(this, (type, count) => type === "message" && count > 0 && this.start());
  }

  /**
   * @param {unknown} message
   * @param {any} options or the list of what to transfer
   */
  postMessage(message, options = undefined) {
    const peer = this.#end?.peer;
    webidl.requireArguments(arguments.length, 1, "MessagePort.postMessage");
    const isList = webidl.isObject(options) && options[Symbol.iterator] !== undefined;
    const transfer = isList ? clone.toTransferList(options) : clone.toOptions(options).transfer;
    if (transfer.includes(this)) throw webidl.domException("Transfer list contains source port", "DataCloneError");
    // A port that is sent to itself is lost, with the channel.
    const doomed = transfer.some((/** @type {any} */ item) => #end in item && item.#end === peer);
    const serialized = clone.serializeWithTransfer(message, transfer);
    if (!doomed) peer?.put(serialized);
  }

  start() {
    if (!this.#end) return;
    this.#end.receiver = this;
    this.#end.schedule();
  }

  close() {
    const end = this.#detach();
    if (end && !isWebGlobal()) setImmediate(() => fire(this, "close"));
    if (!end?.peer) return;
    end.peer.put("close");
    end.peer = end.peer.peer = undefined;
  }

  #detach() {
    const end = this.#end;
    if (end) this.#end = end.receiver = undefined;
    return end;
  }

  get onmessage() {
    if (!isMessagePort(this)) throw webidl.invalidThis("MessagePort");
    return getEventHandler(this, "message");
  }

  set onmessage(handler) {
    if (!isMessagePort(this)) throw webidl.invalidThis("MessagePort");
    setEventHandler(this, "message", handler);
    this.start();
  }

  static {
    isMessagePort = (value) => webidl.isObject(value) && #end in value;
    receiveMessageOnPort = (port) => {
      if (!isMessagePort(port)) throw webidl.typeError('The "port" argument must be a MessagePort instance');
      const [message] = port.#end?.queue ?? [];
      if (message === undefined || message === "close") return undefined;
      port.#end?.take();
      return { message: clone.deserialize(message.serialized, true) };
    };
    webidl.registerTransferable({
      is: isMessagePort,
      canTransfer: (port) => port.#end !== undefined,
      transfer: (port) => new MessagePort(webidl.internal, port.#detach()),
    });
  }
}
defineEventHandlers(MessagePort, ["messageerror", "close"]);
webidl.defineInterface(MessagePort);
if (!isWebGlobal()) require("./node_port.js").extend(MessagePort.prototype);

class MessageChannel {
  #ports;

  constructor() {
    const ends = [new End(), new End()];
    [ends[0].peer, ends[1].peer] = [ends[1], ends[0]];
    this.#ports = ends.map((end) => new MessagePort(webidl.internal, end));
  }

  get port1() {
    return this.#ports[0];
  }

  get port2() {
    return this.#ports[1];
  }
}
webidl.defineInterface(MessageChannel, { inspect: ["port1", "port2"] });

exports.MessageChannel = MessageChannel;
exports.MessagePort = MessagePort;
exports.receiveMessageOnPort = receiveMessageOnPort;
exports.isMessagePort = isMessagePort;
