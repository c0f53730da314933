// node:sqlite, which is absent.
"use strict";

const { absentFunctions } = require("./stubs.js");

module.exports = absentFunctions("sqlite", "DatabaseSync Session StatementSync backup");
