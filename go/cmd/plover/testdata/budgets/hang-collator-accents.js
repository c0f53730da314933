// Collation can take quadratic time in a run of marks.
var N = globalThis.N ?? 1e6, s = "a" + "\u0301\u0316".repeat(N);
console.log(s.localeCompare(s + "b"));
