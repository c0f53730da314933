// Publishes require and import() to their diagnostics channels. It is loaded when one of those gains a subscriber.
"use strict";

const native = require("../../modules/native");
const { tracingChannel } = require("../diagnostics");
const { extensions } = require("./commonjs.js");

const requires = tracingChannel("module.require");
const imports = tracingChannel("module.import");

extensions.trace = (load, id, parentFilename) => requires.traceSync(load, /** @type {object} */ ({ parentFilename, id }));
native.setTracer((proceed, url, parentURL) => imports.tracePromise(proceed, /** @type {object} */ ({ parentURL, url })));
