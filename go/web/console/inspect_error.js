// How inspect writes an error: its stack, mended where that no longer says what the error is.
"use strict";

const { kindOf } = require("./native");

/** @typedef {import("./inspector.js").Inspector} Inspector */
/** @typedef {import("./inspect_outline.js").Identity} Identity */

const frameStart = "\n    at";

/** @type {(object: any, key: string) => any} Undefined if a getter throws. */
function peek(object, key) {
  try {
    return object[key];
  } catch {
    return undefined;
  }
}

/** @type {(value: unknown) => boolean} */
const isError = (value) => kindOf(value) === "Error" || value instanceof Error;

/** @type {(inspector: Inspector, error: any) => string | undefined} Undefined if the error cannot be read. */
function stackOf(inspector, error) {
  const stack = peek(error, "stack");
  if (stack && typeof stack === "string") return stack;
  try {
    const summary = Error.prototype.toString.call(error);
    return stack ? `${summary}\n    ${inspector.within(error, () => inspector.showIndented(stack, 0, 4))}` : summary;
  } catch {
    return undefined;
  }
}

/**
 * Names the error's class in the first line, if that has only the name that it inherits.
 * @type {(stack: string, error: any, identity: Identity) => string}
 */
function withClassName(stack, error, identity) {
  const ownName = peek(error, "name") ?? identity.name ?? "";
  let name = String(ownName);
  if (identity.name === null) {
    name = /^([A-Z][\w ()[\]-]+)(?::|\n {4}at)|^([\w-]*Error)$/.exec(stack)?.slice(1).find(Boolean) ?? "";
  } else if (typeof ownName !== "string") {
    stack = stack.replace(name, `${name} [${identity.label("Error")}]`);
  }
  const startsWithName = stack.startsWith(name) && [undefined, ":", "\n"].includes(stack[name.length]);
  if (identity.name !== null && !(name.endsWith("Error") && startsWithName)) return stack;
  const label = identity.label(name || "Error");
  return (label.includes(name) ? label : `${label} [${name}]`) + stack.slice(name.length);
}

/** @type {(frames: string[], others: string[]) => string[]} Shortens the first long run of frames that the others have too. */
function withoutShared(frames, others) {
  for (let first = 0; first < frames.length - 3; first++) {
    const offset = others.indexOf(frames[first]);
    if (offset < 0) continue;
    let length = 1;
    while (first + length < frames.length && frames[first + length] === others[offset + length]) length++;
    if (length > 3) return frames.toSpliced(first + 1, length - 2, `    ... ${length - 2} lines matching cause stack trace ...`);
  }
  return frames;
}

/** @type {(inspector: Inspector, frame: string) => string} */
function styleFrame(inspector, frame) {
  if (/^ {4}(?:\.\.\. |at (?:[^/\\(]+ \()?node:)/.test(frame)) return inspector.style(frame, "undefined");
  return frame.replace(/(?<=node_modules[/\\])(?:@[^/\\]+[/\\])?[^/\\]+(?=[/\\])/g, (name) => inspector.style(name, "module"));
}

/**
 * @param {Inspector} inspector
 * @param {any} error
 * @param {Identity} identity
 * @param {(string | symbol)[]} keys The properties that will be listed after the stack, which this amends.
 */
function showError(inspector, error, identity, keys) {
  let stack = stackOf(inspector, error);
  if (stack === undefined) return Object.prototype.toString.call(error);

  for (const key of inspector.options.showHidden ? [] : ["name", "message", "stack"]) {
    if (!keys.includes(key)) continue;
    const value = peek(error, key);
    if (key === "stack" || typeof value !== "string" || stack.includes(value)) keys.splice(keys.indexOf(key), 1);
  }
  if (Object.hasOwn(error, "cause") && !keys.includes("cause")) keys.push("cause");
  if (Object.hasOwn(error, "errors") && !keys.includes("errors") && Array.isArray(peek(error, "errors"))) keys.push("errors");

  stack = withClassName(stack, error, identity);
  const message = peek(error, "message");
  const messageAt = typeof message === "string" ? stack.indexOf(message) : -1;
  const framesAt = stack.indexOf(frameStart, messageAt < 0 ? 0 : messageAt + message.length);
  if (framesAt < 0) {
    stack = `[${stack}]`;
  } else {
    let frames = stack.slice(framesAt + 1).split("\n");
    const cause = peek(error, "cause");
    const causeStack = isError(cause) ? peek(cause, "stack") : undefined;
    if (typeof causeStack === "string") frames = withoutShared(frames, causeStack.split("\n"));
    if (inspector.options.colors) frames = frames.map((frame) => styleFrame(inspector, frame));
    stack = `${stack.slice(0, framesAt)}\n${frames.join("\n")}`;
  }
  return inspector.indentLines(stack);
}

exports.isError = isError;
exports.showError = showError;
