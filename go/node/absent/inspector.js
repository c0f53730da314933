// node:inspector, which is absent.
"use strict";

const { absentFunctions } = require("./stubs.js");

module.exports = { ...absentFunctions("inspector", "Session open waitForDebugger"), close() {}, url: () => undefined };
