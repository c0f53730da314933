// process.stdin, stdout and stderr, each made when it is first used.
"use strict";

const loop = require("../../builtin/loop");

/** @type {Record<string, any>} */
const streams = Object.create(null);

/** @param {1 | 2} fd */
function openOutput(fd) {
  require("../console/stdio.js").touched();
  return loop.isTerminal(fd) ? new (require("../tty").WriteStream)(fd) : new (require("./output.js").Output)(fd);
}

const openInput = () => (loop.isTerminal(0) ? new (require("../tty").ReadStream)(0) : new (require("./input.js").Input)());

const stdin = () => (streams.stdin ??= openInput());

exports.isOpen = (/** @type {string} */ name) => name in streams;
exports.openStdin = () => stdin().resume();
exports.stderr = () => (streams.stderr ??= openOutput(2));
exports.stdin = stdin;
exports.stdout = () => (streams.stdout ??= openOutput(1));
