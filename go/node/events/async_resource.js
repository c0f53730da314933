// https://nodejs.org/api/events.html#class-eventseventemitterasyncresource-extends-eventemitter
"use strict";

const { validateString } = require("../errors");
const { EventEmitter } = require("./emitter.js");

/** @type {any} */
const { AsyncResource } = require("../asynchooks");

class EventEmitterAsyncResource extends EventEmitter {
  #resource;

  /** @param {any} [options] Or the name. */
  constructor(options = undefined) {
    if (typeof options === "string") options = { name: options };
    if (new.target === EventEmitterAsyncResource) validateString(options?.name, "options.name");
    super(options);
    this.#resource = new AsyncResource(options?.name || new.target.name, options);
    Object.defineProperty(this.#resource, "eventEmitter", { value: this });
  }

  /**
   * @param {string | symbol} name
   * @param {any[]} args
   * @returns {boolean}
   */
  emit(name, ...args) {
    return this.#resource.runInAsyncScope(super.emit, this, name, ...args);
  }

  emitDestroy() {
    this.#resource.emitDestroy();
  }

  get asyncId() {
    return this.#resource.asyncId();
  }

  get triggerAsyncId() {
    return this.#resource.triggerAsyncId();
  }

  get asyncResource() {
    return this.#resource;
  }
}

exports.EventEmitterAsyncResource = EventEmitterAsyncResource;
