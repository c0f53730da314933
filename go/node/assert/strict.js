// node:assert/strict
"use strict";

module.exports = require("./index.js").strict;
