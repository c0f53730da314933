// ProgressEvent: https://xhr.spec.whatwg.org/#interface-progressevent
"use strict";

const { Event, EventInit } = require("../dom/event.js");
const webidl = require("../webidl");

const amount = { type: webidl.double, default: 0 };
const ProgressEventInit = webidl.dictionary("ProgressEventInit", EventInit, {
  lengthComputable: { type: webidl.boolean, default: false },
  loaded: amount,
  total: amount,
});

class ProgressEvent extends Event {
  /** @type {{ lengthComputable: boolean, loaded: number, total: number }} */
  #progress;

  /**
   * @param {unknown} type
   * @param {unknown} eventInitDict
   */
  constructor(type, eventInitDict = undefined) {
    webidl.requireArguments(arguments.length, 1, "ProgressEvent");
    const name = `${type}`;
    const init = ProgressEventInit(eventInitDict);
    super(name, init);
    this.#progress = init;
  }

  get lengthComputable() {
    return this.#progress.lengthComputable;
  }

  get loaded() {
    return this.#progress.loaded;
  }

  get total() {
    return this.#progress.total;
  }
}
webidl.defineInterface(ProgressEvent, { inspect: ["type", "lengthComputable", "loaded", "total"] });

exports.ProgressEvent = ProgressEvent;
