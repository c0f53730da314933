// The interfaces of this package, for other built-in code.
"use strict";

exports.BroadcastChannel = require("./broadcast.js").BroadcastChannel;
exports.MessageEvent = require("./message_event.js").MessageEvent;
exports.MessageChannel = require("./ports.js").MessageChannel;
exports.MessagePort = require("./ports.js").MessagePort;
exports.receiveMessageOnPort = require("./ports.js").receiveMessageOnPort;
