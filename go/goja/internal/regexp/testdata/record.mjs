// Records Node's answers for seeded random patterns:
//
//   node record.mjs [SEED [COUNT]] > node.jsonl
//
// Each line is [pattern, flags, searches], where searches is null for a SyntaxError. A search
// is [input, lastIndex, the bounds of each group or null]. Texts are percent-encoded, with %uXXXX.
let state = Number(process.argv[2] ?? 1);
const count = Number(process.argv[3] ?? 2500);

function below(n) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * n);
}
const pick = (list) => list[below(list.length)];
const some = (most, make, separator = "") => Array.from({ length: 1 + below(most) }, make).join(separator);
const words = (text) => text.raw[0].trim().split(/\s+/);

const rare = [..."ABks1_ -\néÉſKßẞσςΣ😀😁𐐀𐐨", "\ud83d", "\ude00"];
const character = () => (below(4) ? pick(["a", "a", "b", "c"]) : pick(rare));
const escapes = words`\d \D \w \W \s \S \p{Lu} \P{Lu} \p{L} \p{sc=Greek} \n \x61 \u0062 \u{1F600} \ud83d \ud83d\ude00`;
const junk = words`
  ( ) [ ] { } [^ (? (?: (?< (?<a> (?<= (?! (?i (?-i: (?i-i: \k<a> \k \c \cA \c1 \0 \1 \2 \8 \07 \400 \x \u \u{ \p \p{
  \p{RGI_Emoji_Flag_Sequence} \q{ \b \B \- \/ \ - -- && & !! ^ $ . * + ? | {1} {2,1} {1, {,1} > a b z 0 \d \w`;

function classItem(sets, depth) {
  const kind = below(sets && depth > 0 ? 7 : 5);
  if (kind === 0) return pick(escapes);
  if (kind === 1) return pick(["a-c", "A-Z", "b-é", "\\0-a"]);
  if (kind === 5) return characterClass(sets, depth - 1);
  if (kind === 6) return `\\q{${some(3, () => some(3, () => pick(["a", "b", "c", "😀", ""])), "|")}}`;
  return character();
}

function characterClass(sets, depth) {
  return `[${below(4) ? "" : "^"}${some(3, () => classItem(sets, depth), sets ? pick(["", "", "--", "&&"]) : "")}]`;
}

// The i modifier is left out, because V8 14.6 applies it to the wrong parts of some patterns.
function term(sets, depth) {
  const kind = below(depth > 0 ? 16 : 10);
  if (kind === 0) return pick(words`^ $ \b \B`);
  if (kind === 15) return `(${pick(words`?= ?! ?<= ?<!`)}${disjunction(sets, depth - 1)})`;
  let atom = character();
  if (kind === 1) atom = pick(escapes);
  if (kind === 2) atom = characterClass(sets, 2);
  if (kind === 3) atom = below(3) ? "." : pick(words`\1 \1 \2 \k<x>`);
  if (kind >= 10) atom = `(${pick(["", "", "", "", "?:", "?:", "?:", "?<x>", "?<y>", "?m:", "?-s:", "?ms:"])}${disjunction(sets, depth - 1)})`;
  return below(5) < 3 ? atom : atom + pick(words`* * + + ? ? {2} {0} {0,2} {1,3} {2,}`) + pick(["", "", "?"]);
}

function disjunction(sets, depth) {
  return some(below(2) ? 1 : 3, () => (below(12) ? some(3, () => term(sets, depth)) : ""), "|");
}

const encode = (text) => text.replace(/[^ -$&-~]/g, (c) => `%u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);

function search(regexp) {
  const input = below(15) ? some(10, below(2) ? character : () => pick(["a", "a", "b", "c"])) : "";
  const from = below(3) ? 0 : below(input.length + 1);
  regexp.lastIndex = from;
  const bounds = regexp.exec(input)?.indices.flatMap((pair) => pair ?? [-1, -1]) ?? null;
  // V8 lets an empty match fall inside a surrogate pair, which the specification does not.
  const splits = (at) => at > 0 && input.codePointAt(at - 1) > 0xffff;
  return /[uv]/.test(regexp.flags) && [from, ...(bounds ?? [])].some(splits) ? [] : [[encode(input), from, bounds]];
}

for (let i = 0; i < count; i++) {
  const flags = pick(["", "", "i"]) + pick(["", "", "", "m", "s"]) + pick(["", "", "u", "v"]) + pick(["g", "g", "g", "y"]);
  const pattern = below(4) ? disjunction(flags.includes("v"), below(4)) : some(6, () => pick(junk));
  let regexp;
  try {
    regexp = new RegExp(pattern, `d${flags}`);
  } catch {
    // Recorded as null below.
  }
  console.log(JSON.stringify([encode(pattern), flags, regexp ? [1, 2, 3, 4].flatMap(() => search(regexp)) : null]));
}
