// From the options of connect() to an open connection: the look-up, and the attempts at each address.
"use strict";

const { nextTick, setTimer } = require("../../builtin/loop");
const errors = require("./errors.js");
const { dial } = require("./listener.js");
const { startEntry } = require("./observe.js");
const { checkAttemptTimeout, defaults, isIP } = require("./options.js");

/** @typedef {{ address: string, family: number }} Candidate */

/**
 * The addresses without repeats, their families in turn, as RFC 8305 asks.
 * @param {Candidate[]} candidates
 */
function interleave(candidates) {
  const distinct = [...new Map(candidates.map((candidate) => [candidate.address, candidate])).values()];
  const first = distinct.filter(({ family }) => family === distinct[0].family);
  const second = distinct.filter(({ family }) => family !== distinct[0].family);
  return distinct.flatMap((_, index) => [first[index], second[index]]).filter(Boolean);
}

/** One call of connect(). It goes quiet if the socket is destroyed meanwhile. */
class Connector {
  #socket;
  #handle;
  #options;
  #connected;
  #port = 0;
  #host = "";
  #attemptTimeout = defaults.attemptTimeout;

  /**
   * @param {any} socket
   * @param {any} options
   * @param {(opened: import("./native").Opened) => void} connected
   */
  constructor(socket, options, connected) {
    this.#socket = socket;
    this.#handle = socket._handle;
    this.#options = options;
    this.#connected = connected;
  }

  get #wanted() {
    return this.#socket.connecting && this.#socket._handle === this.#handle;
  }

  /** @param {string} path */
  toPath(path) {
    errors.validateString(path, "options.path");
    this.#handle.opening = dial({ path }, (error, opened) => {
      if (error) this.#socket.destroy(errors.connectError(error, "connect", path));
      else this.#connected(opened);
    });
  }

  toHost() {
    const {
      localAddress,
      localPort,
      port,
      lookup,
      autoSelectFamily = defaults.autoSelectFamily,
      autoSelectFamilyAttemptTimeout,
    } = this.#options;
    const host = (this.#host = this.#options.host || "localhost");
    errors.validateString(host, "options.host");
    if (localAddress && !isIP(localAddress)) throw errors.ERR_INVALID_IP_ADDRESS(localAddress);
    if (localPort) errors.validateNumber(localPort, "options.localPort");
    if (port !== undefined) {
      if (typeof port !== "number" && typeof port !== "string")
        throw errors.ERR_INVALID_ARG_TYPE("options.port", ["number", "string"], port);
      this.#port = errors.validatePort(port);
    }
    if (autoSelectFamily !== null) errors.validateBoolean(autoSelectFamily, "options.autoSelectFamily");
    if (autoSelectFamilyAttemptTimeout != null) {
      this.#attemptTimeout = checkAttemptTimeout(autoSelectFamilyAttemptTimeout, "options.autoSelectFamilyAttemptTimeout");
    }

    const family = isIP(host);
    if (family) return nextTick(() => this.#wanted && this.#attempt([{ address: host, family }], []));
    if (lookup != null) errors.validateFunction(lookup, "options.lookup");
    this.#lookUp(lookup, (autoSelectFamily ?? defaults.autoSelectFamily) && !localAddress);
  }

  /**
   * @param {Function | undefined} lookup
   * @param {boolean} mayTryAll
   */
  #lookUp(lookup, mayTryAll) {
    const dns = require("../dns");
    const socket = this.#socket;
    const host = this.#host;
    const { family: given, hints } = this.#options;
    const family = given === "IPv4" ? 4 : given === "IPv6" ? 6 : given;
    const anyFamily = family !== 4 && family !== 6;
    const all = mayTryAll && anyFamily;
    socket._host = host;

    /** @type {(error: any, found: any, foundFamily: number) => void} */
    const answered = (error, found, foundFamily) => {
      if (error) socket.emit("lookup", error, undefined, undefined, host);
      /** @type {Candidate[]} */
      const answers = error ? [] : all ? Array.from(found ?? []) : [{ address: found, family: foundFamily }];
      for (const answer of answers) if (this.#wanted) socket.emit("lookup", error, answer.address, answer.family, host);
      if (!this.#wanted) return;
      const usable = answers.filter(
        ({ address, family }) => typeof address === "string" && isIP(address) && (family === 4 || family === 6),
      );
      if (usable.length === 0) return nextTick(() => socket.destroy(error || this.#unusable(answers[0])));
      if (all && usable.length > 1) socket.autoSelectFamilyAttemptedAddresses = [];
      this.#attempt(interleave(usable), []);
    };
    (lookup ?? dns.lookup)(host, { family, hints: hints || (anyFamily ? dns.ADDRCONFIG : 0), ...(all && { all }) }, answered);
  }

  /** @param {Candidate | undefined} answer */
  #unusable(answer) {
    if (typeof answer?.address !== "string" || !isIP(answer.address)) return errors.ERR_INVALID_IP_ADDRESS(answer?.address);
    const where = { host: this.#host, port: this.#options.port };
    return errors.codedError(
      RangeError,
      "ERR_INVALID_ADDRESS_FAMILY",
      `Invalid address family: ${answer.family} ${where.host}:${where.port}`,
      where,
    );
  }

  /**
   * @param {Candidate[]} candidates
   * @param {any[]} failures Of the addresses tried before.
   */
  #attempt([{ address, family }, ...others], failures) {
    const socket = this.#socket;
    const port = this.#port;
    const { localAddress, localPort } = this.#options;
    /** @param {any} error */
    const moveOn = (error) => {
      failures.push(error);
      if (!this.#wanted) return;
      if (others.length > 0) this.#attempt(others, failures);
      else socket.destroy(failures.length === 1 ? error : Object.assign(new AggregateError(failures), { code: failures[0].code }));
    };
    if (socket.blockList?.check(address, `ipv${family}`)) return moveOn(errors.ERR_IP_BLOCKED(address));

    socket.autoSelectFamilyAttemptedAddresses?.push(`${address}:${port}`);
    socket.emit("connectionAttempt", address, port, family);
    if (!this.#wanted) return;
    const endEntry = startEntry("net", "connect");
    const target = { address, port, localAddress: localAddress || "", localPort: localPort || 0 };
    const dialling = dial(target, (failure, opened) => {
      timer?.cancel();
      if (!failure) {
        this.#connected(opened);
        return endEntry?.({ host: address, port });
      }
      const unbound = (localAddress || localPort) && ["EADDRINUSE", "EADDRNOTAVAIL", "EINVAL"].includes(failure.code);
      const error = unbound
        ? errors.connectError(failure, "bind", localAddress, localPort)
        : errors.connectError(failure, "connect", address, port);
      socket.emit("connectionAttemptFailed", address, port, family, error);
      moveOn(error);
    });
    const giveUp = () => {
      dialling.cancel();
      socket.emit("connectionAttemptTimeout", address, port, family);
      moveOn(errors.connectError("ETIMEDOUT", "connect", address, port));
    };
    const timer = others.length > 0 ? setTimer(this.#attemptTimeout, giveUp) : undefined;
    this.#handle.opening = {
      cancel() {
        dialling.cancel();
        timer?.cancel();
      },
    };
  }
}

exports.Connector = Connector;
