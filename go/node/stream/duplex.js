// https://nodejs.org/api/stream.html#class-streamduplex
"use strict";

const { callable } = require("../errors");
const lifecycle = require("./lifecycle.js");
const { Readable, hasTwoSides } = require("./readable.js");
const { Writable, adoptWriteOptions } = require("./writable.js");
const { WritableState } = require("./write_side.js");

/** @typedef {InstanceType<typeof Readable> & InstanceType<typeof Writable>} BothSides */

class Duplex extends /** @type {new (options?: any) => BothSides} */ (/** @type {unknown} */ (Readable)) {
  /** @param {any} [options] */
  constructor(options) {
    super(options);
    options ??= {};
    const writeSide = (this._writableState = new WritableState(options, this, true));
    this.allowHalfOpen = options.allowHalfOpen !== false;
    if (options.readable === false) Object.assign(this._readableState, { readable: false, ended: true, endEmitted: true });
    if (options.writable === false) Object.assign(writeSide, { writable: false, ending: true, ended: true, finished: true });
    adoptWriteOptions(this, options);
    lifecycle.begin(this, options);
  }

  /** @type {(source: any) => any} */
  static from(source) {
    return require("./duplex_from.js").duplexFrom(source, "body");
  }

  /** @type {(pair: any, options?: any) => any} */
  static fromWeb(pair, options) {
    return require("./from_web.js").duplexFromWeb(pair, options);
  }

  /** @type {(stream: any, options?: any) => any} */
  static toWeb(stream, options) {
    return require("./to_web.js").duplexToWeb(stream, options);
  }

  /** @returns {boolean} */
  get destroyed() {
    return Boolean(this._readableState?.destroyed && this._writableState?.destroyed);
  }

  set destroyed(value) {
    if (this._readableState && this._writableState) this._readableState.destroyed = this._writableState.destroyed = value;
  }
}

for (const [key, descriptor] of Object.entries(Object.getOwnPropertyDescriptors(Writable.prototype))) {
  if (key === "destroy" || !(key in Duplex.prototype)) Object.defineProperty(Duplex.prototype, key, descriptor);
}
Object.defineProperty(Duplex.prototype, hasTwoSides, { value: true });

exports.Duplex = callable(Duplex);
