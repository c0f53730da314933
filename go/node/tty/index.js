// node:tty, for the runtime's own input and output.
"use strict";

const loop = require("../../builtin/loop");

/** @param {number} fd */
const isatty = (fd) => Number.isInteger(fd) && fd >= 0 && fd <= 2 && loop.isTerminal(fd);

// Most programs only ask isatty, which needs no streams.
module.exports = {
  isatty,
  get ReadStream() {
    return require("./streams.js").ReadStream;
  },
  get WriteStream() {
    return require("./streams.js").WriteStream;
  },
};
