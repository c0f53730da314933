// MessageEvent: https://html.spec.whatwg.org/multipage/comms.html#the-messageevent-interface
"use strict";

const { Event, EventInit, initialize } = require("../dom/event.js");
const webidl = require("../webidl");

const toPort = webidl.instance("MessagePort", (value) => require("./ports.js").isMessagePort(value));

const toMessageEventInit = webidl.dictionary("MessageEventInit", EventInit, {
  data: { type: webidl.any, default: null },
  origin: { type: webidl.USVString, default: "" },
  lastEventId: { type: webidl.DOMString, default: "" },
  source: { type: webidl.nullable(toPort), default: null },
  ports: webidl.sequence(toPort),
});

/** @type {(type: string, data: unknown, more: object) => MessageEvent} */
let createMessageEvent;

class MessageEvent extends Event {
  /** @type {{ data: any, origin: string, lastEventId: string, source: object | null, ports?: readonly object[] }} */
  #init;

  /**
   * @param {any} type
   * @param {any} init
   */
  constructor(type, init = undefined) {
    webidl.requireArguments(arguments.length, 1, "MessageEvent");
    super(`${type}`, (init = toMessageEventInit(init)));
    this.#init = init;
  }

  get data() {
    return this.#init.data;
  }

  get origin() {
    return this.#init.origin;
  }

  get lastEventId() {
    return this.#init.lastEventId;
  }

  get source() {
    return this.#init.source;
  }

  get ports() {
    return Object.freeze((this.#init.ports ??= []));
  }

  /** @param {any} type */
  initMessageEvent(
    type,
    bubbles = false,
    cancelable = false,
    data = null,
    origin = "",
    lastEventId = "",
    source = null,
    ports = undefined,
  ) {
    if (!(#init in this)) throw webidl.invalidThis("MessageEvent");
    webidl.requireArguments(arguments.length, 1, "MessageEvent.initMessageEvent");
    type = `${type}`;
    const init = toMessageEventInit({ data, origin, lastEventId, source, ports });
    if (initialize(this, type, bubbles, cancelable)) this.#init = init;
  }

  static {
    // A dictionary would turn the message `undefined` into null.
    createMessageEvent = (type, data, more) => {
      const event = new MessageEvent(type);
      Object.assign(event.#init, more).data = data;
      return event;
    };
  }
}
webidl.defineInterface(MessageEvent, { inspect: ["type", "data", "origin", "ports"] });

exports.MessageEvent = MessageEvent;
exports.createMessageEvent = createMessageEvent;
