// Tells what a value is and how far it has got. Streams of other libraries count, by their looks.
"use strict";

/** @typedef {(value: any) => boolean} Test */

const web = () => require("../../web/streams");

/**
 * The tag comes first, so that web streams are not loaded to rule a value out.
 * @type {(value: any, tag: string) => boolean}
 */
const isTagged = (value, tag) => value?.[Symbol.toStringTag] === tag;

/** @type {Test} */
const isWebReadable = (value) => isTagged(value, "ReadableStream") && web().isReadableStream(value);

/** @type {Test} */
const isWebWritable = (value) => isTagged(value, "WritableStream") && web().isWritableStream(value);

/** @type {Test} A TransformStream, or any pair like one. */
const isWebPair = (value) => !isNodeStream(value) && isWebReadable(value?.readable) && isWebWritable(value.writable);

/** @type {Test} */
const isWebStream = (value) => isWebReadable(value) || isWebWritable(value) || isWebPair(value);

/** @type {Test} */
function isNodeStream(value) {
  if (!value) return false;
  if (value._readableState || value._writableState) return true;
  return typeof value.on === "function" && (typeof value.write === "function" || typeof value.pipe === "function");
}

/** @type {Test} */
function hasReadSide(value) {
  if (typeof value?.pipe !== "function" || typeof value.on !== "function") return false;
  return !value._writableState || (Boolean(value._readableState) && value._readableState.readable !== false);
}

/** @type {Test} */
function hasWriteSide(value) {
  if (typeof value?.write !== "function" || typeof value.on !== "function") return false;
  return !value._readableState || value._writableState?.writable !== false;
}

/** @type {Test} */
const isIterable = (value) => typeof value?.[Symbol.asyncIterator] === "function" || typeof value?.[Symbol.iterator] === "function";

/** @type {Test} An HTTP request that is being sent. */
const isClientRequest = (value) => typeof value?.setHeader === "function" && typeof value.abort === "function";

/** @type {Test} An HTTP message that is being sent, in either direction. */
const isOutgoingMessage = (value) => typeof value._closed === "boolean" && typeof value._removedContLen === "boolean";

/** @type {Test} An HTTP request that a server has received. */
const isServerRequest = (value) => typeof value._dumped === "boolean" && typeof value._consuming === "boolean" && !value.req;

/** @type {(stream: any) => boolean | null} */
function isDestroyed(stream) {
  if (!isNodeStream(stream)) return null;
  return Boolean(stream.destroyed || (stream._writableState ?? stream._readableState)?.destroyed);
}

/**
 * Whether all has been read. Null if the stream does not say.
 * @param {any} stream
 * @param {boolean} [orAboutTo] Whether it is enough that only the event is missing.
 * @returns {boolean | null}
 */
function isReadOut(stream, orAboutTo) {
  const side = stream._readableState;
  if (!hasReadSide(stream) || typeof side?.endEmitted !== "boolean") return null;
  return !side.errored && (side.endEmitted || (orAboutTo === true && side.ended === true && side.length === 0));
}

/**
 * Whether all has been written. Null if the stream does not say.
 * @param {any} stream
 * @param {boolean} [orAboutTo]
 * @returns {boolean | null}
 */
function isWrittenOut(stream, orAboutTo) {
  if (!hasWriteSide(stream)) return null;
  if (stream.writableFinished === true) return true;
  const side = stream._writableState;
  if (side?.errored) return false;
  if (typeof side?.finished !== "boolean") return null;
  return side.finished || (orAboutTo === true && side.ended === true && side.length === 0);
}

/** @type {(stream: any) => boolean | null} */
function isReadable(stream) {
  if (isWebReadable(stream)) return web().stateOf(stream) === "readable";
  if (typeof stream?.readable !== "boolean") return null;
  return stream.readable && !isDestroyed(stream) && hasReadSide(stream) && !isReadOut(stream);
}

/** @type {(stream: any) => boolean | null} */
function isWritable(stream) {
  if (isWebWritable(stream)) return web().stateOf(stream) === "writable";
  if (typeof stream?.writable !== "boolean") return null;
  const ended = stream.writableEnded === true || (stream._writableState?.ended === true && !stream._writableState.errored);
  return stream.writable && !isDestroyed(stream) && hasWriteSide(stream) && !ended;
}

/** @type {Test} */
function isDisturbed(stream) {
  if (isWebReadable(stream)) return web().isDisturbed(stream);
  return Boolean(stream?.readableDidRead || stream?.readableAborted);
}

/** @type {Test} */
function isErrored(stream) {
  if (isWebReadable(stream) || isWebWritable(stream)) return web().stateOf(stream) === "errored";
  return [stream?._readableState, stream?._writableState].some((side) => Boolean(side?.errored || side?.errorEmitted));
}

exports.hasReadSide = hasReadSide;
exports.hasWriteSide = hasWriteSide;
exports.isClientRequest = isClientRequest;
exports.isDestroyed = isDestroyed;
exports.isDisturbed = isDisturbed;
exports.isErrored = isErrored;
exports.isIterable = isIterable;
exports.isNodeStream = isNodeStream;
exports.isOutgoingMessage = isOutgoingMessage;
exports.isReadOut = isReadOut;
exports.isReadable = isReadable;
exports.isServerRequest = isServerRequest;
exports.isWebPair = isWebPair;
exports.isWebReadable = isWebReadable;
exports.isWebStream = isWebStream;
exports.isWebWritable = isWebWritable;
exports.isWritable = isWritable;
exports.isWrittenOut = isWrittenOut;
