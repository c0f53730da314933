// FileList: https://w3c.github.io/FileAPI/#filelist-section
// Only a document makes these, so here the interface has no instances.
"use strict";

const webidl = require("../webidl");

class FileList {
  constructor() {
    webidl.requireInternal(undefined);
  }

  /** @param {unknown} _index */
  item(_index) {
    throw webidl.invalidThis("FileList");
  }

  get length() {
    throw webidl.invalidThis("FileList");
  }
}
Object.defineProperty(FileList.prototype, Symbol.iterator, { value: Array.prototype.values, writable: true, configurable: true });
webidl.defineInterface(FileList);

exports.FileList = FileList;
