// What Node's consoles add to the standard's: streams, colours, warnings and diagnostics channels.
"use strict";

const { consoleMethods } = require("../../web/console/methods.js");
const { hasChannels } = require("./native");

/** @typedef {import("../../web/console/methods.js").Level} Level */

/**
 * @typedef {object} Settings
 * @property {boolean} [ignoreErrors]
 * @property {boolean | "auto"} [colorMode]
 * @property {number} [groupIndentation]
 * @property {(stream: unknown) => any} [inspectOptions]
 * @property {(level: Level) => boolean} [isDirect] Whether to write to the host's log rather than to the stream.
 */

/** @type {WeakMap<object, ReturnType<typeof consoleMethods>>} */
const methodsOf = new WeakMap();

const ignore = () => {};

/** @param {Level} level */
const isForErrors = (level) => level === "warn" || level === "error";

/** @type {(stream: any, text: string) => void} */
function writeQuietly(stream, text) {
  stream.once?.("error", ignore);
  try {
    // The error event comes after the callback.
    stream.write(text, (/** @type {unknown} */ error) => error && stream.listenerCount?.("error") === 0 && stream.once("error", ignore));
  } catch (error) {
    if (error instanceof RangeError && error.message.startsWith("Maximum call stack")) throw error;
  } finally {
    stream.removeListener?.("error", ignore);
  }
}

/**
 * Makes the methods of a console that has the properties _stdout and _stderr.
 * @param {any} console
 * @param {Settings} settings
 */
function setUp(console, { ignoreErrors = true, colorMode = "auto", groupIndentation, inspectOptions, isDirect }) {
  const loop = require("../../builtin/loop");
  /** @param {Level} level */
  const streamFor = (level) => (isForErrors(level) ? console._stderr : console._stdout);
  /** @param {Level} level Saves making a stream only to learn that it is no terminal. */
  const terminalFor = (level) => (isDirect?.(level) && !loop.isTerminal(isForErrors(level) ? 2 : 1) ? undefined : streamFor(level));
  const timers = new Map();
  Object.defineProperty(console, "_times", { value: timers, writable: true, configurable: true });

  /** @type {import("../../web/console/methods.js").Printer} */
  const printer = {
    groupIndentation,
    timers,
    print(level, text) {
      if (isDirect?.(level)) loop.log(level, text);
      else if (ignoreErrors) writeQuietly(streamFor(level), `${text}\n`);
      else streamFor(level).write(`${text}\n`);
    },
    options(level) {
      const colors = colorMode === "auto" ? require("../util/style.js").takesColor(terminalFor(level)) : colorMode;
      const given = inspectOptions?.(streamFor(level));
      return colors && given?.colors === undefined ? { ...given, colors } : given;
    },
    complain: (message) => require("../errors").emitWarning(message),
    checkColumns: (properties) => require("../errors").validateArray(properties, "properties"),
    announce(method, data) {
      if (hasChannels()) require("../diagnostics").channel(`console.${method}`).publish(data);
    },
    clear() {
      const stream = console._stdout;
      if (!stream.isTTY || /** @type {any} */ (require("../process")).env.TERM === "dumb") return;
      const { cursorTo, clearScreenDown } = require("../readline/cursor.js");
      cursorTo(stream, 0, 0);
      clearScreenDown(stream);
    },
  };
  const methods = consoleMethods(printer, console);
  methodsOf.set(console, methods);
  return methods;
}

exports.methodsOf = methodsOf;
exports.isForErrors = isForErrors;
exports.setUp = setUp;
