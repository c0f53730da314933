// process.emitWarning, and the listener that prints warnings.
"use strict";

const loop = require("../../builtin/loop");
const errors = require("../errors");
const process = require("./index.js");

/** @type {(warning: any, type?: any, code?: any, ctor?: Function) => void} */
function emitWarning(warning, type, code, ctor) {
  let detail;
  if (typeof type === "function") {
    [type, code, ctor] = [undefined, undefined, type];
  } else if (typeof type === "object" && type !== null && !Array.isArray(type)) {
    ({ type, code, ctor, detail } = type);
  }
  if (typeof code === "function") [code, ctor] = [undefined, code];
  if (type !== undefined) errors.validateString(type, "type");
  if (code !== undefined) errors.validateString(code, "code");

  if (typeof warning === "string") {
    warning = Object.assign(new Error(warning), { name: type || "Warning" });
    if (code !== undefined) warning.code = code;
    if (typeof detail === "string") warning.detail = detail;
    /** @type {any} */ (Error).captureStackTrace?.(warning, ctor ?? process.emitWarning);
  } else if (!(warning instanceof Error)) {
    throw errors.ERR_INVALID_ARG_TYPE("warning", ["Error", "string"], warning);
  }

  const isDeprecation = warning.name === "DeprecationWarning";
  if (isDeprecation && process.noDeprecation) return;
  const throws = isDeprecation && process.throwDeprecation;
  process.nextTick(() => {
    if (throws) throw warning;
    process.emit("warning", warning);
  });
}

/** @param {any} warning */
function print(warning) {
  if (!(warning instanceof Error) || process.env.NODE_NO_WARNINGS === "1") return;
  const { name, stack, code, detail } = /** @type {any} */ (warning);
  const isDeprecation = name === "DeprecationWarning";
  if (isDeprecation && process.noDeprecation) return;
  const traces = process.traceProcessWarnings || (isDeprecation && process.traceDeprecation);
  const summary = typeof warning.toString === "function" ? warning.toString() : Error.prototype.toString.call(warning);
  let text = `(node:${process.pid}) ${code ? `[${code}] ` : ""}${traces && stack ? stack : summary}`;
  if (typeof detail === "string") text += `\n${detail}`;
  if (require("./stdio.js").isOpen("stderr")) process.stderr.write(`${text}\n`);
  else loop.log("warn", text);
}

exports.emitWarning = emitWarning;
exports.print = print;
