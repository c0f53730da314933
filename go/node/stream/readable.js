// https://nodejs.org/api/stream.html#class-streamreadable
"use strict";

const errors = require("./errors.js");
const lifecycle = require("./lifecycle.js");
const { ReadableState } = require("./read_side.js");
const { Stream } = require("./stream.js");

/** True on the prototype of Duplex, whose constructor finishes the set-up. */
const hasTwoSides = Symbol("hasTwoSides");

const operators = () => require("./operators.js");

class Readable extends Stream {
  static ReadableState = ReadableState;

  /** @param {any} [options] */
  constructor(options) {
    super(options);
    options ??= {};
    const self = /** @type {any} */ (this);
    const isDuplex = self[hasTwoSides] === true;
    lifecycle.reserveEvents(this, true, isDuplex);
    this._readableState = new ReadableState(options, this, isDuplex);
    if (typeof options.read === "function") self._read = options.read;
    if (!isDuplex) lifecycle.begin(this, options);
  }

  /** @type {(iterable: any, options?: any) => any} */
  static from(iterable, options) {
    return require("./from.js").readableFrom(CallableReadable, iterable, options);
  }

  /** @type {(stream: any, options?: any) => any} */
  static fromWeb(stream, options) {
    return require("./from_web.js").readableFromWeb(stream, options);
  }

  /** @type {(stream: any, options?: any) => any} */
  static toWeb(stream, options) {
    return require("./to_web.js").readableToWeb(stream, options);
  }

  /** @type {(source: any, options?: any) => any} */
  static wrap(source, options) {
    return new CallableReadable({
      objectMode: source.readableObjectMode ?? source.objectMode ?? true,
      ...options,
      destroy(/** @type {any} */ error, /** @type {lifecycle.Done} */ done) {
        require("./abort.js").tearDown(source, error);
        done(error);
      },
    }).wrap(source);
  }

  /**
   * @param {number} _size
   * @returns {void}
   */
  _read(_size) {
    throw errors.ERR_METHOD_NOT_IMPLEMENTED("_read()");
  }

  /**
   * @param {any} error
   * @param {lifecycle.Done} done
   */
  _destroy(error, done) {
    done(error);
  }

  _undestroy() {
    lifecycle.revive(this);
  }

  /**
   * @param {any} [error]
   * @param {lifecycle.Done} [callback]
   */
  destroy(error, callback) {
    lifecycle.destroy(this, error, callback);
    return this;
  }

  /**
   * @param {any} chunk
   * @param {string} [encoding]
   */
  push(chunk, encoding) {
    return this._readableState.append(chunk, encoding);
  }

  /**
   * @param {any} chunk
   * @param {string} [encoding]
   */
  unshift(chunk, encoding) {
    return this._readableState.prepend(chunk, encoding);
  }

  /** @param {number} [size] */
  read(size) {
    return this._readableState.read(size);
  }

  /** @param {any} encoding */
  setEncoding(encoding) {
    this._readableState.decodeAs(encoding);
    return this;
  }

  isPaused() {
    return this._readableState.paused === true || this._readableState.flowing === false;
  }

  pause() {
    this._readableState.pause();
    return this;
  }

  resume() {
    this._readableState.resume();
    return this;
  }

  /**
   * @param {any} destination
   * @param {any} [options]
   */
  pipe(destination, options) {
    require("./pipe.js").pipe(this, destination, options);
    return destination;
  }

  /** @param {any} [destination] */
  unpipe(destination) {
    require("./pipe.js").unpipe(this, destination);
    return this;
  }

  /**
   * @param {any} event
   * @param {any} listener
   */
  on(event, listener) {
    super.on(event, listener);
    if (event === "data" || event === "readable") this._readableState.listenerAdded(event);
    return this;
  }

  /**
   * @param {any} event
   * @param {any} listener
   */
  removeListener(event, listener) {
    super.removeListener(event, listener);
    if (event === "readable") this._readableState.reconsiderSoon();
    return this;
  }

  /** @param {[event?: any]} args */
  removeAllListeners(...args) {
    super.removeAllListeners(...args);
    if (args[0] === "readable" || args[0] === undefined) this._readableState.reconsiderSoon();
    return this;
  }

  /** @param {any} source A stream of the kind that has events, pause and resume, but no read. */
  wrap(source) {
    require("./from.js").feedFromEvents(this, source);
    return this;
  }

  /** @param {any} [options] */
  iterator(options) {
    if (options !== undefined) errors.validateObject(options, "options");
    return require("./iterate.js").iterate(this, options);
  }

  [Symbol.asyncIterator]() {
    return require("./iterate.js").iterate(this);
  }

  [Symbol.asyncDispose]() {
    return lifecycle.dispose(this, this.readableEnded);
  }

  /** @param {any} error */
  [Symbol.for("nodejs.rejection")](error) {
    this.destroy(error);
  }

  /**
   * @param {any} stream
   * @param {any} [options]
   * @returns {any}
   */
  compose(stream, options) {
    const signal = operators().signalOf(options);
    const composed = require("./compose.js").compose(this, stream);
    return signal ? require("./abort.js").addAbortSignal(signal, composed) : composed;
  }

  get readable() {
    const state = this._readableState;
    return Boolean(state) && state.readable !== false && !state.destroyed && !state.errorEmitted && !state.endEmitted;
  }

  set readable(value) {
    if (this._readableState) this._readableState.readable = Boolean(value);
  }

  get destroyed() {
    return this._readableState?.destroyed ?? false;
  }

  set destroyed(value) {
    if (this._readableState) this._readableState.destroyed = value;
  }

  get readableFlowing() {
    return this._readableState?.flowing;
  }

  set readableFlowing(value) {
    if (this._readableState) this._readableState.flowing = value;
  }

  get readableAborted() {
    const state = this._readableState;
    return Boolean(state && state.readable !== false && (state.destroyed || state.errored) && !state.endEmitted);
  }

  get readableBuffer() {
    return this._readableState?.buffer.slice(this._readableState.bufferIndex);
  }

  get readableDidRead() {
    return this._readableState?.dataEmitted;
  }

  get readableEncoding() {
    return this._readableState?.encoding ?? null;
  }

  get readableEnded() {
    return this._readableState?.endEmitted ?? false;
  }

  get readableHighWaterMark() {
    return this._readableState?.highWaterMark;
  }

  get readableLength() {
    return this._readableState?.length;
  }

  get readableObjectMode() {
    return this._readableState?.objectMode ?? false;
  }

  get errored() {
    return this._readableState?.errored ?? null;
  }

  get closed() {
    return this._readableState?.closed ?? false;
  }
}

const { prototype } = Readable;
Object.assign(prototype, { addListener: prototype.on, off: prototype.removeListener });
lifecycle.exposeMethods(prototype);

for (const name of /** @type {const} */ ([
  "drop",
  "filter",
  "flatMap",
  "map",
  "take",
  "every",
  "find",
  "forEach",
  "reduce",
  "some",
  "toArray",
])) {
  const { [name]: method } = {
    /** @param {any[]} args */
    [name](...args) {
      return Reflect.apply(operators()[name], undefined, [this, ...args]);
    },
  };
  Object.defineProperty(method, "length", { value: name === "toArray" ? 0 : 1 });
  Object.defineProperty(prototype, name, { value: method, writable: true, configurable: true });
}

const CallableReadable = errors.callable(Readable);

exports.Readable = CallableReadable;
exports.hasTwoSides = hasTwoSides;
