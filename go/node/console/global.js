// The global console. It writes to the host's log, as the web's does, unless a script has stepped in.
"use strict";

const { newNamespace } = require("../../web/console/methods.js");
const { isForErrors, setUp } = require("./printer.js");
const { streams } = require("./stdio.js");

const console = newNamespace();

/** @type {Record<string, unknown>} What a script has assigned to _stdout and _stderr. */
const assigned = {};

for (const name of ["stdout", "stderr"]) {
  Object.defineProperty(console, `_${name}`, {
    get: () => assigned[name] ?? /** @type {any} */ (require("../process"))[name],
    set(stream) {
      assigned[name] = stream;
      streams.exist = true;
    },
    configurable: true,
  });
}

/** @type {(level: import("./printer.js").Level) => boolean} */
function isDirect(level) {
  if (!streams.exist) return true;
  const stream = isForErrors(level) ? console._stderr : console._stdout;
  const isOriginal = stream._isStdio && stream.fd === (isForErrors(level) ? 2 : 1) && !Object.hasOwn(stream, "write");
  return isOriginal && stream.writableLength === 0 && !stream.writableCorked && !stream.isTTY;
}

Object.assign(console, setUp(console, { isDirect }), {
  // These speak only to an inspector, and there is none.
  profile() {},
  profileEnd() {},
  timeStamp() {},
});
require("../errors/lazy.js").defineLazily(console, { Console: () => require("./class.js").Console });

exports.console = console;
