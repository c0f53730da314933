// node:diagnostics_channel.
"use strict";

const { Channel, channel, hasSubscribers } = require("./channel.js");

/** @type {(name: string | symbol, subscription: import("./channel.js").Subscriber) => void} */
const subscribe = (name, subscription) => channel(name).subscribe(subscription);

/** @type {(name: string | symbol, subscription: import("./channel.js").Subscriber) => boolean} */
const unsubscribe = (name, subscription) => channel(name).unsubscribe(subscription);

/** @param {string | import("./tracing.js").Channels} nameOrChannels */
const tracingChannel = (nameOrChannels) => new (require("./tracing.js").TracingChannel)(nameOrChannels);

module.exports = { channel, hasSubscribers, subscribe, tracingChannel, unsubscribe, Channel };
