// Turns a serialized value into text, for the BroadcastChannels of other runtimes, and back.
"use strict";

/** @typedef {import("../clone/serialize.js").Serialized} Serialized */
/** @typedef {import("../clone/serialize.js").Node} Node */

/**
 * The text is JSON: the value, and a table of its objects. In those, an array is a tag and what it needs.
 * @param {Serialized} serialized
 * @returns {string} "" if the value holds shared memory or an object of an interface, which cannot leave their runtime
 */
function toWire(serialized) {
  /** @type {Map<Node, number>} */
  const places = new Map();

  /** @param {Serialized} value */
  function encode(value) {
    if (value === undefined) return [];
    if (typeof value === "bigint") return ["bigint", `${value}`];
    if (typeof value === "number") return ["number", Object.is(value, -0) ? "-0" : `${value}`];
    if (typeof value !== "object" || value === null) return value;
    if (!places.has(value)) places.set(value, places.size);
    return ["object", places.get(value)];
  }

  const root = encode(serialized);
  const table = [];
  for (const { kind, data, items } of places.keys()) {
    if (kind === "Platform" || kind === "SharedArrayBuffer") return "";
    let encoded;
    if (kind === "ArrayBuffer") encoded = ["bytes", new Uint8Array(data).toBase64(), data.resizable ? data.maxByteLength : null];
    else encoded = Array.isArray(data) ? ["list", data] : encode(data);
    table.push([kind, encoded, items?.map(encode) ?? []]);
  }
  return JSON.stringify([root, table]);
}

/**
 * @param {string} text
 * @returns {Serialized}
 */
function fromWire(text) {
  const [root, table] = /** @type {[unknown, [string, unknown, unknown[]][]]} */ (JSON.parse(text));
  const nodes = table.map(([kind]) => ({ kind }));

  /** @param {any} value */
  function decode(value) {
    if (!Array.isArray(value)) return value;
    const [tag, content, maxByteLength] = value;
    if (tag === "object") return nodes[content];
    if (tag === "number") return Number(content);
    if (tag === "bigint") return BigInt(content);
    if (tag !== "bytes") return content;
    const bytes = Uint8Array.fromBase64(content);
    if (maxByteLength === null) return bytes.buffer;
    const buffer = new ArrayBuffer(bytes.length, { maxByteLength });
    new Uint8Array(buffer).set(bytes);
    return buffer;
  }

  table.forEach(([, data, items], i) => Object.assign(nodes[i], { data: decode(data), items: items.map(decode) }));
  return decode(root);
}

exports.toWire = toWire;
exports.fromWire = fromWire;
