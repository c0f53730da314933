// Splits a pattern for a whole URL into its components: https://urlpattern.spec.whatwg.org/#constructor-string-parsing
"use strict";

const { canonical, matchesSpecialScheme } = require("./canonical.js");
const { Component } = require("./component.js");
const { tokenize } = require("./tokenizer.js");

/** The parser's states, in the order in which they can come. */
const states = /** @type {const} */ ([
  "init",
  "protocol",
  "authority",
  "username",
  "password",
  "hostname",
  "port",
  "pathname",
  "search",
  "hash",
  "done",
]);

/** @typedef {typeof states[number]} State */

class Parser {
  /** @type {import("./canonical.js").Init} */
  result = {};
  /** @type {State} */
  #state = "init";
  #index = 0;
  #componentStart = 0;
  #bracketDepth = 0;
  #special = false;
  #input;
  #tokens;

  /** @param {string} input */
  constructor(input) {
    this.#input = input;
    this.#tokens = tokenize(input, "lenient");
    let groupDepth = 0;
    while (this.#state !== "done") {
      const { type } = this.#tokens[this.#index];
      if (type === "end") {
        this.#atEnd();
        continue;
      }
      if (type === "open") groupDepth++;
      else if (type === "close" && groupDepth > 0) groupDepth--;
      if (groupDepth > 0 || !this.#step()) this.#index++;
    }
    if (this.result.hostname !== undefined) this.result.port ??= "";
  }

  #atEnd() {
    if (this.#state === "init") {
      this.#index = this.#componentStart;
      if (!this.#startQueryOrHash()) this.#enter("pathname", 0);
    } else if (this.#state === "authority") {
      this.#rewindTo("hostname");
    } else {
      this.#enter("done", 0);
    }
  }

  /** @returns {boolean} whether the state has changed, which also sets the position */
  #step() {
    switch (this.#state) {
      case "init":
        return this.#is(":") && this.#rewindTo("protocol");
      case "protocol":
        if (!this.#is(":")) return false;
        this.#special = matchesSpecialScheme(new Component(this.#component(), canonical.protocol));
        if (this.#is("/", 1) && this.#is("/", 2)) return this.#enter("authority", 3);
        return this.#enter(this.#special ? "authority" : "pathname", 1);
      case "authority":
        if (this.#is("@")) return this.#rewindTo("username");
        return (this.#is("/") || this.#isSearchPrefix() || this.#is("#")) && this.#rewindTo("hostname");
      case "username":
        return this.#is(":") ? this.#enter("password", 1) : this.#is("@") && this.#enter("hostname", 1);
      case "password":
        return this.#is("@") && this.#enter("hostname", 1);
      case "hostname":
        if (this.#is("[")) this.#bracketDepth++;
        if (this.#is("]")) this.#bracketDepth--;
        return this.#is(":") && this.#bracketDepth === 0 ? this.#enter("port", 1) : this.#startPathQueryOrHash();
      case "port":
        return this.#startPathQueryOrHash();
      case "pathname":
        return this.#startQueryOrHash();
      case "search":
        return this.#is("#") && this.#enter("hash", 1);
      default:
        return false;
    }
  }

  #startPathQueryOrHash() {
    return this.#is("/") ? this.#enter("pathname", 0) : this.#startQueryOrHash();
  }

  #startQueryOrHash() {
    return this.#isSearchPrefix() ? this.#enter("search", 1) : this.#is("#") && this.#enter("hash", 1);
  }

  /**
   * Whether a token is a character that has no meaning in a pattern.
   * @param {string} character
   */
  #is(character, ahead = 0) {
    const token = this.#tokens[this.#index + ahead];
    return token?.value === character && token.type.endsWith("char");
  }

  #isSearchPrefix() {
    if (this.#is("?")) return true;
    // After a group, it is a modifier.
    return (
      this.#tokens[this.#index].value === "?" && !["name", "regexp", "close", "asterisk"].includes(this.#tokens[this.#index - 1]?.type)
    );
  }

  #component() {
    return this.#input.slice(this.#tokens[this.#componentStart].index, this.#tokens[this.#index].index);
  }

  /** @param {State} state */
  #rewindTo(state) {
    this.#index = this.#componentStart;
    this.#state = state;
    return true;
  }

  /**
   * https://urlpattern.spec.whatwg.org/#change-state
   * @param {State} next
   * @param {number} skip
   */
  #enter(next, skip) {
    const state = this.#state;
    if (state !== "init" && state !== "authority" && state !== "done") this.result[state] = this.#component();
    if (state !== "init" && next !== "done") {
      // What is passed over is empty, where what comes after the end matches anything.
      for (const name of states.slice(states.indexOf(state) + 1, states.indexOf(next))) {
        if (name === "hostname" || name === "search") this.result[name] ??= "";
        if (name === "pathname") this.result[name] ??= this.#special ? "/" : "";
      }
    }
    this.#state = next;
    this.#componentStart = this.#index += skip;
    return true;
  }
}

/** @param {string} input */
const parseConstructorString = (input) => new Parser(input).result;

exports.parseConstructorString = parseConstructorString;
