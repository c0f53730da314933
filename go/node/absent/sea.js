// node:sea, which is absent.
"use strict";

const { absentFunctions } = require("./stubs.js");

module.exports = { ...absentFunctions("sea", "getAsset getAssetAsBlob getAssetKeys getRawAsset"), isSea: () => false };
