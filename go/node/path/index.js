// node:path
"use strict";

module.exports = require("./posix.js");
