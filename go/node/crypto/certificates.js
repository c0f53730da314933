// X509Certificate, and Certificate, which reads SPKAC: https://nodejs.org/api/crypto.html#class-x509certificate
"use strict";

const { Buffer } = require("../buffer/class.js");
const errors = require("../errors");
const { curves, native, output, toBytes } = require("./common.js");
const { isKeyObject, materialOf, wrap } = require("./key_object.js");

/** @typedef {[oid: string, value: string][]} Name */

const commonName = "2.5.4.3";
const emailAddress = "1.2.840.113549.1.9.1";

/** @type {Record<string, string>} */
const attributeNames = {
  [commonName]: "CN",
  "2.5.4.4": "SN",
  "2.5.4.5": "serialNumber",
  "2.5.4.6": "C",
  "2.5.4.7": "L",
  "2.5.4.8": "ST",
  "2.5.4.9": "street",
  "2.5.4.10": "O",
  "2.5.4.11": "OU",
  "2.5.4.12": "title",
  "2.5.4.15": "businessCategory",
  "2.5.4.17": "postalCode",
  "2.5.4.42": "GN",
  [emailAddress]: "emailAddress",
  "0.9.2342.19200300.100.1.1": "UID",
  "0.9.2342.19200300.100.1.25": "DC",
};

/** @type {Record<string, string>} */
const signatureNames = {
  "1.2.840.113549.1.1.5": "sha1WithRSAEncryption",
  "1.2.840.113549.1.1.10": "rsassaPss",
  "1.2.840.113549.1.1.11": "sha256WithRSAEncryption",
  "1.2.840.113549.1.1.12": "sha384WithRSAEncryption",
  "1.2.840.113549.1.1.13": "sha512WithRSAEncryption",
  "1.2.840.10045.4.3.2": "ecdsa-with-SHA256",
  "1.2.840.10045.4.3.3": "ecdsa-with-SHA384",
  "1.2.840.10045.4.3.4": "ecdsa-with-SHA512",
  "1.3.101.112": "ED25519",
};

/** @param {string} character */
const hexOf = (character) => character.charCodeAt(0).toString(16).padStart(2, "0");

/**
 * As RFC 2253 has it, so that no value can pose as another attribute.
 * @param {Name} name
 */
function formatName(name) {
  /** @param {string} value */
  const escape = (value) =>
    value.replace(/[,+"\\<>;]|^[ #]| $/g, "\\$&").replace(/[^ -~\x80-\uffff]/g, (c) => `\\${hexOf(c).toUpperCase()}`);
  return name.map(([oid, value]) => `${attributeNames[oid] ?? oid}=${escape(value)}`).join("\n") || undefined;
}

/**
 * @param {string} label
 * @param {string[]} values each is quoted as JSON if it could be mistaken for more than one
 */
const labelled = (label, values) =>
  values.map((value) => `${label}:${/[^ -~]|["\\,']/.test(value) ? JSON.stringify(value).replaceAll(",", "\\u002c") : value}`);

/** @param {Uint8Array} address */
const formatAddress = (address) =>
  address.length === 4
    ? address.join(".")
    : (address.toHex().toUpperCase().match(/.{4}/g) ?? []).map((group) => group.replace(/^0{1,3}/, "")).join(":");

/** @param {number} time */
function formatTime(time) {
  const [, day, month, year, clock] = new Date(time).toUTCString().split(" ");
  return `${month} ${day.replace(/^0/, " ")} ${clock} ${year} GMT`;
}

/** @param {Iterable<readonly [string, string]>} pairs */
function grouped(pairs) {
  return Object.entries(Object.groupBy(pairs, ([key]) => key)).map(
    ([key, group = []]) => /** @type {const} */ ([key, group.map(([, value]) => value)]),
  );
}

/** @param {Name} name */
const nameObject = (name) =>
  Object.assign(
    Object.create(null),
    Object.fromEntries(
      grouped(name.map(([oid, value]) => [attributeNames[oid] ?? oid, value])).map(([key, values]) => [
        key,
        values.length > 1 ? values : values[0],
      ]),
    ),
  );

/**
 * @param {any} name
 * @param {string} argument
 * @param {any} options
 */
function checkArguments(name, argument, options) {
  errors.validateString(name, argument);
  if (name.includes("\0")) throw errors.codedError(TypeError, "ERR_INVALID_ARG_VALUE", "Invalid name");
  errors.validateObject(options, "options");
  const { subject = "default" } = options;
  errors.validateString(subject, "options.subject");
  for (const flag of ["wildcards", "partialWildcards", "multiLabelWildcards", "singleLabelSubdomains"]) {
    if (options[flag] !== undefined) errors.validateBoolean(options[flag], `options.${flag}`);
  }
  if (!["default", "always", "never"].includes(subject)) throw errors.ERR_INVALID_ARG_VALUE("options.subject", subject);
}

/**
 * RFC 6125: a wildcard is in the first of at least three labels.
 * @param {string} pattern
 * @param {string} host
 * @param {any} options
 */
function matchesHost(pattern, host, { wildcards = true, partialWildcards = true, multiLabelWildcards = false }) {
  const [, prefix, suffix, domain] = /^([^.*]*)\*([^.*]*)((?:\.[^.*]+){2,})$/.exec(pattern) ?? [];
  if (!wildcards || domain === undefined) return pattern === host;
  const partial = prefix + suffix !== "";
  if ((partial && (!partialWildcards || host.startsWith("xn--"))) || !host.startsWith(prefix) || !host.endsWith(suffix + domain))
    return false;
  const end = host.length - suffix.length - domain.length;
  return end >= prefix.length + (partial ? 0 : 1) && (multiLabelWildcards || !host.slice(prefix.length, end).includes("."));
}

/** @type {(key: unknown, type: string) => import("../../web/crypto/native").Key} */
function requireKey(key, type) {
  if (!isKeyObject(key)) throw errors.ERR_INVALID_ARG_TYPE("pkey", "KeyObject", key);
  if (/** @type {any} */ (key).type !== type) throw errors.ERR_INVALID_ARG_VALUE("pkey", key);
  return materialOf(key, type);
}

class X509Certificate {
  #parsed;
  /** @type {any} */
  #publicKey;

  /** @param {any} data PEM or DER */
  constructor(data) {
    if (typeof data !== "string" && !ArrayBuffer.isView(data))
      throw errors.ERR_INVALID_ARG_TYPE("buffer", ["string", "Buffer", "TypedArray", "DataView"], data);
    this.#parsed = native.parseCertificate(data);
  }

  get subject() {
    return formatName(this.#parsed.subject);
  }

  get issuer() {
    return formatName(this.#parsed.issuer);
  }

  /** @returns {X509Certificate | undefined} */
  get issuerCertificate() {
    return undefined; // a certificate that is read alone has no chain
  }

  get subjectAltName() {
    const { dnsNames, addresses, emails, uris } = this.#parsed;
    return (
      [labelled("DNS", dnsNames), labelled("IP Address", addresses.map(formatAddress)), labelled("email", emails), labelled("URI", uris)]
        .flat()
        .join(", ") || undefined
    );
  }

  get infoAccess() {
    return (
      [...labelled("OCSP - URI", this.#parsed.ocspServers), ...labelled("CA Issuers - URI", this.#parsed.issuerURLs)].join("\n") ||
      undefined
    );
  }

  get validFrom() {
    return formatTime(this.#parsed.notBefore);
  }

  get validTo() {
    return formatTime(this.#parsed.notAfter);
  }

  get validFromDate() {
    return new Date(this.#parsed.notBefore);
  }

  get validToDate() {
    return new Date(this.#parsed.notAfter);
  }

  /** @param {string} hash */
  #fingerprint(hash) {
    return native
      .sum(native.absorb(native.createDigest(hash), this.#parsed.raw))
      .toHex()
      .toUpperCase()
      .replace(/..(?!$)/g, "$&:");
  }

  get fingerprint() {
    return this.#fingerprint("sha1");
  }

  get fingerprint256() {
    return this.#fingerprint("sha256");
  }

  get fingerprint512() {
    return this.#fingerprint("sha512");
  }

  get keyUsage() {
    return this.#parsed.keyUsages.length > 0 ? [...this.#parsed.keyUsages] : undefined;
  }

  get serialNumber() {
    return this.#parsed.serial.toHex().toUpperCase() || "0";
  }

  get signatureAlgorithm() {
    return signatureNames[this.#parsed.signatureOID];
  }

  get signatureAlgorithmOid() {
    return this.#parsed.signatureOID;
  }

  get ca() {
    return this.#parsed.isCA;
  }

  get raw() {
    return output(this.#parsed.raw.slice());
  }

  get publicKey() {
    return (this.#publicKey ??= wrap("public", native.parseKey(this.#parsed.publicKey, "spki")));
  }

  /** @type {(names: string[], oid: string, options: any) => string[]} */
  #namesWithSubject(names, oid, { subject = "default" }) {
    const consults = subject === "always" || (subject === "default" && names.length === 0);
    return [...names, ...this.#parsed.subject.filter(([type]) => consults && type === oid).map(([, value]) => value)];
  }

  /** @type {(name: string, options?: unknown) => string | undefined} */
  checkHost(name, options = {}) {
    checkArguments(name, "name", options);
    return this.#namesWithSubject(this.#parsed.dnsNames, commonName, options).find((pattern) =>
      matchesHost(pattern.toLowerCase(), name.toLowerCase(), options),
    );
  }

  /** @type {(email: string, options?: unknown) => string | undefined} */
  checkEmail(email, options = {}) {
    checkArguments(email, "email", options);
    /** @param {string} address */
    const fold = (address) => address.replace(/@[^@]*$/, (domain) => domain.toLowerCase());
    return this.#namesWithSubject(this.#parsed.emails, emailAddress, options).map(fold).includes(fold(email)) ? email : undefined;
  }

  /** @type {(ip: string, options?: unknown) => string | undefined} */
  checkIP(ip, options = {}) {
    checkArguments(ip, "ip", options);
    if (!require("../net").isIP(ip)) throw errors.codedError(TypeError, "ERR_INVALID_ARG_VALUE", "Invalid IP");
    /** @param {string} address */
    const canonical = (address) => require("../../web/url/url.js").parseHref(`http://${address.includes(":") ? `[${address}]` : address}`);
    return this.#parsed.addresses.some((address) => canonical(formatAddress(address)) === canonical(ip)) ? ip : undefined;
  }

  /** @param {any} other */
  checkIssued(other) {
    if (Object(other) !== other || !(#parsed in other)) throw errors.ERR_INVALID_ARG_TYPE("otherCert", "X509Certificate", other);
    return formatName(this.#parsed.issuer) === formatName(other.#parsed.subject);
  }

  /** @param {unknown} key */
  checkPrivateKey(key) {
    return this.publicKey.equals(wrap("public", requireKey(key, "private")));
  }

  /** @param {unknown} key */
  verify(key) {
    return native.isSignedBy(this.#parsed.raw, native.marshalKey(requireKey(key, "public"), "spki"));
  }

  toString() {
    return `-----BEGIN CERTIFICATE-----\n${this.#parsed.raw.toBase64().replace(/.{1,64}/g, "$&\n")}-----END CERTIFICATE-----\n`;
  }

  toJSON() {
    return this.toString();
  }

  toLegacyObject() {
    const { subject, issuer, ocspServers, issuerURLs, publicKey } = this.#parsed;
    const key = materialOf(this.publicKey, "public");
    const access = grouped([
      ...ocspServers.map((url) => /** @type {const} */ (["OCSP - URI", url])),
      ...issuerURLs.map((url) => /** @type {const} */ (["CA Issuers - URI", url])),
    ]);
    const nistCurve = curves.keys().find((name) => name.startsWith("P-") && curves.get(name) === key.curve);
    const fields = {
      subject: nameObject(subject),
      issuer: nameObject(issuer),
      subjectaltname: this.subjectAltName,
      infoAccess: access.length > 0 ? Object.assign(Object.create(null), Object.fromEntries(access)) : undefined,
      ca: this.ca,
      ...(key.type === "rsa" && {
        modulus: key.public.toHex().toUpperCase(),
        bits: this.publicKey.asymmetricKeyDetails.modulusLength,
        exponent: `0x${key.e.toHex().replace(/^0/, "")}`,
        pubkey: Buffer.from(publicKey),
      }),
      ...(key.type === "ec" && { bits: Number(/\d{3}/.exec(key.curve)), pubkey: Buffer.from(key.public), asn1Curve: key.curve, nistCurve }),
      valid_from: this.validFrom,
      valid_to: this.validTo,
      fingerprint: this.fingerprint,
      fingerprint256: this.fingerprint256,
      fingerprint512: this.fingerprint512,
      ext_key_usage: this.keyUsage,
      serialNumber: this.serialNumber,
      raw: this.raw,
    };
    return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
  }

  /** @type {(depth: number, options: object, inspect: Function) => string} */
  [Symbol.for("nodejs.util.inspect.custom")](depth, options, inspect) {
    const { subject, subjectAltName, issuer, infoAccess, validFrom, validTo, fingerprint256, keyUsage, serialNumber } = this;
    const fields = { subject, subjectAltName, issuer, infoAccess, validFrom, validTo, fingerprint256, keyUsage, serialNumber };
    return `X509Certificate ${inspect(fields, { ...options, depth })}`;
  }
}

/** @type {(spkac: unknown, encoding?: string) => ReturnType<typeof native.parseSPKAC>} */
function readSPKAC(spkac, encoding) {
  const bytes = toBytes(spkac, "spkac", encoding);
  if (bytes.length >= 2 ** 31) throw errors.codedError(RangeError, "ERR_OUT_OF_RANGE", "spkac is too large");
  const text = output(bytes, "latin1").trim();
  return /^[\w+/=\s]*$/.test(text) ? native.parseSPKAC(Buffer.from(text, "base64")) : null;
}

const spkacMethods = {
  /** @type {(spkac: unknown, encoding?: string) => boolean} */
  verifySpkac: (spkac, encoding) => readSPKAC(spkac, encoding)?.valid ?? false,
  /** @type {(spkac: unknown, encoding?: string) => Uint8Array | ""} */
  exportPublicKey(spkac, encoding) {
    const parsed = readSPKAC(spkac, encoding);
    return parsed ? output(native.exportKey(parsed.key, { pem: true, encoding: "spki" })) : "";
  },
  /** @type {(spkac: unknown, encoding?: string) => Uint8Array | ""} */
  exportChallenge(spkac, encoding) {
    const parsed = readSPKAC(spkac, encoding);
    return parsed ? Buffer.from(parsed.challenge) : "";
  },
};

const Certificate = errors.callable(class Certificate {});
Object.assign(Certificate.prototype, spkacMethods);

exports.X509Certificate = X509Certificate;
exports.Certificate = Object.assign(Certificate, spkacMethods);
