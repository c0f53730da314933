import { parse, v3, v4, v5, v7, validate, version } from "uuid";

console.log(v3("example.com", v3.DNS), v5("https://example.com/é", v5.URL), parse(v5("x", v5.DNS)));
const ordered = Array.from({ length: 200 }, () => v7());
console.log(validate(v4()), version(v4()), new Set(ordered).size, `${ordered}` === `${ordered.toSorted()}`);
