// https://html.spec.whatwg.org/multipage/structured-data.html#structureddeserialize
"use strict";

const { share } = require("./native");
const { copyBuffer } = require("./serialize.js");

/** @typedef {import("./serialize.js").Node} Node */

/** @type {Record<string, any>} */
const constructors = {
  Error,
  EvalError,
  RangeError,
  ReferenceError,
  SyntaxError,
  TypeError,
  URIError,
  DataView,
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float16Array,
  Float32Array,
  Float64Array,
  BigInt64Array,
  BigUint64Array,
};

/**
 * @param {import("./serialize.js").Serialized} serialized
 * @param {boolean} onlyOnce lets the result have the serialization's own buffers
 * @returns {any}
 */
function deserialize(serialized, onlyOnce) {
  /** @type {Map<Node, object>} */
  const memory = new Map();

  /**
   * @param {any} node
   * @returns {any}
   */
  function build(node) {
    if (typeof node !== "object" || node === null) return node;
    let object = /** @type {any} */ (memory.get(node));
    if (object) return object;
    memory.set(node, (object = create(node)));
    const { kind, items } = node;
    if (kind === "Object" || kind === "Array") {
      for (let i = 0; i < items.length; i += 2) {
        const key = items[i];
        const value = typeof items[i + 1] === "object" ? build(items[i + 1]) : items[i + 1];
        // Assigning is quicker, and the same unless a prototype has the key.
        if (key in object) Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
        else object[key] = value;
      }
      if (kind === "Array") object.length = node.data;
    } else if (kind === "Error") {
      for (let i = 0; i < items.length; i += 2) {
        Object.defineProperty(object, items[i], { value: build(items[i + 1]), writable: true, configurable: true });
      }
    } else if (kind === "Map") {
      for (let i = 0; i < items.length; i += 2) object.set(build(items[i]), build(items[i + 1]));
    } else if (kind === "Set") {
      for (const item of items) object.add(build(item));
    }
    return object;
  }

  /**
   * @param {Node} node
   * @returns {object}
   */
  function create({ kind, data, items }) {
    switch (kind) {
      case "Object":
        return {};
      case "Array":
        return [];
      case "Map":
        return new Map();
      case "Set":
        return new Set();
      case "Date":
        return new Date(data);
      case "RegExp":
        return new RegExp(data[0], data[1]);
      case "Error":
        return new constructors[data]();
      case "ArrayBuffer":
        return onlyOnce ? data : copyBuffer(data);
      case "SharedArrayBuffer":
        return share(data);
      case "TypedArray":
      case "DataView":
        return new constructors[data[0]](build(items?.[0]), data[1], data[2]);
      case "Platform":
        return data.steps.deserialize(data.state);
      default: // a boxed primitive, or what was transferred
        return Object(data);
    }
  }

  return build(serialized);
}

exports.deserialize = deserialize;
