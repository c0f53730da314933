// node:util/types
"use strict";

const checks = require("../../web/console/types.js");

/** @type {(value: unknown, tag: string) => boolean} Saves loading a class to find that a value is none of its instances. */
const claims = (value, tag) => Object.prototype.toString.call(value) === `[object ${tag}]`;

module.exports = {
  .../** @type {Omit<typeof checks, "kindOf" | "typedArrayName">} */ (
    Object.fromEntries(Object.entries(checks).filter(([name]) => name.startsWith("is")))
  ),
  /** Only native add-ons make such values. */
  isExternal: () => false,
  /** @type {(value: unknown) => boolean} */
  isKeyObject: (value) => claims(value, "KeyObject") && require("../crypto/key_object.js").isKeyObject(value),
  /** @type {(value: unknown) => boolean} */
  isCryptoKey: (value) => claims(value, "CryptoKey") && require("../../web/crypto/key.js").isCryptoKey(value),
};
