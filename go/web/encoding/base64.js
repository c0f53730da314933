// atob and btoa: https://html.spec.whatwg.org/multipage/webappapis.html#atob
"use strict";

const { domException, requireArguments } = require("../webidl/errors.js");
const native = require("./native");

/** @param {any} data */
function atob(data) {
  requireArguments(arguments.length, 1, "atob");
  const text = `${data}`;
  const decoded = native.atob(text);
  if (decoded !== undefined) return decoded;
  const hasForeignCharacter = !/^[\t\n\f\r A-Za-z0-9+/]*(=[\t\n\f\r ]*){0,2}$/.test(text);
  throw domException(
    hasForeignCharacter ? "Invalid character" : "The string to be decoded is not correctly encoded.",
    "InvalidCharacterError",
  );
}

/** @param {any} data */
function btoa(data) {
  requireArguments(arguments.length, 1, "btoa");
  const encoded = native.btoa(`${data}`);
  if (encoded === undefined) throw domException("Invalid character", "InvalidCharacterError");
  return encoded;
}

exports.atob = atob;
exports.btoa = btoa;
