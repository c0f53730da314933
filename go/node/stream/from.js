// Readable streams that are fed by an iterable, or by the events of an old stream.
"use strict";

const { nextTick } = require("../../builtin/loop");
const { Buffer } = require("../buffer");
const errors = require("./errors.js");
const { fail } = require("./lifecycle.js");

/** @param {any} value */
const isThenable = (value) => typeof value?.then === "function";

/**
 * Lets the iterator clean up: by throwing the error into it, if there is one, and then by returning.
 * @param {any} iterator
 * @param {any} error
 */
async function closeIterator(iterator, error) {
  if (error != null && typeof iterator.throw === "function") {
    const step = await iterator.throw(error);
    await step.value;
    if (step.done) return;
  }
  if (typeof iterator.return === "function") await (await iterator.return()).value;
}

/**
 * https://nodejs.org/api/stream.html#streamreadablefromiterable-options
 * @param {new (options: any) => any} Class
 * @param {any} iterable
 * @param {any} [options]
 */
function readableFrom(Class, iterable, options) {
  if (typeof iterable === "string" || iterable instanceof Buffer) {
    const whole = new Class({ objectMode: true, ...options });
    whole._read = () => {
      whole.push(iterable);
      whole.push(null);
    };
    return whole;
  }
  const isAsync = Boolean(iterable?.[Symbol.asyncIterator]);
  if (!isAsync && !iterable?.[Symbol.iterator]) throw errors.ERR_INVALID_ARG_TYPE("iterable", ["Iterable"], iterable);
  const iterator = isAsync ? iterable[Symbol.asyncIterator]() : iterable[Symbol.iterator]();
  const stream = new Class({ objectMode: true, highWaterMark: 1, ...options });

  let pumping = false;
  // It awaits only what it must, so that an iterable of plain values is read at once.
  const pump = async () => {
    pumping = true;
    try {
      for (let wanted = true; wanted;) {
        const step = isAsync ? await iterator.next() : iterator.next();
        if (step.done) return void stream.push(null);
        const value = !isAsync && isThenable(step.value) ? await step.value : step.value;
        if (value === null) throw errors.ERR_STREAM_NULL_VALUES();
        wanted = stream.push(value);
      }
      pumping = false;
    } catch (error) {
      stream.destroy(error);
    }
  };
  stream._read = () => void (pumping || pump());
  stream._destroy = (/** @type {any} */ error, /** @type {(error: any) => void} */ done) => {
    closeIterator(iterator, error).then(
      () => nextTick(() => done(error)),
      (other) => nextTick(() => done(other || error)),
    );
  };
  return stream;
}

/**
 * https://nodejs.org/api/stream.html#readablewrapstream
 * @param {any} stream
 * @param {any} source
 */
function feedFromEvents(stream, source) {
  let held = false;
  source.on("data", (/** @type {any} */ chunk) => {
    if (stream.push(chunk) || !source.pause) return;
    held = true;
    source.pause();
  });
  source.on("end", () => stream.push(null));
  source.on("error", (/** @type {any} */ error) => fail(stream, error));
  for (const event of ["close", "destroy"]) source.on(event, () => stream.destroy());
  stream._read = () => {
    if (!held || !source.resume) return;
    held = false;
    source.resume();
  };
  for (const [key, value] of Object.entries(source)) {
    if (typeof value === "function" && stream[key] === undefined) stream[key] = value.bind(source);
  }
}

exports.feedFromEvents = feedFromEvents;
exports.isThenable = isThenable;
exports.readableFrom = readableFrom;
