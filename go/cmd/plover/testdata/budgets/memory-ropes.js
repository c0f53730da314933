// One built-in reads every rope, and all of them would take 1.5 GiB.
var s = "é".repeat(4e6), a = [];
for (var i = 0; i < (globalThis.N ?? 200); i++) a.push(s + i);
console.log(Math.max(...a));
