// node:async_hooks.
"use strict";

const { AsyncLocalStorage } = require("./storage.js");
const { AsyncResource, createHook, executionAsyncId, executionAsyncResource, triggerAsyncId } = require("./resource.js");

module.exports = {
  AsyncLocalStorage,
  AsyncResource,
  asyncWrapProviders: Object.freeze(Object.assign(Object.create(null), { NONE: 0 })),
  createHook,
  executionAsyncId,
  executionAsyncResource,
  triggerAsyncId,
};
