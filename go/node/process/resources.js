// What keeps the loop alive, for process.getActiveResourcesInfo. Each module reports its own.
"use strict";

exports.counts = { Timeout: 0, Immediate: 0 };

/** @type {Map<object, string>} Open sockets and servers that are not unref'd, with Node's name for each kind. */
exports.handles = new Map();

/** @type {Map<object, string>} The same for operations under way. */
exports.requests = new Map();
