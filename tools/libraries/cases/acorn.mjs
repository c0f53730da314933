import * as acorn from "acorn";

const options = { ecmaVersion: "latest", sourceType: "module", locations: true };
const show = tree => JSON.stringify(tree, (_, v) => typeof v === "bigint" || v instanceof RegExp ? String(v) : v);

console.log(show(acorn.parse(`import x, * as ns from "y" with { type: "json" };
export default class A extends ns.B { static #n = 1n; async *[x]({ a = 1, ...rest }) { for await (const 𐐀 of a?.b ?? []) yield* \`\${𐐀}\`; } }
const r = /(?<year>\\p{Nd}{4})[\\p{L}--[a-z]]/v;`, options)));

// Acorn reads its own source, as Function.prototype.toString gives it.
for (const [name, method] of Object.entries(acorn.Parser.prototype)) {
  if (typeof method === "function") console.log(name, show(acorn.parse(`(${method})`, { ecmaVersion: 2020 })));
}
for (const source of ["let a; let a", "1 = 2", "/(?<n>)\\k<m>/u", "class A { m() { this.#x } }", "`${"]) {
  try {
    acorn.parse(source, options);
  } catch (error) {
    console.log(error.name, error.message, error.loc);
  }
}
console.log([...acorn.tokenizer("a /= /b/g ** 0x1F", options)].map(token => token.type.label));
