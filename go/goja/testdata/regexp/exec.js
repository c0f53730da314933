// One object, used on one string after another.
for (const flags of ["g", "gu"]) {
  const re = new RegExp("t(é)?(\\d)", flags);
  const step = (s) => [re.exec(s)?.[0], re.lastIndex];
  same([step("t1 té2"), step("t1 té2"), step("t3 t4 t5 t6"), step("t7")], [["t1", 2], ["té2", 6], ["t5", 8], [undefined, 0]]);
}

// Surrogates are characters of their own, unless the pattern works on code points.
const pair = "\ud800\udc00";
same([/\ud800/.test(pair), /\ud800/u.test(pair), /\udc00/u.test(pair), /^.$/u.test(pair)], [true, false, false, true]);
same(pair.replace(/\ud800/, "X"), "X\udc00");
same(`a${pair}b`.split(/\ud800/), ["a", "\udc00b"]);
same(pair.replace(/(?:)/gu, "-"), `-${pair}-`);
same(eval("/a\\\ud800/").source, "a\\\ud800");
same(new RegExp("/[/]\n\\\n").source, "\\/[/]\\n\\n");

const match = /(?<a>x)|(?<b>y)(?<a>z)?/d.exec("-yz");
same([[...match], match.index, match.groups], [["yz", undefined, "y", "z"], 1, { a: "z", b: "y" }]);
same([[...match.indices], match.indices.groups], [[[1, 3], undefined, [1, 2], [2, 3]], { a: [2, 3], b: [1, 2] }]);

same("abc".replace(/(?<n>b)/, "[$$|$&|$`|$'|$1|$01|$10|$2|$0|$<n>|$<m>|$<n|$]"), "a[$|b|a|c|b|b|b0|$2|$0|b||$<n|$]c");
same("abc".replace("b", "$1$<n>$&"), "a$1$<n>bc");
same("é😀".replaceAll("", "-"), "-é-\ud83d-\ude00-");

/(b)(x)?(c)/.test("abcd");
same(["$_", "$&", "$+", "$`", "$'", "$1", "$2", "$9"].map((name) => RegExp[name]), ["abcd", "bc", "c", "a", "d", "b", "", ""]);
/z/.test("abcd");
same(RegExp.$1, "b");

const fixed = Object.defineProperty(/a/g, "lastIndex", { value: 1, writable: false });
same(fixed.lastIndex, 1);
throws(TypeError, () => fixed.test("aa"));
throws(TypeError, () => "aa".replace(fixed, ""));

const recompiled = /a/;
recompiled.lastIndex = { valueOf: () => (recompiled.compile("(b)"), 0) };
same([...recompiled.exec("ab")], ["b", "b"]);

same(RegExp.escape("a1 .-\n\u2028\ud800😀"), "\\x611\\x20\\.\\x2d\\n\\u2028\\ud800😀");
throws(SyntaxError, () => new RegExp("(?:".repeat(2e6) + ")".repeat(2e6)));
