// The shared errors and validators, with the codes that belong to streams.
"use strict";

const shared = require("../errors");

const { defineError } = shared;

module.exports = {
  ...shared,
  ERR_STREAM_ALREADY_FINISHED: defineError(
    Error,
    "ERR_STREAM_ALREADY_FINISHED",
    (/** @type {string} */ method) => `Cannot call ${method} after a stream was finished`,
  ),
  ERR_STREAM_CANNOT_PIPE: defineError(Error, "ERR_STREAM_CANNOT_PIPE", "Cannot pipe, not readable"),
  ERR_STREAM_DESTROYED: defineError(
    Error,
    "ERR_STREAM_DESTROYED",
    (/** @type {string} */ method) => `Cannot call ${method} after a stream was destroyed`,
  ),
  ERR_STREAM_NULL_VALUES: defineError(TypeError, "ERR_STREAM_NULL_VALUES", "May not write null values to stream"),
  ERR_STREAM_PREMATURE_CLOSE: defineError(Error, "ERR_STREAM_PREMATURE_CLOSE", "Premature close"),
  ERR_STREAM_PUSH_AFTER_EOF: defineError(Error, "ERR_STREAM_PUSH_AFTER_EOF", "stream.push() after EOF"),
  ERR_STREAM_UNABLE_TO_PIPE: defineError(Error, "ERR_STREAM_UNABLE_TO_PIPE", "Cannot pipe to a closed or destroyed stream"),
  ERR_STREAM_UNSHIFT_AFTER_END_EVENT: defineError(Error, "ERR_STREAM_UNSHIFT_AFTER_END_EVENT", "stream.unshift() after end event"),
  ERR_STREAM_WRITE_AFTER_END: defineError(Error, "ERR_STREAM_WRITE_AFTER_END", "write after end"),
};
