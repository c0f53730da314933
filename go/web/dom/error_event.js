// ErrorEvent: https://html.spec.whatwg.org/multipage/webappapis.html#the-errorevent-interface
"use strict";

const webidl = require("../webidl");
const { Event, EventInit } = require("./event.js");

const toErrorEventInit = webidl.dictionary("ErrorEventInit", EventInit, {
  message: { type: webidl.DOMString, default: "" },
  filename: { type: webidl.USVString, default: "" },
  lineno: { type: webidl.unsignedLong, default: 0 },
  colno: { type: webidl.unsignedLong, default: 0 },
  error: webidl.any,
});

class ErrorEvent extends Event {
  /** @type {{ message: string, filename: string, lineno: number, colno: number, error: any }} */
  #init;

  /**
   * @param {any} type
   * @param {any} init
   */
  constructor(type, init = undefined) {
    webidl.requireArguments(arguments.length, 1, "ErrorEvent");
    super(`${type}`, (init = toErrorEventInit(init)));
    this.#init = init;
  }

  get message() {
    return this.#init.message;
  }

  get filename() {
    return this.#init.filename;
  }

  get lineno() {
    return this.#init.lineno;
  }

  get colno() {
    return this.#init.colno;
  }

  get error() {
    return this.#init.error;
  }
}
webidl.defineInterface(ErrorEvent, { inspect: ["type", "message", "filename", "lineno", "colno", "error"] });

exports.ErrorEvent = ErrorEvent;
