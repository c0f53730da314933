// What this package's Go gives its JavaScript, besides what the web's crypto has.

import type { Callback, Pending } from "../../builtin/loop";
import type { Bytes, Data, Key } from "../../web/crypto/native";

export interface CipherInfo extends Record<"nid" | "blockSize" | "ivLength" | "keyLength", number> {
  name: string;
  aliases: string[];
  mode: string;
}
export function ciphers(): CipherInfo[];

export interface Container {
  pem: boolean;
  encoding?: string;
  cipher?: string;
  passphrase?: Data;
}
export function importKey(data: Data, container: Container, needsPrivate: boolean): Key;
/** Encryption needs 32 random bytes. */
export function exportKey(key: Key, container: Container, random?: Bytes): Bytes;

/** Throws unless the runtime may use so much more memory. */
export function reserve(bytes: number): void;

type Scrypt = [password: Data, salt: Data, cost: number, blockSize: number, parallelization: number, length: number];
type Prime = [bits: number, safe: boolean, modulus: Data | undefined, remainder: Data | undefined];

export function scryptSync(...input: Scrypt): Bytes;
export function scrypt(...input: [...Scrypt, Callback<Bytes>]): Pending;
export function generatePrimeSync(...input: Prime): Bytes;
export function generatePrime(...input: [...Prime, Callback<Bytes>]): Pending;
export function checkPrimeSync(candidate: Data): boolean;
export function checkPrime(candidate: Data, callback: Callback<boolean>): Pending;

export interface Certificate extends Record<"keyUsages" | "dnsNames" | "emails" | "uris" | "ocspServers" | "issuerURLs", string[]> {
  raw: Bytes;
  publicKey: Bytes;
  serial: Bytes;
  subject: [oid: string, value: string][];
  issuer: [oid: string, value: string][];
  notBefore: number;
  notAfter: number;
  isCA: boolean;
  addresses: Bytes[];
  signatureOID: string;
}
export function parseCertificate(data: Data): Certificate;
export function isSignedBy(certificate: Data, spki: Data): boolean;
export function parseSPKAC(der: Data): { key: Key; challenge: string; valid: boolean } | null;
