// https://nodejs.org/api/util.html#utilgetcallsitesframecount-options
"use strict";

const { validateBoolean, validateInteger, validateObject } = require("../errors");
const native = require("./native");

/** @type {(frameCount?: any, options?: any) => native.CallSite[]} */
function getCallSites(frameCount = 10, options = {}) {
  if (typeof frameCount === "object" && arguments.length === 1) [frameCount, options] = [10, frameCount];
  validateObject(options, "options");
  if (options.sourceMap !== undefined) validateBoolean(options.sourceMap, "options.sourceMap");
  validateInteger(frameCount, "frameCount", 1, 200);
  return native.callSites(frameCount).map((site) => Object.setPrototypeOf(site, null));
}

exports.getCallSites = getCallSites;
