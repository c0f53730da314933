// node:https
"use strict";

const { defineLazily } = require("../errors");
const { requestArguments } = require("../http/request_options.js");

/**
 * @param {any[]} args
 * @returns {any}
 */
function request(...args) {
  const [options, listener] = requestArguments(args);
  options._defaultAgent = https.globalAgent;
  return new (require("../http/client_request.js").ClientRequest)(options, listener);
}

/** @type {Record<string, any>} */
const https = {
  createServer: (/** @type {any} */ options, /** @type {any} */ listener) => new (require("./https_server.js").Server)(options, listener),
  get: (/** @type {any[]} */ ...args) => request(...args).end(),
  request,
};

defineLazily(https, {
  Agent: () => require("./https_agent.js").Agent,
  Server: () => require("./https_server.js").Server,
  globalAgent: () => require("../http/agent.js").createGlobalAgent(require("./https_agent.js").Agent),
});

module.exports = https;
