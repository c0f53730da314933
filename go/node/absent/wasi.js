// node:wasi, which is absent.
"use strict";

const { absentFunctions } = require("./stubs.js");

module.exports = absentFunctions("wasi", "WASI");
