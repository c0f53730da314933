// How many colours a terminal has, by its environment: https://nodejs.org/api/tty.html#writestreamgetcolordepthenv
"use strict";

/** @typedef {Record<string, string | undefined>} Environment */

const forcedDepths = new Map(Object.entries({ "": 4, true: 4, 1: 4, 2: 8, 3: 24 }));

/** @param {Environment} env */
function getColorDepth(env = require("../process").env) {
  const { FORCE_COLOR, NO_COLOR, NODE_DISABLE_COLORS, TERM = "", COLORTERM, TERM_PROGRAM, TMUX } = env;
  if (FORCE_COLOR !== undefined) return forcedDepths.get(FORCE_COLOR) ?? 1;
  if (NO_COLOR || NODE_DISABLE_COLORS || TERM === "dumb") return 1;
  if (TMUX || COLORTERM === "truecolor" || COLORTERM === "24bit" || /truecolor|kitty|ghostty/.test(TERM)) return 24;
  if (TERM.includes("256") || TERM_PROGRAM === "Apple_Terminal" || TERM_PROGRAM === "iTerm.app") return 8;
  return COLORTERM || /^(xterm|screen|tmux|vt[12]\d\d|rxvt|linux|cygwin|konsole|putty)|ansi|color/i.test(TERM) ? 4 : 1;
}

/** @type {(count?: number | Environment, env?: Environment) => boolean} */
function hasColors(count = 16, env) {
  if (env === undefined && typeof count === "object" && count !== null) [count, env] = [16, count];
  require("../errors").validateInteger(count, "count", 2);
  return Number(count) <= 2 ** getColorDepth(env);
}

exports.getColorDepth = getColorDepth;
exports.hasColors = hasColors;
