// node:console
"use strict";

module.exports = require("./global.js").console;
