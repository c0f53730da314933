// The contents of a .env file: https://nodejs.org/api/environment_variables.html#dotenv
"use strict";

const { validateString } = require("../errors");

// A quoted value may span lines. Whatever follows its closing quote on that line is dropped.
const line = /[ \t]*(?:#.*|(?<name>[^=\n]*)=[ \t]*(?:(?<mark>["'`])(?<quoted>[^]*?)\k<mark>.*|(?<bare>.*))|.*)\n?/g;

/** @param {string} content */
function parseEnv(content) {
  validateString(content, "content");
  /** @type {Map<string, string>} */
  const variables = new Map();
  for (const { groups = {} } of content.replaceAll("\r", "").matchAll(line)) {
    const { mark, quoted, bare } = groups;
    const name = groups.name?.trim().replace(/^export\s+/, "");
    if (!name) continue;
    if (mark === undefined) variables.set(name, /^["'`]/.test(bare) ? bare : bare.split("#")[0].trim());
    else variables.set(name, mark === '"' ? quoted.replaceAll("\\n", "\n") : quoted);
  }
  return Object.setPrototypeOf(Object.fromEntries([...variables].sort(([a], [b]) => (a < b ? -1 : 1))), null);
}

exports.parseEnv = parseEnv;
