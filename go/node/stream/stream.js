// Stream, the base of all streams, and of those that packages make from events alone.
"use strict";

const { callable, makeEnumerable } = require("../errors");
const EventEmitter = require("../events");

class Stream extends EventEmitter {
  /**
   * @param {any} destination
   * @param {any} [options]
   * @returns {any}
   */
  pipe(destination, options) {
    require("./pipe.js").pipeEvents(this, destination, options);
    return destination;
  }

  /** @returns {any[]} */
  eventNames() {
    return super.eventNames().filter((/** @type {any} */ name) => this.listenerCount(name) > 0);
  }
}

makeEnumerable(Stream.prototype);
/** It is quicker to extend than its callable form. */
exports.PlainStream = Stream;
exports.Stream = callable(Stream, () => true);
