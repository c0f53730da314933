// The globals that belong to no module.
"use strict";

exports.global = globalThis;
Object.defineProperty(exports, "process", { get: () => require("./index.js") });
