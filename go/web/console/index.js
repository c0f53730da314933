// The console namespace, which writes to the host's log.
"use strict";

const loop = require("../../builtin/loop");
const { consoleMethods, newNamespace } = require("./methods.js");

/** @type {import("./methods.js").Printer} */
const printer = {
  print: loop.log,
  options: () => undefined,
  complain: (message) => loop.log("warn", `Warning: ${message}`),
};

const namespace = newNamespace();
exports.console = Object.assign(namespace, consoleMethods(printer, namespace));
