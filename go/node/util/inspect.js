// util.inspect is the console's, with default options that a script may assign.
"use strict";

const { inspect } = require("../../web/console/inspect.js");

const defaults = inspect.defaultOptions;
Object.defineProperty(inspect, "defaultOptions", {
  enumerable: false,
  get: () => defaults,
  set(options) {
    require("../errors").validateObject(options, "options");
    Object.assign(defaults, options);
  },
});

exports.inspect = inspect;
