// https://html.spec.whatwg.org/multipage/structured-data.html#structuredserializeinternal
"use strict";

const webidl = require("../webidl");
const { interfaceNames, serializables } = require("../webidl/interfaces.js");
const { kindOf, tracksLength } = require("./native");

/**
 * What an object was. `items` has its keys and values in turn, or a Set's members.
 * @typedef {{ kind: string, data?: any, items?: Serialized[] }} Node
 * @typedef {Node | undefined | null | boolean | number | bigint | string} Serialized
 */

const errorNames = ["Error", "EvalError", "RangeError", "ReferenceError", "SyntaxError", "TypeError", "URIError"];
const wrappers = /** @type {Record<string, Function>} */ ({ Boolean, Number, BigInt, String, Date });
const typedArrayPrototype = Object.getPrototypeOf(Uint8Array.prototype);

/** What Node's markAsUncloneable has been given. */
const uncloneables = new WeakSet();

/** @param {string} message */
const dataCloneError = (message) => webidl.domException(message, "DataCloneError");

/** @param {string} what */
const uncloneable = (what) => dataCloneError(`${what} could not be cloned.`);

/**
 * @param {any} value
 * @param {Map<unknown, Node>} memory
 * @returns {Serialized}
 */
function serialize(value, memory = new Map()) {
  if (typeof value === "symbol") throw uncloneable(String(value));
  if (typeof value === "function") throw uncloneable(Function.prototype.toString.call(value));
  if (typeof value !== "object" || value === null) return value;
  let node = memory.get(value);
  if (node) return node;
  const kind = kindOf(value);
  if (uncloneables.has(value) && kind !== "ArrayBuffer") throw uncloneable("A marked object");
  memory.set(value, (node = { kind, data: undefined, items: undefined }));

  switch (kind) {
    case "Array":
      node.data = value.length;
      node.items = serializeProperties(value, memory);
      break;
    case "Object":
      if (!serializePlatformObject(value, node)) node.items = serializeProperties(value, memory);
      break;
    case "Error":
      if (!serializePlatformObject(value, node)) serializeError(value, node, memory);
      break;
    case "Boolean":
    case "Number":
    case "BigInt":
    case "String":
    case "Date":
      node.data = wrappers[kind].prototype.valueOf.call(value);
      break;
    case "RegExp": {
      const { source, flags } = new RegExp(value);
      node.data = [source, flags];
      break;
    }
    case "Map":
      node.items = [...Map.prototype.entries.call(value)].flat().map((item) => serialize(item, memory));
      break;
    case "Set":
      node.items = [...Set.prototype.values.call(value)].map((item) => serialize(item, memory));
      break;
    case "ArrayBuffer":
      if (Reflect.get(ArrayBuffer.prototype, "detached", value))
        throw dataCloneError("An ArrayBuffer is detached and could not be cloned.");
      node.data = copyBuffer(value);
      break;
    case "SharedArrayBuffer":
      node.data = value;
      break;
    case "TypedArray":
    case "DataView":
      node.data = describeView(value);
      node.items = [serialize(Reflect.get(kind === "DataView" ? DataView.prototype : typedArrayPrototype, "buffer", value), memory)];
      break;
    default:
      throw uncloneable(`#<${kind === "Opaque" ? Object.prototype.toString.call(value).slice(8, -1) : kind}>`);
  }
  return node;
}

/**
 * @param {any} object
 * @param {Map<unknown, Node>} memory
 */
function serializeProperties(object, memory) {
  const keys = Object.keys(object);
  const items = [];
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i];
    const value = object[key];
    // A getter may have deleted it.
    if (value === undefined && !Object.hasOwn(object, key)) continue;
    items.push(key, typeof value === "number" || typeof value === "string" ? value : serialize(value, memory));
  }
  return items;
}

/**
 * @param {object} object
 * @param {Node} node
 * @returns {boolean} false if the object is not of an interface
 */
function serializePlatformObject(object, node) {
  let prototype = Object.getPrototypeOf(object);
  if (prototype === Object.prototype && object !== globalThis) return false;
  const steps = serializables.find(({ is }) => is(object));
  if (steps) {
    node.kind = "Platform";
    node.data = { steps, state: steps.serialize(object) };
    return true;
  }
  if (object === globalThis) throw uncloneable("The global object");
  for (; prototype !== null && kindOf(prototype) !== "Proxy"; prototype = Object.getPrototypeOf(prototype)) {
    if (interfaceNames.has(prototype)) throw uncloneable(`#<${interfaceNames.get(prototype)}>`);
  }
  return false;
}

/**
 * @param {any} error
 * @param {Node} node
 * @param {Map<unknown, Node>} memory
 */
function serializeError(error, node, memory) {
  const { name, stack } = error;
  node.data = errorNames.includes(name) ? name : "Error";
  node.items = ["stack", typeof stack === "string" ? stack : undefined];
  const message = Object.getOwnPropertyDescriptor(error, "message");
  if (message && "value" in message) node.items.push("message", `${message.value}`);
  const cause = Object.getOwnPropertyDescriptor(error, "cause");
  if (cause && "value" in cause) node.items.push("cause", serialize(cause.value, memory));
}

/** @param {ArrayBuffer} buffer */
function copyBuffer(buffer) {
  const bytes = new Uint8Array(buffer);
  const copy = new ArrayBuffer(bytes.length, buffer.resizable ? { maxByteLength: buffer.maxByteLength } : undefined);
  new Uint8Array(copy).set(bytes);
  return copy;
}

/**
 * @param {ArrayBufferView} view
 * @returns {[type: string, byteOffset: number, length?: number]}
 */
function describeView(view) {
  const type = webidl.typedArrayName(view);
  const prototype = type ? typedArrayPrototype : DataView.prototype;
  try {
    if (type) prototype.keys.call(view);
    const byteOffset = Reflect.get(prototype, "byteOffset", view);
    if (tracksLength(view)) return [type ?? "DataView", byteOffset];
    return [type ?? "DataView", byteOffset, Reflect.get(prototype, type ? "length" : "byteLength", view)];
  } catch {
    throw uncloneable("A view that is detached or out of bounds");
  }
}

exports.serialize = serialize;
exports.uncloneables = uncloneables;
exports.copyBuffer = copyBuffer;
exports.dataCloneError = dataCloneError;
