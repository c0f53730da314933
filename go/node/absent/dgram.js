// node:dgram, which is absent.
"use strict";

const { absentFunctions } = require("./stubs.js");

module.exports = absentFunctions("dgram", "Socket createSocket");
