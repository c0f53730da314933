// structuredClone, and transfer: https://html.spec.whatwg.org/multipage/structured-data.html#structuredserializewithtransfer
"use strict";

const webidl = require("../webidl");
const { transferables } = require("../webidl/interfaces.js");
const { deserialize } = require("./deserialize.js");
const { dataCloneError, serialize, uncloneables } = require("./serialize.js");

/** @typedef {import("./serialize.js").Serialized} Serialized */

/** What Node's markAsUntransferable has been given. */
const untransferables = new WeakSet();

/** @type {Omit<import("../webidl/interfaces.js").Transferable, "is">} */
const bufferSteps = { canTransfer: (buffer) => !buffer.detached, transfer: (buffer) => ArrayBuffer.prototype.transfer.call(buffer) };

/**
 * @param {unknown} value
 * @param {object[]} transferList
 * @returns {{ serialized: Serialized, transferred: object[] }} the second has what took the place of each of the list
 */
function serializeWithTransfer(value, transferList) {
  /** @type {Map<unknown, import("./serialize.js").Node>} */
  const memory = new Map();
  const transfers = transferList.map((item) => {
    const steps = webidl.isArrayBuffer(item) ? bufferSteps : transferables.find(({ is }) => is(item));
    if (!steps || untransferables.has(item)) throw dataCloneError("Found invalid object in transferList.");
    if (memory.has(item)) throw dataCloneError("Transfer list contains a duplicate");
    const node = { kind: "Transferred", data: /** @type {any} */ (undefined) };
    memory.set(item, node);
    return { item, steps, node };
  });
  const serialized = serialize(value, memory);
  // All are checked first, so that a failure loses nothing.
  if (!transfers.every(({ item, steps }) => steps.canTransfer(item)))
    throw dataCloneError("An object in transferList is detached or locked");
  return { serialized, transferred: transfers.map(({ item, steps, node }) => (node.data = steps.transfer(item))) };
}

const toTransferList = webidl.sequence(webidl.object);
const toOptions = webidl.dictionary("StructuredSerializeOptions", { transfer: { type: toTransferList, default: [] } });

/**
 * @param {any} value
 * @param {any} options
 * @returns {any}
 */
function structuredClone(value, options = undefined) {
  webidl.requireArguments(arguments.length, 1, "structuredClone");
  const serialized = options === undefined ? serialize(value) : serializeWithTransfer(value, toOptions(options).transfer).serialized;
  return deserialize(serialized, true);
}

exports.structuredClone = structuredClone;
exports.serialize = serialize;
exports.serializeWithTransfer = serializeWithTransfer;
exports.deserialize = deserialize;
exports.toTransferList = toTransferList;
exports.toOptions = toOptions;

// For Node's worker_threads.
/** @type {(value: any) => void} */
exports.markAsUncloneable = (value) => void (webidl.isObject(value) && uncloneables.add(value));
/** @type {(value: any) => void} */
exports.markAsUntransferable = (value) => void (webidl.isObject(value) && untransferables.add(value));
/** @type {(value: any) => boolean} */
exports.isMarkedAsUntransferable = (value) => untransferables.has(value);
