// node:repl, which is absent.
"use strict";

const { absentFunctions } = require("./stubs.js");

module.exports = absentFunctions("repl", "REPLServer Recoverable start writer");
