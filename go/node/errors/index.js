// The one helper of Node's modules for coded errors, arguments and warnings.
"use strict";

module.exports = {
  ...require("./codes.js"),
  ...require("./validate.js"),
  ...require("./system.js"),
  ...require("./warnings.js"),
  ...require("./callable.js"),
  ...require("./lazy.js"),
};
