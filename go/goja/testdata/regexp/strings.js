same("ßŉ𐐨ǆ\ud800a".toUpperCase(), "SSʼN𐐀Ǆ\ud800A");
same("İ ΑΣ Σ ΑΣ.Α Α.Σ".toLowerCase(), "i̇ ας σ ασ.α α.ς");
same("\u212a".toLowerCase() === "k", true);
same("\u{16ea0}\ua7ce".toLowerCase(), "\u{16ebb}\ua7cf"); // new in Unicode 17

same(["NFC", "NFD", "NFKC", "NFKD"].map((form) => "\u1e9b\u0323".normalize(form)), ["\u1e9b\u0323", "\u017f\u0323\u0307", "\u1e69", "s\u0323\u0307"]);
same("\u1100\u1161\u11a8".normalize(), "각");
same("\ua7f1".normalize("NFKC"), "S"); // new in Unicode 17
same(`a${"\u0301".repeat(9000)}\u0323`.normalize(), `\u1ea1${"\u0301".repeat(9000)}`);
same("e\u0301x".repeat(9000).normalize(), "éx".repeat(9000));

// A match of the bytes that straddles two code units is no match.
same(["\u0100\u0100\u0001".indexOf("\u0001"), "\u0001\u0100\u0100".lastIndexOf("\u0001")], [2, 0]);
for (const unit of ["a", "é"]) {
  for (const at of [2 ** 17 - 1, 2 ** 18 - 1, 2 ** 18]) {
    const s = `${unit.repeat(at)}xyz${unit.repeat(at)}`;
    same([s.indexOf("xyz"), s.lastIndexOf("xyz"), s.search(/xyz/), s.search(/[x-z]/), s.indexOf("", 1e9)], [at, at, at, at, s.length]);
  }
}

// A long part of a string shares its memory, and is a string like any other.
const part = `<${"é".repeat(200)}>`.slice(1, -1);
same([part === "é".repeat(200), { [part]: 1 }["é".repeat(200)], new Set([part]).has("é".repeat(200))], [true, 1, true]);
same(`é${"a".repeat(200)}`.slice(1) === "a".repeat(200), true);

same(["ab".padStart(7, "xé"), "ab".padEnd(3, "xé") === "abx", "é".repeat(0), "abc".repeat(3)], ["xéxéxab", true, "", "abcabcabc"]);
same([decodeURIComponent("\ud800%C3%A9%2F"), decodeURI("%2f%41"), encodeURI("é/ 😀")], ["\ud800é/", "%2fA", "%C3%A9/%20%F0%9F%98%80"]);
for (const bad of ["%", "%C3", "%C3x", "%C0%80", "%ED%A0%80", "%80", "%F4%90%80%80"]) throws(URIError, () => decodeURI(bad));
same([escape("é€ a"), unescape("%u20ac%41%u00%zz")], ["%E9%u20AC%20a", "€A%u00%zz"]);
same(["\u00a01.5e3x", "-.5e", "1e999", "-Infinityx", ".", "0x10", "1_0"].map((s) => `${parseFloat(s)}`), ["1500", "-0.5", "Infinity", "-Infinity", "NaN", "0", "1"]);
same([{ value: "a" }, { value: "b" }, { writable: true }].map((d) => Reflect.defineProperty(new String("a"), 0, d)), [true, false, false]);
const zeros = "0".repeat(5000);
same([parseInt(` -0x${zeros}1f`), parseInt(`${zeros}12é`), parseInt(`12 ${zeros}`), parseInt(`00x0${zeros}1`), parseInt(`0000x${zeros}`)], [-31, 12, 12, 0, 0]);
same([parseInt(`1${zeros}`, 2), parseInt(`x000${zeros}`, 36)].map(String), ["Infinity", "Infinity"]);
same([String.fromCodePoint(), String.fromCodePoint(97, "98") === "ab", String.fromCodePoint(97, 0x10ffff, 0xd800)], ["", true, "a\u{10ffff}\ud800"]);
