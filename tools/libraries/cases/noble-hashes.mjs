import { blake3 } from "@noble/hashes/blake3.js";
import { scrypt } from "@noble/hashes/scrypt.js";
import { sha256, sha512 } from "@noble/hashes/sha2.js";
import { keccak_256 } from "@noble/hashes/sha3.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

const data = utf8ToBytes("plover ".repeat(1000));
for (const hash of [sha256, sha512, keccak_256, blake3]) console.log(bytesToHex(hash(data)));
console.log(bytesToHex(scrypt("password", "salt", { N: 64, r: 2, p: 1, dkLen: 16 })), randomBytes(9).length);
