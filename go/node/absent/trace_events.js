// node:trace_events, which is absent.
"use strict";

const { absentFunctions } = require("./stubs.js");

module.exports = { ...absentFunctions("trace_events", "createTracing"), getEnabledCategories: () => undefined };
