// Source maps that come with JavaScript: https://nodejs.org/api/module.html#source-map-support
"use strict";

const native = require("../../modules/native");
const errors = require("../errors");

/** @typedef {[line: number, column: number, source?: string, sourceLine?: number, sourceColumn?: number, name?: string]} Mapping */

const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** @param {string} segment https://tc39.es/ecma426/#sec-base64-vlq */
function decodeNumbers(segment) {
  const numbers = [];
  let [value, scale] = [0, 1];
  for (const character of segment) {
    const digit = BASE64.indexOf(character);
    value += (digit & 31) * scale;
    scale *= 32;
    if (digit & 32) continue;
    numbers.push(value % 2 === 1 ? -(value - 1) / 2 : value / 2);
    [value, scale] = [0, 1];
  }
  return numbers;
}

/** @type {(map: any, firstLine?: number, firstColumn?: number) => Mapping[]} */
function decodeMappings(map, firstLine = 0, firstColumn = 0) {
  if (map.sections)
    return map.sections.flatMap((/** @type {any} */ part) => decodeMappings(part.map, part.offset.line, part.offset.column));
  /** @type {Mapping[]} */
  const mappings = [];
  const sums = [0, 0, 0, 0, 0];
  for (const [index, group] of `${map.mappings}`.split(";").entries()) {
    sums[0] = index === 0 ? firstColumn : 0;
    for (const numbers of group.split(",").filter(Boolean).map(decodeNumbers)) {
      numbers.forEach((step, field) => (sums[field] += step));
      const [column, source, sourceLine, sourceColumn, name] = sums;
      const line = firstLine + index;
      if (numbers.length < 4) mappings.push([line, column]);
      else mappings.push([line, column, map.sources[source], sourceLine, sourceColumn, numbers.length > 4 ? map.names?.[name] : undefined]);
    }
  }
  return mappings;
}

class SourceMap {
  #json;
  #mappings;
  #lineLengths;

  /**
   * @param {object} payload
   * @param {{ lineLengths?: number[] }} [options]
   */
  constructor(payload, { lineLengths } = {}) {
    errors.validateObject(payload, "payload");
    this.#json = JSON.stringify(payload);
    this.#mappings = decodeMappings(payload).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    this.#lineLengths = lineLengths && [...lineLengths];
  }

  get payload() {
    return JSON.parse(this.#json);
  }

  get lineLengths() {
    return this.#lineLengths && [...this.#lineLengths];
  }

  /** @type {(line: number, column: number) => any} Both count from 0. */
  findEntry(line, column) {
    let [low, high] = [0, this.#mappings.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      const mapping = this.#mappings[middle];
      if ((mapping[0] - line || mapping[1] - column) <= 0) low = middle + 1;
      else high = middle;
    }
    if (low === 0) return {};
    const [generatedLine, generatedColumn, originalSource, originalLine, originalColumn, name] = this.#mappings[low - 1];
    return { generatedLine, generatedColumn, originalSource, originalLine, originalColumn, name };
  }

  /** @type {(line: number, column: number) => object} Both count from 1. */
  findOrigin(line, column) {
    const entry = this.findEntry(line - 1, column - 1);
    if (entry.originalSource === undefined) return {};
    return {
      name: entry.name,
      fileName: entry.originalSource,
      lineNumber: entry.originalLine + line - entry.generatedLine,
      columnNumber: entry.originalColumn + column - entry.generatedColumn,
    };
  }
}

let support = Object.freeze({ __proto__: null, enabled: Boolean(), nodeModules: Boolean(), generatedCode: Boolean() });

/** @type {(enabled: boolean, options?: { nodeModules?: boolean, generatedCode?: boolean }) => void} */
function setSourceMapsSupport(enabled, options = {}) {
  errors.validateBoolean(enabled, "enabled");
  errors.validateObject(options, "options");
  const { nodeModules = false, generatedCode = false } = options;
  errors.validateBoolean(nodeModules, "options.nodeModules");
  errors.validateBoolean(generatedCode, "options.generatedCode");
  support = Object.freeze({ __proto__: null, enabled, nodeModules, generatedCode });
  native.useSourceMaps(enabled);
}

/** @type {Map<string, SourceMap | undefined>} */
const found = new Map();

/** @param {string} location A file's path or URL. */
function findSourceMap(location) {
  const path = native.pathOf(location) || location;
  if (!support.enabled || (!support.nodeModules && path.includes("/node_modules/"))) return undefined;
  if (!found.has(path)) found.set(path, readSourceMap(path));
  return found.get(path);
}

/** @param {string} path */
function readSourceMap(path) {
  try {
    const text = native.readText(path);
    const payload = JSON.parse(native.sourceMapOf(path, text));
    const { URL } = require("../../web/url/url.js");
    payload.sources = payload.sources?.map(
      (/** @type {string} */ name) => new URL((payload.sourceRoot ?? "") + name, native.fileURL(path)).href,
    );
    payload.sourceRoot &&= "";
    return new SourceMap(payload, { lineLengths: text.split("\n").map((line) => line.length) });
  } catch {
    return undefined; // a map that is missing or damaged counts as none
  }
}

exports.SourceMap = SourceMap;
exports.findSourceMap = findSourceMap;
exports.getSourceMapsSupport = () => support;
exports.setSourceMapsSupport = setSourceMapsSupport;
