// The helper that every web API is written with.
"use strict";

const convert = require("./convert.js");
const errors = require("./errors.js");
const interfaces = require("./interfaces.js");

exports.boolean = convert.boolean;
exports.integer = convert.integer;
exports.long = convert.long;
exports.unsignedShort = convert.unsignedShort;
exports.unsignedLong = convert.unsignedLong;
exports.longLong = convert.longLong;
exports.unsignedLongLong = convert.unsignedLongLong;
exports.double = convert.double;
exports.unrestrictedDouble = convert.unrestrictedDouble;
exports.DOMString = convert.DOMString;
exports.USVString = convert.USVString;
exports.ByteString = convert.ByteString;
exports.any = convert.any;
exports.object = convert.object;
exports.callback = convert.callback;
exports.enumeration = convert.enumeration;
exports.nullable = convert.nullable;
exports.instance = convert.instance;
exports.sequence = convert.sequence;
exports.sequenceFrom = convert.sequenceFrom;
exports.record = convert.record;
exports.dictionary = convert.dictionary;
exports.BufferSource = convert.BufferSource;
exports.AllowSharedBufferSource = convert.AllowSharedBufferSource;
exports.isObject = convert.isObject;
exports.isArrayBuffer = convert.isArrayBuffer;
exports.isSharedArrayBuffer = convert.isSharedArrayBuffer;
exports.isBufferSource = convert.isBufferSource;
exports.typedArrayName = convert.typedArrayName;

exports.typeError = errors.typeError;
exports.domException = errors.domException;
exports.invalidThis = errors.invalidThis;
exports.requireArguments = errors.requireArguments;
exports.internal = errors.internal;
exports.requireInternal = errors.requireInternal;

exports.defineInterface = interfaces.defineInterface;
exports.definePairIterable = interfaces.definePairIterable;
exports.registerSerializable = interfaces.registerSerializable;
exports.registerTransferable = interfaces.registerTransferable;
