// What crypto.go gives its JavaScript, and Node's crypto. Package cryptography describes the data.

import type { Callback, Pending } from "../../builtin/loop";

export type Bytes = Uint8Array<ArrayBuffer>;
/** A string is taken as UTF-8. */
export type Data = ArrayBufferLike | ArrayBufferView | string;

export interface Digest {
  readonly digest: unique symbol;
}
export function createDigest(hash: string, functionName?: Data, customization?: Data): Digest;
export function createHMAC(hash: string, key: Data): Digest;
/** Gives the same digest. */
export function absorb(digest: Digest, data: Data): Digest;
/** Only SHAKE heeds the length. */
export function sum(digest: Digest, length?: number): Bytes;
export function cloneDigest(digest: Digest): Digest;
/** Takes the same time wherever they differ. */
export function areEqual(a: Data, b: Data): boolean;
export function hkdf(hash: string, secret: Data, salt: Data, info: Data, length: number): Bytes;

export interface Cipher {
  readonly cipher: unique symbol;
}
export interface CipherOptions {
  name: string;
  decrypt: boolean;
  key: Data;
  iv?: Data;
  tagLength?: number;
  counterBits?: number;
}
export function createCipher(options: CipherOptions): Cipher;
export function updateCipher(cipher: Cipher, input: Data, unpadded: boolean): Bytes;
export function finishCipher(cipher: Cipher, unpadded: boolean, aad?: Data, tag?: Data): { output: Bytes; tag: Bytes };

/** An asymmetric key. A field that it lacks is empty. No script may be given one of these arrays. */
export interface Key extends Record<"public" | "private" | "p" | "q" | "g" | "e" | "dp" | "dq" | "qi", Bytes> {
  type: string;
  curve: string;
  explicit: boolean;
  pss: { hash: string; mgf1Hash: string; saltLength: number } | null;
}
/** The result may share memory with the argument. */
export function completeKey(key: Partial<Key>): Key;
export function parseKey(der: Data, encoding: string): Key;
export function marshalKey(key: Key, encoding: string): Bytes;

export interface Scheme {
  hash?: string;
  pss?: boolean;
  mgf1Hash?: string;
  saltLength?: number;
  concatenated?: boolean;
  context?: Data;
}
export interface Padding {
  mode: string;
  hash?: string;
  label?: Data;
}

type Pbkdf2 = [hash: string, password: Data, salt: Data, iterations: number, length: number];
type Generate = [key: Partial<Key>, bits: number, divisorBits: number];
type Sign = [key: Key, scheme: Scheme, data: Data];
type Verify = [key: Key, scheme: Scheme, data: Data, signature: Data];
type Crypt = [key: Key, usesPrivate: boolean, decrypt: boolean, padding: Padding, data: Data];
type Agree = [own: Partial<Key>, peer: Partial<Key>];

export function pbkdf2Sync(...input: Pbkdf2): Bytes;
export function pbkdf2(...input: [...Pbkdf2, Callback<Bytes>]): Pending;
export function generateKeySync(...input: Generate): Key;
export function generateKey(...input: [...Generate, Callback<Key>]): Pending;
export function signSync(...input: Sign): Bytes;
export function sign(...input: [...Sign, Callback<Bytes>]): Pending;
export function verifySync(...input: Verify): boolean;
export function verify(...input: [...Verify, Callback<boolean>]): Pending;
export function cryptSync(...input: Crypt): Bytes;
export function crypt(...input: [...Crypt, Callback<Bytes>]): Pending;
export function agreeSync(...input: Agree): Bytes;
export function agree(...input: [...Agree, Callback<Bytes>]): Pending;
