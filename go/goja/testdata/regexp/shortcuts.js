// An object with its own exec method goes through every step of the specification. One without
// takes shortcuts, and must give the same results.
const exec = RegExp.prototype.exec;
class Stepwise extends RegExp {
  exec(s) {
    return exec.call(this, s);
  }
}
const operations = [
  (re, s) => s.match(re),
  (re, s) => s.search(re),
  (re, s) => s.split(re),
  (re, s) => s.split(re, 2),
  (re, s) => s.replace(re, "<$1|$<x>|$`|$'>"),
  (re, s) => s.replace(re, (...args) => JSON.stringify(args)),
  (re, s) => re.global && [...s.matchAll(re)].map((m) => [m.index, ...m]),
];
for (const source of ["", "a", "a*", "(a)|(b)", "(?<x>.)\\1?", "$", "\\b", "(?<=a)", "[^a]+?"]) {
  for (const flags of ["", "g", "y", "gy", "gu"]) {
    for (const s of ["", "a", "aab,ba", "b😀aé"]) {
      for (const operation of operations) {
        const [plain, stepwise] = [RegExp, Stepwise].map((type) => {
          const re = new type(source, flags);
          re.lastIndex = 1;
          return [operation(re, s), re.lastIndex];
        });
        same(plain, stepwise, `/${source}/${flags} on ${s}, ${operation}:`);
      }
    }
  }
}

// Each way of changing what the methods read must be noticed, even after a shortcut has been taken.
const replaced = (re) => "aa".replace(re, "b");
same(replaced(/a/g), "bb");
same(replaced(Object.assign(/a/g, { exec: () => null })), "aa");
same(replaced(Object.defineProperty(/a/g, "flags", { value: "" })), "ba");
same(replaced(Object.setPrototypeOf(/a/g, { __proto__: RegExp.prototype, exec: () => null })), "aa");
RegExp.prototype.exec = () => null;
same(replaced(/a/g), "aa");
RegExp.prototype.exec = exec;
same(replaced(/a/g), "bb");
Object.defineProperty(RegExp.prototype, "global", { get: () => false });
same(/a/g.flags, "");
delete RegExp.prototype.flags;
same(replaced(/a/g), "ba");
