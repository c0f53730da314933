// Flags: --allow-read --allow-write=.
// Its copy looks at every folder above the destination.
import fs from "fs-extra";

await fs.outputJson("a/b/data.json", { é: [1] });
await fs.copy("a", "c");
await fs.move("c/b", "d/e");
fs.removeSync("a");
console.log(await fs.readJson("d/e/data.json"), await fs.pathExists("a"), fs.readdirSync(".", { recursive: true }).sort());
await fs.move("c", "d").catch(error => console.log(error.message));
