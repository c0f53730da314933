// FileReader: https://w3c.github.io/FileAPI/#APIASynch
"use strict";

const { setImmediate } = require("../../builtin/loop");
const { EventTarget, defineEventHandlers, fire } = require("../dom/event_target.js");
const { decode, getEncoding } = require("../encoding");
const webidl = require("../webidl");
const { concatenate, contentsOf, viewContents } = require("./index.js");
const { parseMIMEType } = require("./mime.js");
const native = require("./native");
const { ProgressEvent } = require("./progress_event.js");

/** @import { Contents } from "./index.js" */

const EMPTY = 0;
const LOADING = 1;
const DONE = 2;

class FileReader extends EventTarget {
  #state = EMPTY;
  /** @type {string | ArrayBuffer | null} */
  #result = null;
  /** @type {unknown} */
  #error = null;
  /** @type {import("../../builtin/loop").Pending[]} */
  #tasks = [];
  #loaded = 0;
  #total = 0;

  /** @param {unknown} blob */
  readAsArrayBuffer(blob) {
    this.#read(contentsOf(blob, "The argument"), ({ parts, size }) => concatenate(parts, size).buffer);
  }

  /** @param {unknown} blob */
  readAsBinaryString(blob) {
    this.#read(contentsOf(blob, "The argument"), (contents) => native.isomorphicDecode(viewContents(contents)));
  }

  /**
   * @param {unknown} blob
   * @param {unknown} encoding
   */
  readAsText(blob, encoding = "") {
    const contents = contentsOf(blob, "The argument");
    const name = getEncoding(`${encoding}`) ?? getEncoding(parseMIMEType(contents.type)?.parameters.get("charset") ?? "") ?? "utf-8";
    this.#read(contents, () => decode(viewContents(contents), name));
  }

  /** @param {unknown} blob */
  readAsDataURL(blob) {
    const contents = contentsOf(blob, "The argument");
    this.#read(contents, () => `data:${contents.type || "application/octet-stream"};base64,${viewContents(contents).toBase64()}`);
  }

  abort() {
    this.#result = null;
    if (this.#state !== LOADING) return;
    this.#state = DONE;
    for (const task of this.#tasks) task.cancel();
    this.#fire("abort");
    this.#end();
  }

  get readyState() {
    return this.#state;
  }

  get result() {
    return this.#result;
  }

  get error() {
    return this.#error;
  }

  /**
   * https://w3c.github.io/FileAPI/#readOperation
   * @param {Contents} contents
   * @param {(contents: Contents) => string | ArrayBuffer} packageData
   */
  #read(contents, packageData) {
    if (this.#state === LOADING) throw webidl.domException("The FileReader is already reading", "InvalidStateError");
    this.#state = LOADING;
    this.#result = this.#error = null;
    this.#loaded = 0;
    this.#total = contents.size;
    const progress = () => {
      this.#loaded = contents.size;
      if (contents.size > 0) this.#fire("progress");
    };
    const finish = () => {
      this.#state = DONE;
      try {
        this.#result = packageData(contents);
      } catch (error) {
        this.#error = error;
      }
      this.#fire(this.#error === null ? "load" : "error");
    };
    // A task for each event lets the microtasks of its listeners run before the next.
    this.#tasks = [() => this.#fire("loadstart"), progress, finish, () => this.#end()].map((task) => setImmediate(task));
  }

  #end() {
    // A listener may have begun another read.
    if (this.#state !== LOADING) this.#fire("loadend");
  }

  /** @param {string} type */
  #fire(type) {
    fire(this, new ProgressEvent(type, { lengthComputable: this.#total > 0, loaded: this.#loaded, total: this.#total }));
  }
}
defineEventHandlers(FileReader, ["loadstart", "progress", "load", "abort", "error", "loadend"]);
webidl.defineInterface(FileReader, { constants: { EMPTY, LOADING, DONE }, inspect: ["readyState", "result", "error"] });

exports.FileReader = FileReader;
