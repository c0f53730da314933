// Every class of the Streams Standard, and what Node's streams need to know of their instances.
"use strict";

const bytes = require("./byte_interfaces.js");
const readable = require("./readable_stream.js");
const strategies = require("./strategies.js");
const text = require("./text.js");
const transform = require("./transform_stream.js");
const writable = require("./writable_stream.js");

/** @param {unknown} stream a ReadableStream or a WritableStream */
function slotsOf(stream) {
  return readable.isReadableStream(stream) ? readable.readableOf(stream) : writable.writableOf(stream, "The stream");
}

/** @param {unknown} stream a ReadableStream or a WritableStream */
function stateOf(stream) {
  return slotsOf(stream).state;
}

/** @param {unknown} stream a ReadableStream or a WritableStream */
function isDisturbed(stream) {
  return readable.isReadableStream(stream) && readable.readableOf(stream).disturbed;
}

/**
 * Settles when the stream closes or errors, without locking it. A rejection counts as handled.
 * @param {unknown} stream a ReadableStream or a WritableStream
 */
function whenClosed(stream) {
  return slotsOf(stream).finished.promise;
}

/**
 * Does what the controller's `error` does.
 * @param {unknown} stream a ReadableStream or a WritableStream
 * @param {unknown} reason
 */
function errorStream(stream, reason) {
  const slots = slotsOf(stream);
  if ("controller" in slots) slots.controller.error(reason);
  else slots.errorIfNeeded(reason);
}

exports.ByteLengthQueuingStrategy = strategies.ByteLengthQueuingStrategy;
exports.CountQueuingStrategy = strategies.CountQueuingStrategy;
exports.ReadableByteStreamController = bytes.ReadableByteStreamController;
exports.ReadableStream = readable.ReadableStream;
exports.ReadableStreamBYOBReader = bytes.ReadableStreamBYOBReader;
exports.ReadableStreamBYOBRequest = bytes.ReadableStreamBYOBRequest;
exports.ReadableStreamDefaultController = readable.ReadableStreamDefaultController;
exports.ReadableStreamDefaultReader = readable.ReadableStreamDefaultReader;
exports.TextDecoderStream = text.TextDecoderStream;
exports.TextEncoderStream = text.TextEncoderStream;
exports.TransformStream = transform.TransformStream;
exports.TransformStreamDefaultController = transform.TransformStreamDefaultController;
exports.WritableStream = writable.WritableStream;
exports.WritableStreamDefaultController = writable.WritableStreamDefaultController;
exports.WritableStreamDefaultWriter = writable.WritableStreamDefaultWriter;

exports.isReadableStream = readable.isReadableStream;
exports.isTransformStream = transform.isTransformStream;
exports.isWritableStream = writable.isWritableStream;
exports.errorStream = errorStream;
exports.isDisturbed = isDisturbed;
exports.stateOf = stateOf;
exports.whenClosed = whenClosed;
