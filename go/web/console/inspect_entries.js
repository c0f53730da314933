// What inspect lists between the brackets of each kind of object, before its properties.
"use strict";

const { peekEntries, promiseState } = require("./native");
const { plural } = require("./inspect_primitives.js");
const { arrange } = require("./inspect_layout.js");

/** @typedef {import("./inspector.js").Inspector} Inspector */
/** @typedef {(inspector: Inspector, value: any, level: number) => string[]} Lister */

/** @param {Inspector} inspector */
const limitOf = (inspector) => Math.max(0, inspector.options.maxArrayLength ?? Infinity);

/** @type {(inspector: Inspector, count: number, show: (index: number) => string) => string[]} */
function upToLimit(inspector, count, show) {
  const entries = [];
  for (let i = 0, end = Math.min(count, limitOf(inspector)); i < end; i++) entries.push(show(i));
  if (count > entries.length) entries.push(`... ${plural(count - entries.length, "more item")}`);
  return entries;
}

/** @type {Lister} */
function arrayEntries(inspector, array, level) {
  const { length } = array;
  const limit = limitOf(inspector);
  const entries = [];
  /** @type {number[] | undefined} Listed at the first hole, since a sparse array can be very long. */
  let present;
  let index = 0;
  while (index < length && entries.length < limit) {
    const descriptor = Object.getOwnPropertyDescriptor(array, index);
    if (descriptor !== undefined) {
      entries.push(inspector.showDescribed(descriptor, array, level, 2));
      index++;
      continue;
    }
    present ??= Object.keys(array)
      .filter((key) => `${Number(key) >>> 0}` === key)
      .map(Number);
    const next = Math.min(present.find((other) => other > index) ?? length, length);
    entries.push(inspector.style(`<${plural(next - index, "empty item")}>`, "undefined"));
    index = next;
  }
  if (index < length) entries.push(`... ${plural(length - index, "more item")}`);
  return entries;
}

/** @type {(inspector: Inspector, array: any, length: number, level: number) => string[]} */
function typedArrayEntries(inspector, array, length, level) {
  const entries = upToLimit(inspector, length, (i) => inspector.show(array[i], level));
  if (inspector.options.showHidden) {
    for (const key of ["BYTES_PER_ELEMENT", "length", "byteLength", "byteOffset", "buffer"]) {
      inspector.viewed = key === "buffer" ? array.buffer : undefined;
      entries.push(`[${key}]: ${inspector.showIndented(array[key], level)}`);
    }
    inspector.viewed = undefined;
  }
  return entries;
}

/** @type {Lister} */
function bufferEntries(inspector, buffer) {
  if (buffer.detached) return [inspector.style("(detached)", "special")];
  const bytes = new Uint8Array(buffer);
  const shown = bytes.subarray(0, limitOf(inspector));
  const digits = Array.from(shown, (byte) => byte.toString(16).padStart(2, "0")).join(" ");
  const rest = bytes.length > shown.length ? ` ... ${plural(bytes.length - shown.length, "more byte")}` : "";
  return [`${inspector.style("[Uint8Contents]", "special")}: <${digits}${rest}>`];
}

/** @type {Lister} For a Map or a Set. */
function collectionEntries(inspector, collection, level) {
  const [items, paired] = peekEntries(collection);
  /** @param {number} i */
  const item = (i) => inspector.showIndented(items[i], level);
  return paired
    ? upToLimit(inspector, items.length / 2, (i) => `${item(2 * i)} => ${item(2 * i + 1)}`)
    : upToLimit(inspector, items.length, item);
}

/** @type {Lister} */
function iteratorEntries(inspector, iterator, level) {
  const [items, paired] = peekEntries(iterator);
  if (!paired) return collectionEntries(inspector, iterator, level);
  inspector.indent += 2;
  const entries = upToLimit(inspector, items.length / 2, (i) => {
    const pair = [inspector.show(items[2 * i], level), inspector.show(items[2 * i + 1], level)];
    return arrange(inspector, pair, { head: "", open: "[", close: "]" }, inspector.lastLevel - level);
  });
  inspector.indent -= 2;
  return entries;
}

/** @type {Lister} */
function promiseEntries(inspector, promise, level) {
  const [state, result] = promiseState(promise);
  if (state === "pending") return [inspector.style("<pending>", "special")];
  const shown = inspector.showIndented(result, level);
  return [state === "rejected" ? `${inspector.style("<rejected>", "special")} ${shown}` : shown];
}

/** @type {Lister} */
function exportEntries(inspector, namespace, level) {
  return Object.getOwnPropertyNames(namespace).map((name) => {
    try {
      void namespace[name];
    } catch {
      return `${name}: ${inspector.style("<uninitialized>", "special")}`;
    }
    return inspector.showProperty(namespace, name, level);
  });
}

exports.arrayEntries = arrayEntries;
exports.typedArrayEntries = typedArrayEntries;
exports.bufferEntries = bufferEntries;
exports.collectionEntries = collectionEntries;
exports.iteratorEntries = iteratorEntries;
exports.promiseEntries = promiseEntries;
exports.exportEntries = exportEntries;
