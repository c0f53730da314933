// Flags: --allow-read=. --allow-write=.
import fs from "node:fs";
import { glob, globSync } from "glob";

fs.mkdirSync("src/lib/.hidden", { recursive: true });
for (const name of ["src/a.js", "src/b.ts", "src/lib/c.js", "src/lib/c.test.js", "src/lib/.hidden/d.js"]) fs.writeFileSync(name, "");
console.log((await glob("**/*.{js,ts}", { ignore: "**/*.test.js" })).sort(), globSync("src/**/!(a).js", { dot: true }).sort());
