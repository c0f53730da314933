// https://nodejs.org/api/net.html#class-netsocketaddress
"use strict";

const errors = require("./errors.js");
const native = require("./native");

class SocketAddress {
  #address;
  #port;
  #family;
  #flowlabel;

  /** @param {any} [options] */
  constructor(options = {}) {
    errors.validateObject(options, "options");
    const family =
      typeof options.family === "string" ? options.family.toLowerCase() : options.family === undefined ? "ipv4" : options.family;
    if (family !== "ipv4" && family !== "ipv6") throw errors.ERR_INVALID_ARG_VALUE("options.family", options.family);
    const { address = family === "ipv4" ? "127.0.0.1" : "::", port = 0, flowlabel = 0 } = options;
    errors.validateString(address, "options.address");
    this.#port = errors.validatePort(port, "options.port");
    errors.validateUint32(flowlabel, "options.flowlabel");
    if (`ipv${native.ipVersion(address)}` !== family) throw errors.ERR_INVALID_ADDRESS();
    this.#address = native.parseIP(address).text;
    this.#family = /** @type {"ipv4" | "ipv6"} */ (family);
    this.#flowlabel = family === "ipv6" ? flowlabel & 0xfffff : 0;
  }

  /**
   * @param {any} value
   * @returns {value is SocketAddress}
   */
  static isSocketAddress(value) {
    return Object(value) === value && #address in value;
  }

  /** @param {string} input Such as "192.0.2.1:80" or "[::1]:80". */
  static parse(input) {
    errors.validateString(input, "input");
    const url = require("../../web/url/url.js").parse(`http://${input}`);
    if (!url) return undefined;
    const address = url.hostname.replace(/^\[|\]$/g, "");
    const version = native.ipVersion(address);
    // A URL leaves out its scheme's default port.
    const port = Number(url.port || (/:0*80$/.test(input) ? 80 : 0));
    return version ? new SocketAddress({ address, port, family: `ipv${version}` }) : undefined;
  }

  get address() {
    return this.#address;
  }

  get port() {
    return this.#port;
  }

  get family() {
    return this.#family;
  }

  get flowlabel() {
    return this.#flowlabel;
  }

  toJSON() {
    return { address: this.#address, port: this.#port, family: this.#family, flowlabel: this.#flowlabel };
  }

  /** @type {(depth: number, options: any, inspect: Function) => any} */
  [Symbol.for("nodejs.util.inspect.custom")](depth, options, inspect) {
    return depth < 0 ? this : `SocketAddress ${inspect(this.toJSON(), options)}`;
  }
}

require("../../web/webidl").registerSerializable({
  is: SocketAddress.isSocketAddress,
  serialize: (/** @type {SocketAddress} */ address) => address.toJSON(),
  deserialize: (/** @type {object} */ fields) => new SocketAddress(fields),
});

exports.SocketAddress = SocketAddress;
