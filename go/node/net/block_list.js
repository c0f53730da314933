// https://nodejs.org/api/net.html#class-netblocklist
"use strict";

const errors = require("./errors.js");
const native = require("./native");
const { SocketAddress } = require("./socket_address.js");

/** @typedef {{ text: string, first: bigint, last: bigint }} Rule */

/**
 * An address as a number. One of IPv4 counts as its image in IPv6.
 * @param {string} address
 */
const numberOf = (address) => BigInt(`0x${native.parseIP(address).key}`);

/** @param {SocketAddress} address */
const label = ({ family, address }) => `${family === "ipv4" ? "IPv4" : "IPv6"} ${address}`;

/**
 * @param {any} address
 * @param {any} family
 * @param {string} name
 */
function toSocketAddress(address, family, name) {
  if (SocketAddress.isSocketAddress(address)) return address;
  errors.validateString(address, name);
  errors.validateString(family, "family");
  return new SocketAddress({ address, family });
}

class BlockList {
  /** @type {Rule[]} The newest is first. */
  #rules = [];

  /** @param {any} value */
  static isBlockList(value) {
    return Object(value) === value && #rules in value;
  }

  /** @param {any} address */
  addAddress(address, family = "ipv4") {
    const checked = toSocketAddress(address, family, "address");
    const number = numberOf(checked.address);
    this.#rules.unshift({ text: `Address: ${label(checked)}`, first: number, last: number });
  }

  /**
   * @param {any} start
   * @param {any} end
   */
  addRange(start, end, family = "ipv4") {
    const [from, to] = [toSocketAddress(start, family, "start"), toSocketAddress(end, family, "end")];
    const [first, last] = [numberOf(from.address), numberOf(to.address)];
    if (first > last) throw errors.ERR_INVALID_ARG_VALUE("start", from, "must come before end");
    this.#rules.unshift({ text: `Range: ${label(from)}-${to.address}`, first, last });
  }

  /**
   * @param {any} network
   * @param {number} prefix
   */
  addSubnet(network, prefix, family = "ipv4") {
    const checked = toSocketAddress(network, family, "network");
    const width = checked.family === "ipv4" ? 32 : 128;
    errors.validateInt32(prefix, "prefix", 0, width);
    const hostBits = (1n << BigInt(width - prefix)) - 1n;
    const last = numberOf(checked.address) | hostBits;
    this.#rules.unshift({ text: `Subnet: ${label(checked)}/${prefix}`, first: last - hostBits, last });
  }

  /** @param {any} address */
  check(address, family = "ipv4") {
    if (SocketAddress.isSocketAddress(address)) ({ address, family } = address);
    errors.validateString(address, "address");
    errors.validateString(family, "family");
    const version = native.ipVersion(address);
    if (version === 0 || `ipv${version}` !== family.toLowerCase()) return false;
    const number = numberOf(address);
    return this.#rules.some(({ first, last }) => first <= number && number <= last);
  }

  get rules() {
    return this.#rules.map(({ text }) => text);
  }

  toJSON() {
    return this.rules;
  }

  /** @param {any} value Rules as toJSON gives them, or their JSON text. Lines of another form are passed over. */
  fromJSON(value) {
    const lines = typeof value === "string" ? JSON.parse(value) : value;
    if (!Array.isArray(lines) || lines.some((line) => typeof line !== "string"))
      throw errors.ERR_INVALID_ARG_TYPE("data", ["string", "string[]"], value);
    for (const line of lines) {
      const [, kind, family, address, rest] =
        /^(Address|Range|Subnet): (IPv[46]) ([\da-fA-F:.]+)(?:[-/]([\da-fA-F:.]+))?$/.exec(line) ?? [];
      if (kind === "Address") this.addAddress(address, family);
      else if (kind === "Range" && rest) this.addRange(address, rest, family);
      else if (kind === "Subnet" && rest) this.addSubnet(address, Number(rest), family);
    }
  }

  /** @type {(depth: number, options: any, inspect: Function) => any} */
  [Symbol.for("nodejs.util.inspect.custom")](depth, options, inspect) {
    return depth < 0 ? this : `BlockList ${inspect({ rules: this.rules }, options)}`;
  }

  static {
    // A clone shares its rules with the original.
    require("../../web/webidl").registerSerializable({
      is: BlockList.isBlockList,
      serialize: (/** @type {BlockList} */ list) => list.#rules,
      deserialize(/** @type {Rule[]} */ rules) {
        const list = new BlockList();
        list.#rules = rules;
        return list;
      },
    });
  }
}

exports.BlockList = BlockList;
