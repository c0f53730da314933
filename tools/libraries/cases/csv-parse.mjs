import { Readable } from "node:stream";
import { parse } from "csv-parse";
import { parse as parseSync } from "csv-parse/sync";

const rows = Array.from({ length: 500 }, (_, i) => `${i},"item, ${i}",${i * 1.5}\n`);
let total = 0;
for await (const row of Readable.from(["id,name,price\n", ...rows]).pipe(parse({ columns: true, cast: true }))) total += row.price;
console.log(total, parseSync("\ufeffa\tb\n1\tü\n", { bom: true, delimiter: "\t", columns: true }));
try {
  parseSync("a,b\n1");
} catch (error) {
  console.log(error.code, error.message);
}
