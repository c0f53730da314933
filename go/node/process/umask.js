// The runtime's own file mode creation mask, which node:fs takes out of a new file's mode.
"use strict";

const state = { mask: 0o022 };

/** @param {any} [mask] */
function umask(mask) {
  const old = state.mask;
  if (mask === undefined) return old;
  const errors = require("../errors");
  if (typeof mask === "string") {
    if (!/^[0-7]+$/.test(mask)) throw errors.ERR_INVALID_ARG_VALUE("mask", mask, "must be a 32-bit unsigned integer or an octal string");
    mask = parseInt(mask, 8);
  }
  errors.validateUint32(mask, "mask");
  state.mask = mask & 0o777;
  return old;
}

exports.state = state;
exports.umask = umask;
