// Certificates as the objects that getPeerCertificate gives, and the check of the name in one.
"use strict";

const { codedError } = require("../errors");
const net = require("../net/native");
const { asBuffer } = require("../stream/chunk.js");
const native = require("./native");

/** @type {Record<string, string | undefined>} */
const CURVE_NAMES = { "P-256": "prime256v1", "P-384": "secp384r1", "P-521": "secp521r1" };

/**
 * @param {[string, string][]} pairs
 * @param {boolean} [alwaysLists] Otherwise a key that comes once has its value alone.
 */
function group(pairs, alwaysLists) {
  const grouped = Object.create(null);
  for (const [key, value] of pairs) grouped[key] = alwaysLists || key in grouped ? [grouped[key] ?? [], value].flat() : value;
  return grouped;
}

/**
 * A name that could be taken for several is written as a JSON string.
 * @param {[string, string]} altName
 */
function formatAltName([kind, name]) {
  return `${kind}:${/[^ -~]|["\\,']/.test(name) ? JSON.stringify(name).replaceAll(",", "\\u002c") : name}`;
}

/** @param {Uint8Array} der */
function certificateObject(der) {
  const parsed = native.describeCertificate(der);
  const { altNames, infoAccess, bits, modulus, exponent, curve, usages, fingerprints } = parsed;
  const pubkey = asBuffer(parsed.publicKey);
  /** @type {Record<string, any>} */
  const object = {
    subject: group(parsed.subject),
    issuer: group(parsed.issuer),
    ...(altNames.length > 0 && { subjectaltname: altNames.map(formatAltName).join(", ") }),
    ...(infoAccess.length > 0 && { infoAccess: group(infoAccess, true) }),
    ca: parsed.isCA,
    ...(modulus && { modulus, bits, exponent, pubkey }),
    ...(curve && { bits, pubkey, asn1Curve: CURVE_NAMES[curve], nistCurve: curve }),
    valid_from: parsed.validFrom,
    valid_to: parsed.validTo,
    fingerprint: fingerprints[0],
    fingerprint256: fingerprints[1],
    fingerprint512: fingerprints[2],
    ...(usages.length > 0 && { ext_key_usage: usages }),
    serialNumber: parsed.serial,
    raw: asBuffer(der.slice()),
  };
  return { object, selfSigned: parsed.selfSigned };
}

/**
 * @param {Uint8Array[]} chain
 * @param {boolean} [withIssuers]
 */
function describeChain(chain, withIssuers) {
  if (chain.length === 0) return {};
  if (!withIssuers) return certificateObject(chain[0]).object;
  const links = chain.map(certificateObject);
  for (const [index, { object, selfSigned }] of links.entries()) {
    const issuer = selfSigned ? object : links[index + 1]?.object;
    if (issuer) object.issuerCertificate = issuer;
  }
  return links[0].object;
}

/** @param {string} name */
const labelsOf = (name) =>
  name
    .replace(/\.$/, "")
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .split(".");

/**
 * https://www.rfc-editor.org/rfc/rfc6125#section-6.4.3
 * @param {string} host
 * @param {any} pattern
 */
function matchesName(host, pattern) {
  if (typeof pattern !== "string" || /[^!-~]/.test(pattern)) return false;
  const [first, ...domain] = labelsOf(pattern);
  const [label, ...hostDomain] = labelsOf(host);
  if (!first || domain.includes("") || domain.join(".") !== hostDomain.join(".")) return false;
  const [prefix, suffix, ...more] = first.split("*");
  if (suffix === undefined || first.includes("xn--")) return first === label;
  if (more.length > 0 || domain.length < 2) return false;
  return label.length >= prefix.length + suffix.length && label.startsWith(prefix) && label.endsWith(suffix);
}

/**
 * @param {string} list As in subjectaltname.
 * @param {string} kind
 */
function altNamesOf(list, kind) {
  const entries = list.match(/(?:"(?:[^"\\]|\\.)*"|[^,"]|,(?! ))+/g) ?? [];
  const names = entries.map((entry) => entry.trimStart()).filter((entry) => entry.startsWith(`${kind}:`));
  return names.map((entry) => entry.slice(kind.length + 1)).map((name) => (name.startsWith('"') ? JSON.parse(name) : name));
}

/**
 * @param {string} host
 * @param {any} certificate
 * @returns {string | undefined}
 */
function findMismatch(host, { subject, subjectaltname = "" }) {
  if (net.ipVersion(host)) {
    const addresses = altNamesOf(subjectaltname, "IP Address").map((address) => (net.ipVersion(address) ? net.parseIP(address).text : ""));
    return addresses.includes(net.parseIP(host).text) ? undefined : `IP: ${host} is not in the cert's list: ${addresses.join(", ")}`;
  }
  const names = altNamesOf(subjectaltname, "DNS");
  if (names.length > 0)
    return names.some((name) => matchesName(host, name)) ? undefined : `Host: ${host}. is not in the cert's altnames: ${subjectaltname}`;
  if (!subject?.CN) return "Cert does not contain a DNS name";
  return [subject.CN].flat().some((name) => matchesName(host, name)) ? undefined : `Host: ${host}. is not cert's CN: ${subject.CN}`;
}

/**
 * https://nodejs.org/api/tls.html#tlscheckserveridentityhostname-cert
 * @param {any} hostname
 * @param {any} cert
 */
function checkServerIdentity(hostname, cert) {
  const host = String(hostname).replace(/\.$/, "");
  const reason = findMismatch(host, cert);
  if (reason === undefined) return undefined;
  return codedError(Error, "ERR_TLS_CERT_ALTNAME_INVALID", `Hostname/IP does not match certificate's altnames: ${reason}`, {
    reason,
    host,
    cert,
  });
}

exports.CURVE_NAMES = CURVE_NAMES;
exports.checkServerIdentity = checkServerIdentity;
exports.describeChain = describeChain;
