// navigator: https://html.spec.whatwg.org/multipage/system-state.html#the-navigator-object
// It is the same everywhere, since no grant covers what it could say of the machine.
"use strict";

const webidl = require("../webidl");

class Navigator {
  #facts = { userAgent: "Plover", platform: "", languages: Object.freeze(["en-US"]), threads: 1 };

  /** @param {unknown} key */
  constructor(key = undefined) {
    webidl.requireInternal(key);
  }

  get userAgent() {
    return this.#facts.userAgent;
  }

  get platform() {
    return this.#facts.platform;
  }

  get language() {
    return this.#facts.languages[0];
  }

  get languages() {
    return this.#facts.languages;
  }

  get hardwareConcurrency() {
    return this.#facts.threads;
  }
}
webidl.defineInterface(Navigator);

exports.Navigator = Navigator;
exports.navigator = new Navigator(webidl.internal);
