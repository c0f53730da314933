// https://nodejs.org/api/stream.html#streamcomposestreams
"use strict";

const { duplexFrom } = require("./duplex_from.js");
const errors = require("./errors.js");
const { facade } = require("./facade.js");
const kinds = require("./kinds.js");
const { runPipeline } = require("./pipeline.js");

/**
 * The facade works on Node streams, so the stages at the two ends become such.
 * @param {any} stage
 * @param {string} name
 */
function asEnd(stage, name) {
  const web = require("./from_web.js");
  if (kinds.isWebPair(stage)) return web.duplexFromWeb(stage, { objectMode: true });
  if (kinds.isWebReadable(stage)) return web.readableFromWeb(stage, { objectMode: true });
  if (kinds.isWebWritable(stage)) return web.writableFromWeb(stage, { objectMode: true });
  return typeof stage === "function" ? duplexFrom(stage, name) : stage;
}

/**
 * @param {any[]} given
 * @returns {any}
 */
function compose(...given) {
  if (given.length === 0) throw errors.ERR_MISSING_ARGS("streams");
  if (given.length === 1) return duplexFrom(given[0], "body");
  const lastIndex = given.length - 1;
  const stages = given.map((original, index) => {
    const name = `streams[${index}]`;
    const stage = index === 0 || index === lastIndex ? asEnd(original, name) : original;
    if (!kinds.isNodeStream(stage) && (!kinds.isWebStream(stage) || kinds.isWebPair(stage))) return stage;
    if (index < lastIndex && !kinds.isReadable(stage)) throw errors.ERR_INVALID_ARG_VALUE(name, original, "must be readable");
    if (index > 0 && !kinds.isWritable(stage)) throw errors.ERR_INVALID_ARG_VALUE(name, original, "must be writable");
    return stage;
  });

  const last = runPipeline(stages, (error) => settle(error));
  const input = kinds.isWritable(stages[0]) ? stages[0] : undefined;
  const { stream, settle } = facade({ input, output: kinds.isReadable(last) ? last : undefined, last, supervised: true });
  return stream;
}

exports.compose = compose;
