// Reading a stream with for-await.
"use strict";

const { tearDown } = require("./abort.js");
const { finished } = require("./finished.js");
const { joinErrors } = require("./lifecycle.js");

/**
 * @param {any} stream
 * @param {boolean} destroyOnReturn
 */
async function* chunksOf(stream, destroyOnReturn) {
  /** @type {((value?: unknown) => void) | undefined} */
  let waiter;
  const wake = () => waiter?.();
  let over = false;
  /** @type {any} */
  let failure;
  stream.on("readable", wake);
  const unwatch = finished(stream, { writable: false }, (/** @type {any} */ error) => {
    over = true;
    failure = error;
    wake();
  });

  try {
    for (;;) {
      const chunk = stream.destroyed ? null : stream.read();
      if (chunk !== null) yield chunk;
      else if (failure) throw failure;
      else if (over) return;
      else await new Promise((resolve) => (waiter = resolve));
    }
  } catch (error) {
    over = true;
    failure = joinErrors(failure, error);
    throw failure;
  } finally {
    if ((failure || destroyOnReturn) && (!over || stream._readableState.autoDestroy)) {
      tearDown(stream, null);
    } else {
      stream.off("readable", wake);
      unwatch();
    }
  }
}

/**
 * @param {any} stream
 * @param {{ destroyOnReturn?: boolean }} [options]
 * @returns {AsyncGenerator<any, void> & { stream: any }}
 */
function iterate(stream, options) {
  if (typeof stream.read !== "function") stream = require("./readable.js").Readable.wrap(stream, { objectMode: true });
  return Object.assign(chunksOf(stream, options?.destroyOnReturn !== false), { stream });
}

exports.iterate = iterate;
