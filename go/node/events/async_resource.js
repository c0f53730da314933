// https://nodejs.org/api/events.html#class-eventseventemitterasyncresource-extends-eventemitter
"use strict";

const { validateString } = require("../errors");
const { EventEmitter } = require("./emitter.js");

/** @type {any} */
const { AsyncResource } = require("../asynchooks");

class EventEmitterAsyncResource extends EventEmitter {
  #asyncResource;

  /** @param {any} [options] Or the name. */
  constructor(options = undefined) {
    if (typeof options === "string") options = { name: options };
    if (new.target === EventEmitterAsyncResource) validateString(options?.name, "options.name");
    super(options);
    this.#asyncResource = new AsyncResource(options?.name || new.target.name, options);
    Object.defineProperty(this.#asyncResource, "eventEmitter", { value: this });
  }

  /**
   * @param {string | symbol} name
   * @param {any[]} args
   * @returns {boolean}
   */
  emit(name, ...args) {
    return this.#asyncResource.runInAsyncScope(super.emit, this, name, ...args);
  }

  emitDestroy() {
    this.#asyncResource.emitDestroy();
  }

  get asyncId() {
    return this.#asyncResource.asyncId();
  }

  get triggerAsyncId() {
    return this.#asyncResource.triggerAsyncId();
  }

  get asyncResource() {
    return this.#asyncResource;
  }
}

exports.EventEmitterAsyncResource = EventEmitterAsyncResource;
