import { customAlphabet, customRandom, nanoid } from "nanoid";

console.log(new Set(Array.from({ length: 1000 }, () => nanoid())).size, /^[\w-]{21}$/.test(nanoid()), /^[abc]{9}$/.test(customAlphabet("abc", 9)()));
console.log(customRandom("0123456789", 12, size => Uint8Array.from({ length: size }, (_, i) => i * 7))());
