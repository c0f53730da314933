// The module "constants", which old packages read in place of the constants of os, fs and crypto.
"use strict";

const { dlopen, errno, priority, signals } = require("../os").constants;

module.exports = Object.freeze({
  ...dlopen,
  ...errno,
  ...priority,
  ...signals,
  ...require("./constants.js").constants,
  ...require("../crypto").constants,
});
