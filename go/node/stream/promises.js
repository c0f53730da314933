// node:stream/promises
"use strict";

const { validateBoolean } = require("../errors");

/**
 * @param {any[]} stages The last may be options.
 * @returns {Promise<any>}
 */
function pipeline(...stages) {
  const kinds = require("./kinds.js");
  const last = stages.at(-1);
  const isOptions =
    typeof last === "object" && last !== null && !kinds.isNodeStream(last) && !kinds.isIterable(last) && !kinds.isWebStream(last);
  const options = isOptions ? stages.pop() : undefined;
  return new Promise((resolve, reject) => {
    require("./pipeline.js").runPipeline(stages, (error, value) => (error ? reject(error) : resolve(value)), options);
  });
}

/**
 * @param {any} stream
 * @param {any} [options]
 * @returns {Promise<void>}
 */
function finished(stream, options) {
  if (options?.cleanup) validateBoolean(options.cleanup, "cleanup");
  return new Promise((resolve, reject) => {
    const unwatch = require("./finished.js").finished(stream, options, (/** @type {any} */ error) => {
      if (options?.cleanup) unwatch();
      if (error) reject(error);
      else resolve();
    });
  });
}

module.exports = { finished, pipeline };
