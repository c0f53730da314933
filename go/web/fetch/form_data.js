// FormData, and its encoding: https://xhr.spec.whatwg.org/#interface-formdata
"use strict";

const { randomBytes } = require("../../builtin/loop");
const { utf8DecodeWithoutBOM, utf8Encode } = require("../encoding");
const { adoptBytes, contentsOf, createFile, detailsOf, isBlob, normalizeType } = require("../fileapi");
const webidl = require("../webidl");
const native = require("./native");

/** @typedef {[name: string, value: string | import("../fileapi").File]} Entry */

/**
 * https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#create-an-entry
 * @param {IArguments} args of `append` or `set`
 * @param {string} operation
 * @returns {Entry}
 */
function createEntry(args, operation) {
  webidl.requireArguments(args.length, 2, operation);
  const name = webidl.USVString(args[0]);
  const value = args[1];
  if (args.length === 2 && !isBlob(value)) return [name, webidl.USVString(value)];
  const contents = contentsOf(value, "A value with a file name");
  const filename = args[2] === undefined ? undefined : webidl.USVString(args[2]);
  const details = detailsOf(value);
  if (details !== undefined && filename === undefined) return [name, value];
  return [name, createFile(contents, filename ?? "blob", details?.lastModified)];
}

/** @type {(value: unknown) => Entry[] | undefined} */
let entriesOf;

class FormData {
  /** @type {Entry[]} */
  #entries = [];

  static {
    entriesOf = (value) => (typeof value === "object" && value !== null && #entries in value ? value.#entries : undefined);
  }

  /**
   * @param {unknown} form
   * @param {any} entries
   */
  constructor(form = undefined, entries = undefined) {
    if (form === webidl.internal) this.#entries = entries;
    else if (form !== undefined) throw webidl.typeError("The form is not of type HTMLFormElement");
  }

  /**
   * @param {unknown} _name
   * @param {unknown} _value
   */
  append(_name, _value) {
    requireEntries(this);
    const entry = createEntry(arguments, "FormData.append");
    this.#entries.push(entry);
  }

  /** @param {unknown} name */
  delete(name) {
    const key = keyFor(this, arguments.length, name, "FormData.delete");
    this.#entries = this.#entries.filter((entry) => entry[0] !== key);
  }

  /** @param {unknown} name */
  get(name) {
    const key = keyFor(this, arguments.length, name, "FormData.get");
    return this.#entries.find((entry) => entry[0] === key)?.[1] ?? null;
  }

  /** @param {unknown} name */
  getAll(name) {
    const key = keyFor(this, arguments.length, name, "FormData.getAll");
    return this.#entries.filter((entry) => entry[0] === key).map((entry) => entry[1]);
  }

  /** @param {unknown} name */
  has(name) {
    const key = keyFor(this, arguments.length, name, "FormData.has");
    return this.#entries.some((entry) => entry[0] === key);
  }

  /**
   * @param {unknown} _name
   * @param {unknown} _value
   */
  set(_name, _value) {
    requireEntries(this);
    const entry = createEntry(arguments, "FormData.set");
    const first = this.#entries.findIndex(([name]) => name === entry[0]);
    this.#entries[first < 0 ? this.#entries.length : first] = entry;
    this.#entries = this.#entries.filter((other) => other === entry || other[0] !== entry[0]);
  }
}
webidl.definePairIterable(FormData, requireEntries);
webidl.defineInterface(FormData, {
  inspect(form) {
    const groups = Map.groupBy(requireEntries(form), ([name]) => name);
    return Object.fromEntries([...groups].map(([name, group]) => [name, group.length > 1 ? group.map((entry) => entry[1]) : group[0][1]]));
  },
});

/** @param {unknown} receiver */
function requireEntries(receiver) {
  const entries = entriesOf(receiver);
  if (entries === undefined) throw webidl.invalidThis("FormData");
  return entries;
}

/**
 * @param {unknown} receiver
 * @param {number} count of the arguments
 * @param {unknown} name
 * @param {string} operation
 */
function keyFor(receiver, count, name, operation) {
  requireEntries(receiver);
  webidl.requireArguments(count, 1, operation);
  return webidl.USVString(name);
}

/** @param {string} text */
const withCRLF = (text) => text.replace(/\r\n?|\n/g, "\r\n");
/** @param {string} text */
const escapeName = (text) => text.replace(/[\n\r"]/g, encodeURIComponent);

/**
 * https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#multipart/form-data-encoding-algorithm
 * @param {Entry[]} entries
 * @returns {import("../fileapi").Contents}
 */
function encodeMultipart(entries) {
  const boundary = `----plover${randomBytes(16).toHex()}`;
  const parts = [];
  let text = "";
  for (const [name, value] of entries) {
    text += `--${boundary}\r\nContent-Disposition: form-data; name="${escapeName(withCRLF(name))}"`;
    if (typeof value === "string") {
      text += `\r\n\r\n${withCRLF(value)}\r\n`;
      continue;
    }
    const contents = contentsOf(value);
    text += `; filename="${escapeName(detailsOf(value)?.name ?? "")}"\r\nContent-Type: ${contents.type || "application/octet-stream"}\r\n\r\n`;
    parts.push(utf8Encode(text));
    for (const part of contents.parts) parts.push(part);
    text = "\r\n";
  }
  if (entries.length > 0) parts.push(utf8Encode(`${text}--${boundary}--\r\n`));
  return { parts, size: parts.reduce((size, part) => size + part.length, 0), type: `multipart/form-data; boundary=${boundary}` };
}

/**
 * https://fetch.spec.whatwg.org/#dom-body-formdata
 * @param {Uint8Array<ArrayBuffer> | null} bytes
 * @param {import("../fileapi/mime.js").MIMEType | null} type
 */
function decodeForm(bytes, type) {
  if (type?.essence === "application/x-www-form-urlencoded") {
    return new FormData(webidl.internal, require("../url/search_params.js").parseForm(bytes ?? ""));
  }
  if (type?.essence !== "multipart/form-data") {
    throw webidl.typeError(
      'The Content-Type is neither "multipart/form-data" nor "application/x-www-form-urlencoded"',
      "ERR_INVALID_ARG_VALUE",
    );
  }
  let fields;
  try {
    if (bytes === null) throw new Error("there is no body");
    fields = native.parseMultipart(bytes, type.parameters.get("boundary") ?? "");
  } catch (cause) {
    throw new TypeError(`Failed to parse body as FormData: ${cause.message}`);
  }
  const entries = fields.map((field) => {
    const content = new Uint8Array(bytes.buffer, bytes.byteOffset + field.offset, field.length);
    if (field.filename === null) return [field.name, utf8DecodeWithoutBOM(content)];
    return [field.name, createFile(adoptBytes(content, normalizeType(field.type)), field.filename)];
  });
  return new FormData(webidl.internal, entries);
}

exports.FormData = FormData;
exports.decodeForm = decodeForm;
exports.encodeMultipart = encodeMultipart;
exports.entriesOf = (/** @type {unknown} */ value) => entriesOf(value);
