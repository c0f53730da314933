// https://nodejs.org/api/console.html#class-console
"use strict";

const errors = require("../errors");
const { methodsOf, setUp } = require("./printer.js");
const { console: globalConsole } = require("./global.js");

const names = Object.keys(methodsOf.get(globalConsole) ?? {});

class Console {
  /** @param {any[]} args Options, or stdout, stderr and ignoreErrors. */
  constructor(...args) {
    const options = !args[0] || typeof args[0].write === "function" ? { stdout: args[0], stderr: args[1], ignoreErrors: args[2] } : args[0];
    const { stdout, stderr = stdout, ignoreErrors = true, colorMode, inspectOptions, groupIndentation } = options;
    const console = errors.receiverOf(new.target) ?? this;
    for (const [name, stream] of Object.entries({ stdout, stderr })) {
      if (typeof stream?.write !== "function") {
        throw errors.codedError(TypeError, "ERR_CONSOLE_WRITABLE_STREAM", `Console expects a writable stream instance for ${name}`);
      }
      Object.defineProperty(console, `_${name}`, { value: stream, writable: true, configurable: true });
    }
    if (colorMode !== undefined) errors.validateOneOf(colorMode, "colorMode", ["auto", true, false]);
    if (groupIndentation !== undefined) errors.validateInteger(groupIndentation, "groupIndentation", 0, 1000);
    if (inspectOptions !== undefined) errors.validateObject(inspectOptions, "options.inspectOptions");
    /** @param {unknown} stream */
    const optionsFor = (stream) => (inspectOptions instanceof Map ? inspectOptions.get(stream) : inspectOptions);
    if (colorMode !== undefined && [stdout, stderr].some((stream) => optionsFor(stream)?.colors !== undefined)) {
      throw errors.ERR_INCOMPATIBLE_OPTION_PAIR("options.inspectOptions.color", "colorMode");
    }

    setUp(console, { ignoreErrors: Boolean(ignoreErrors), colorMode, groupIndentation, inspectOptions: optionsFor });
    for (const name of names) console[name] = Object.defineProperty(console[name].bind(console), "name", { value: name });
    return console;
  }

  /**
   * The global console is an instance, though the standard gives it another prototype.
   * @param {unknown} value
   */
  static [Symbol.hasInstance](value) {
    return (
      (value === globalConsole && this === Callable) || Object.prototype.isPrototypeOf.call(this.prototype, /** @type {object} */ (value))
    );
  }
}

for (const name of names) {
  Object.assign(Console.prototype, {
    /** @param {unknown[]} data */
    [name](...data) {
      const methods = methodsOf.get(this);
      if (methods === undefined) throw errors.ERR_INVALID_THIS("Console");
      methods[name](...data);
    },
  });
}

/** @type {Function} */
const Callable = errors.callable(Console, (receiver) => receiver instanceof Console);
exports.Console = Callable;
