// load: acorn/dist/acorn.js
// The input is the library's own source.
const source = Object.values(acorn.Parser.prototype).filter((f) => typeof f === "function").map((f) => "(" + f + ");").join("\n");
let total = 0;
for (let round = 0; round < 3; round++) total += acorn.parse(source, { ecmaVersion: 2022, locations: true }).body.length;
print(total);
