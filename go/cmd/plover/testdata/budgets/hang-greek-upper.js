// Upper-casing Greek can take quadratic time in a run of marks.
var N = globalThis.N ?? 2e5;
console.log(("ά" + "\u0301".repeat(N)).toLocaleUpperCase("el").length);
