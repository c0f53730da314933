// A listening socket of the door, as the _handle of a Server, and dialling, which is ordered with it.
"use strict";

const { release, setImmediate, setTimer } = require("../../builtin/loop");
const { Connection } = require("./connection.js");
const native = require("./native");

/** @typedef {import("../../builtin/loop").Pending} Pending */
/** @typedef {{ path?: string, address?: string, port?: number, localAddress?: string, localPort?: number }} Target */
/** @typedef {import("../../builtin/loop").Callback<native.Opened>} Dialled */

/** How long to wait after a failed accept, as when the process is out of descriptors. */
const ACCEPT_RETRY = 100;

/** How long a connection waits for this runtime's listener, in case it reached another on the same port. */
const ACCEPT_PATIENCE = 250;

/** @type {Map<string | number, Listener>} By path or port. */
const listeners = new Map();

class Listener {
  #id;
  #key;
  #referenced = true;
  /** @type {Pending | null} */
  #accepting = null;
  /** @type {(() => void)[]} The runtime's own attempts to connect here. The first is in progress. */
  #callers = [];
  /** @type {(() => void) | null} */
  #afterAccept = null;
  /** @type {(error: any, connection?: Connection) => void} */
  onconnection = () => {};

  /** @param {{ path?: string, host?: string, port?: number, ipv6Only?: boolean, reusePort?: boolean, addMode?: number }} where */
  constructor({ path = "", host = "", port = 0, ipv6Only = false, reusePort = false, addMode = 0 }) {
    const { handle, local } = native.listen(path, host, port, ipv6Only, reusePort, addMode);
    this.#id = handle;
    this.path = path;
    this.local = local;
    this.#key = path || local.port;
    listeners.set(this.#key, this);
    this.#accept();
  }

  #accept() {
    this.#accepting = native.accept(this.#id, (error, opened) => {
      if (error) this.#accepting = setTimer(ACCEPT_RETRY, () => this.#accept());
      else this.#accept();
      this.#accepting?.setRef(this.#referenced);
      this.#wakeCaller();
      this.onconnection(error, error ? undefined : new Connection(this.path !== "").attach(opened));
    });
    this.#accepting.setRef(this.#referenced);
  }

  #wakeCaller() {
    const wake = this.#afterAccept;
    this.#afterAccept = null;
    wake?.();
  }

  /**
   * Programs that connect to themselves rely on the order of a single-threaded loop: connections arrive in the order they
   * were made, and the server hears of each before the client does. Goroutines keep neither, so such attempts take turns.
   * @param {Target} target
   * @param {Dialled} callback
   * @returns {Pending}
   */
  dialInTurn(target, callback) {
    let wanted = true;
    const attempt = () => {
      let accepted = this.#accepting === null;
      this.#afterAccept = () => (accepted = true);
      dialNow(target, (error, opened) => {
        const report = () => {
          this.#callers.shift();
          this.#callers[0]?.();
          if (wanted) callback(error, opened);
          else if (!error) release(opened.handle);
        };
        if (error || accepted) return report();
        const patience = setTimer(ACCEPT_PATIENCE, report);
        this.#afterAccept = () => {
          patience.cancel();
          setImmediate(report);
        };
      });
    };
    if (this.#callers.push(attempt) === 1) attempt();
    return { cancel: () => void (wanted = false), setRef() {} };
  }

  close() {
    if (this.#accepting === null) return;
    this.#accepting.cancel();
    this.#accepting = null;
    release(this.#id);
    if (listeners.get(this.#key) === this) listeners.delete(this.#key);
    // Closing takes a turn in Node, so the loop has had work, and "beforeExit" comes again.
    setImmediate(() => this.#wakeCaller());
  }

  ref() {
    this.#referenced = true;
    this.#accepting?.setRef(true);
  }

  unref() {
    this.#referenced = false;
    this.#accepting?.setRef(false);
  }

  hasRef() {
    return this.#referenced;
  }
}

/** @type {(target: Target, callback: Dialled) => Pending} */
function dialNow({ path = "", address = "", port = 0, localAddress = "", localPort = 0 }, callback) {
  return native.dial(path, address, port, localAddress, localPort, callback);
}

/** @type {(target: Target, callback: Dialled) => Pending} */
function dial(target, callback) {
  const { path, address = "", port = 0 } = target;
  const isLocal = path || address.startsWith("127.") || ["::1", "::", "0.0.0.0"].includes(address);
  const own = isLocal ? listeners.get(path || port) : undefined;
  return own ? own.dialInTurn(target, callback) : dialNow(target, callback);
}

exports.Listener = Listener;
exports.dial = dial;
