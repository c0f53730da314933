// https://nodejs.org/api/tls.html#tlscreatesecurecontextoptions, and the defaults that it draws on.
"use strict";

const { Buffer } = require("../buffer");
const errors = require("../errors");
const native = require("./native");

const { codedError } = errors;

/** @type {Record<string, number | undefined>} */
const VERSIONS = { __proto__: undefined, TLSv1: 0x301, "TLSv1.1": 0x302, "TLSv1.2": 0x303, "TLSv1.3": 0x304 };

/** The numbers of https://www.iana.org/assignments/tls-parameters. */
const CURVES = new Map(
  Object.entries({ prime256v1: 23, "p-256": 23, secp384r1: 24, "p-384": 24, secp521r1: 25, "p-521": 25, x25519: 29, x25519mlkem768: 4588 }),
);

/** The bits of secureOptions that turn off the versions from TLS 1.0 up, and tickets. */
const NO_VERSION_FLAGS = [0x4000000, 0x10000000, 0x8000000, 0x20000000];
const NO_TICKET_FLAG = 0x4000;

/** @type {{ replaced?: string[], extra?: string[] }} */
const roots = {};

/** The module's DEFAULT_ properties, which programs assign to. */
const defaults = () => /** @type {any} */ (require("./index.js"));

/** @returns {string[]} Those that NODE_EXTRA_CA_CERTS names. */
function extraRoots() {
  if (roots.extra) return roots.extra;
  const path = require("../process").env.NODE_EXTRA_CA_CERTS;
  roots.extra = [];
  try {
    if (path) roots.extra = splitCertificates(require("../fs").readFileSync(path, "latin1"));
  } catch (error) {
    errors.emitWarning(`Ignoring extra certs from \`${path}\`, load failed: ${error.message}`);
  }
  return roots.extra;
}

/** @param {any} bundle */
function splitCertificates(bundle) {
  const text = typeof bundle === "string" ? bundle : Buffer.from(bundle.buffer, bundle.byteOffset, bundle.byteLength).toString("latin1");
  return Array.from(text.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? [], (block) => `${block}\n`);
}

/**
 * @param {any} value
 * @param {string} name
 */
function checkBytes(value, name) {
  if (typeof value === "string" || ArrayBuffer.isView(value)) return value;
  throw errors.ERR_INVALID_ARG_TYPE(name, ["string", "Buffer", "TypedArray", "DataView"], value);
}

/** @type {(value: any) => any[]} */
const listOf = (value) => (Array.isArray(value) ? value : value ? [value] : []);

/**
 * @param {any} options
 * @param {"key" | "pfx"} name
 * @param {"pem" | "buf"} member Where an entry with a passphrase of its own has its bytes.
 * @returns {native.Secret[]}
 */
function secretsOf(options, name, member) {
  return listOf(options[name]).map((entry) => {
    const data = checkBytes(entry?.[member] ?? entry, `options.${name}`);
    const passphrase = entry.passphrase ?? options.passphrase ?? "";
    errors.validateString(passphrase, "options.passphrase");
    return { data: name === "key" ? decrypted(data, passphrase) : data, passphrase };
  });
}

/**
 * crypto/tls does not read encrypted PKCS #8, and node:crypto does.
 * @param {any} key
 * @param {string} passphrase
 */
function decrypted(key, passphrase) {
  const text = typeof key === "string" ? key : Buffer.from(key.buffer, key.byteOffset, key.byteLength).toString("latin1");
  if (!text.includes("-----BEGIN ENCRYPTED PRIVATE KEY-----")) return key;
  return require("../crypto").createPrivateKey({ key: text, passphrase }).export({ type: "pkcs8", format: "pem" });
}

/** @param {any} options */
function versionRange({ secureProtocol, minVersion, maxVersion, secureOptions }) {
  /** @type {(name: string, bound: string) => number} */
  const numberOf = (name, bound) => {
    const number = Object.hasOwn(VERSIONS, name) ? VERSIONS[name] : undefined;
    if (number) return number;
    throw codedError(TypeError, "ERR_TLS_INVALID_PROTOCOL_VERSION", `${JSON.stringify(name)} is not a valid ${bound} TLS protocol version`);
  };
  let min = numberOf(minVersion ?? defaults().DEFAULT_MIN_VERSION, "minimum");
  let max = numberOf(maxVersion ?? defaults().DEFAULT_MAX_VERSION, "maximum");
  if (secureProtocol) {
    if (minVersion != null || maxVersion != null) {
      const conflict = `TLS protocol version ${JSON.stringify(minVersion ?? maxVersion)} conflicts with secureProtocol ${JSON.stringify(secureProtocol)}`;
      throw codedError(TypeError, "ERR_TLS_PROTOCOL_VERSION_CONFLICT", conflict);
    }
    const method = /^(TLS|TLSv1|TLSv1_[12]|SSLv2|SSLv3|SSLv23)_(?:client_|server_)?method$/.exec(secureProtocol)?.[1];
    if (!method || method === "SSLv2" || method === "SSLv3") {
      throw codedError(
        TypeError,
        "ERR_TLS_INVALID_PROTOCOL_METHOD",
        method ? `${method} methods disabled` : `Unknown method: ${secureProtocol}`,
      );
    }
    if (method === "TLS") [min, max] = [0x301, 0x304];
    else if (method === "SSLv23") max = 0x303;
    else min = max = numberOf(method.replace("_", "."), "minimum");
  }
  while (min <= max && secureOptions & NO_VERSION_FLAGS[min - 0x301]) min++;
  while (min <= max && secureOptions & NO_VERSION_FLAGS[max - 0x301]) max--;
  return { minVersion: min, maxVersion: max };
}

/**
 * Reads the names in an OpenSSL cipher list. Its keywords for whole classes stand for Go's defaults.
 * @param {any} list
 */
function chooseCiphers(list) {
  errors.validateString(list, "options.ciphers");
  const words = list.split(/[:, ]/).map((/** @type {string} */ word) => word.replace(/@.*/, ""));
  const known = native.cipherNames();
  const named = known.filter((name) => words.includes(name) && !words.includes(`!${name}`) && !words.includes(`-${name}`));
  const older = named.filter((name) => !name.startsWith("TLS_"));
  if (
    list === "" ||
    words.some((/** @type {string} */ word) => /^(ALL|DEFAULT|HIGH|RSA|AES|AESGCM|ECDHE?|EECDH|TLSv1\.2)(\+|$)/.test(word))
  )
    return { ciphers: [] };
  if (named.length === 0) throw codedError(Error, "ERR_SSL_NO_CIPHER_MATCH", `no cipher match: ${list}`);
  return older.length > 0 ? { ciphers: older } : { ciphers: [], minVersion: 0x304 };
}

/** @param {any} list */
function chooseCurves(list) {
  errors.validateString(list, "options.ecdhCurve");
  if (list === "auto") return [];
  const curves = list.split(":").flatMap((/** @type {string} */ name) => CURVES.get(name.toLowerCase()) ?? []);
  if (curves.length === 0) throw codedError(Error, "ERR_CRYPTO_OPERATION_FAILED", "Failed to set ECDH curve");
  return curves;
}

/** @param {any} keys */
function checkTicketKeys(keys) {
  errors.validateBuffer(keys, "options.ticketKeys");
  if (keys.byteLength !== 48) throw errors.ERR_INVALID_ARG_VALUE("options.ticketKeys", keys.byteLength, "must be exactly 48 bytes");
  return keys;
}

class SecureContext {
  /** @param {any} [options] */
  constructor(options) {
    options ??= {};
    for (const name of ["pskCallback", "privateKeyEngine", "clientCertEngine"]) {
      if (options[name] != null) throw codedError(Error, "ERR_FEATURE_UNAVAILABLE_ON_PLATFORM", `The TLS option ${name} is not available`);
    }
    if (options.ticketKeys != null) checkTicketKeys(options.ticketKeys);
    if (options.sessionTimeout != null) errors.validateInt32(options.sessionTimeout, "options.sessionTimeout", 0);
    const settings = {
      ...versionRange(options),
      ...chooseCiphers(options.ciphers ?? defaults().DEFAULT_CIPHERS),
      curves: chooseCurves(options.ecdhCurve ?? defaults().DEFAULT_ECDH_CURVE),
      ...(options.secureOptions & NO_TICKET_FLAG && { ticketKeys: undefined }),
    };
    const parts = {
      chains: listOf(options.cert).map((chain) => checkBytes(chain, "options.cert")),
      keys: secretsOf(options, "key", "pem"),
      archives: secretsOf(options, "pfx", "buf"),
      authorities: options.ca
        ? listOf(options.ca).map((bundle) => checkBytes(bundle, "options.ca"))
        : [...(roots.replaced ?? extraRoots())],
      onlyThese: Boolean(options.ca || roots.replaced),
      revocations: listOf(options.crl).map((list) => checkBytes(list, "options.crl")),
    };
    /** Packages call addCACert on it. */
    this.context = {
      settings,
      credentials: native.createCredentials(parts),
      /** @param {any} bundle */
      addCACert(bundle) {
        parts.authorities.push(checkBytes(bundle, "cert"));
        this.credentials = native.createCredentials(parts);
      },
    };
  }
}

/**
 * The names in an ALPNProtocols option, which is a list or has the form of the wire.
 * @param {any} protocols
 * @returns {string[]}
 */
function protocolNames(protocols) {
  if (Array.isArray(protocols)) {
    for (const [index, name] of protocols.entries()) {
      const size = Buffer.byteLength(name);
      if (size <= 255) continue;
      const message = `The byte length of the protocol at index ${index} exceeds the maximum length. It must be <= 255. Received ${size}`;
      throw codedError(RangeError, "ERR_OUT_OF_RANGE", message);
    }
    return protocols;
  }
  const names = [];
  const wire = ArrayBuffer.isView(protocols) ? Buffer.from(protocols.buffer, protocols.byteOffset, protocols.byteLength) : Buffer.alloc(0);
  for (let at = 0; at < wire.length; at += wire[at] + 1) names.push(wire.toString("utf8", at + 1, at + 1 + wire[at]));
  return names;
}

/**
 * @param {any} protocols
 * @param {any} target Gets them in the form of the wire.
 */
function convertALPNProtocols(protocols, target) {
  if (Array.isArray(protocols)) {
    target.ALPNProtocols = Buffer.concat(
      protocolNames(protocols).flatMap((name) => [Buffer.of(Buffer.byteLength(name)), Buffer.from(name)]),
    );
  } else if (ArrayBuffer.isView(protocols)) {
    target.ALPNProtocols = Buffer.from(new Uint8Array(protocols.buffer, protocols.byteOffset, protocols.byteLength));
  }
}

/** @param {any} certificates */
function setDefaultCACertificates(certificates) {
  errors.validateArray(certificates, "certs");
  const found = certificates.flatMap((/** @type {any} */ bundle, /** @type {number} */ index) =>
    splitCertificates(checkBytes(bundle, `certs[${index}]`)),
  );
  if (certificates.length > 0 && found.length === 0)
    throw codedError(Error, "ERR_CRYPTO_OPERATION_FAILED", "No valid certificates found in the provided array");
  roots.replaced = [...new Set(found)];
}

/** @returns {readonly string[]} */
function getCACertificates(type = "default") {
  errors.validateString(type, "type");
  if (type === "bundled" || type === "system") return defaults().rootCertificates;
  if (type === "extra") return Object.freeze([...extraRoots()]);
  if (type === "default") return Object.freeze([...(roots.replaced ?? [...defaults().rootCertificates, ...extraRoots()])]);
  throw errors.ERR_INVALID_ARG_VALUE("type", type);
}

exports.SecureContext = SecureContext;
exports.checkTicketKeys = checkTicketKeys;
exports.convertALPNProtocols = convertALPNProtocols;
exports.getCACertificates = getCACertificates;
exports.protocolNames = protocolNames;
exports.setDefaultCACertificates = setDefaultCACertificates;
