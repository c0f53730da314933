// A Duplex that writes to one stream and reads from another, for compose and Duplex.from.
"use strict";

const { tearDown } = require("./abort.js");
const { Duplex } = require("./duplex.js");
const { AbortError } = require("./errors.js");
const { finished } = require("./finished.js");

/** @typedef {import("./lifecycle.js").Done} Done */

/**
 * @param {object} parts
 * @param {any} [parts.input] Takes what is written. Without it, the result is not writable.
 * @param {any} [parts.output] Gives what is read.
 * @param {any} [parts.last] The stream whose end lets "finish" come. By default, the input.
 * @param {boolean} [parts.supervised] Whether the caller reports the end of the inner streams, by `settle`.
 * @returns {{ stream: any, settle: Done }}
 */
function facade({ input, output, last = input, supervised = false }) {
  /** @type {any} */
  const stream = new Duplex({
    readable: Boolean(output),
    writable: Boolean(input),
    readableObjectMode: output?.readableObjectMode,
    writableObjectMode: input?.writableObjectMode,
  });
  /** @type {Partial<Record<"drain" | "finish" | "close", Done>>} */
  const waiting = {};
  /** @type {(event: keyof typeof waiting, error?: any) => boolean} */
  const answer = (event, error) => {
    const done = waiting[event];
    waiting[event] = undefined;
    done?.(error);
    return done !== undefined;
  };
  let settled = false;
  /** @type {Done} */
  const settle = (error) => {
    settled = true;
    if (!answer("close", error) && (error || (!input && !output))) stream.destroy(error);
  };
  /** @type {Done} */
  const innerOver = (error) => error && !supervised && stream.destroy(error);

  if (input) {
    let lastOver = false;
    stream._write = (/** @type {any} */ chunk, /** @type {string} */ encoding, /** @type {Done} */ done) => {
      if (input.write(chunk, encoding)) done();
      else waiting.drain = done;
    };
    stream._final = (/** @type {Done} */ done) => {
      waiting.finish = done;
      input.end();
      if (lastOver) answer("finish");
    };
    input.on("drain", () => answer("drain"));
    finished(last, { readable: false }, (/** @type {any} */ error) => {
      lastOver = !error;
      if (error) innerOver(error);
      else answer("finish");
    });
  }

  if (output) {
    let wanted = false;
    const relay = () => {
      while (wanted) {
        const chunk = output.read();
        if (chunk === null) return;
        // The push may bring the next call of _read with it.
        wanted = false;
        if (stream.push(chunk)) wanted = true;
      }
    };
    stream._read = () => {
      wanted = true;
      relay();
    };
    output.on("readable", relay);
    output.on("end", () => stream.push(null));
    finished(output, { writable: false }, innerOver);
  }

  stream._destroy = (/** @type {any} */ error, /** @type {Done} */ done) => {
    const sidesOver = (input || output) && (!input || stream.writableFinished) && (!output || stream.readableEnded);
    const complete = settled || sidesOver || !(supervised || input || output);
    if (!complete) error ||= new AbortError();
    waiting.drain = waiting.finish = undefined;
    if (supervised && !settled) waiting.close = (late) => done(late ?? error);
    if (!complete || error) for (const inner of new Set([last, output, input])) tearDown(inner, error);
    if (!waiting.close) done(error);
  };
  return { stream, settle };
}

exports.facade = facade;
