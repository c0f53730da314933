// node:domain, which is absent.
"use strict";

const { absentFunctions } = require("./stubs.js");

module.exports = { ...absentFunctions("domain", "Domain create createDomain"), active: null };
