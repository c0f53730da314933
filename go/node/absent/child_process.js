// node:child_process, which is absent.
"use strict";

const { absentFunctions } = require("./stubs.js");

module.exports = absentFunctions("child_process", "ChildProcess exec execFile execFileSync execSync fork spawn spawnSync");
