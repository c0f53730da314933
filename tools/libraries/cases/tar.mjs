// Flags: --allow-read=. --allow-write=.
import fs from "node:fs";
import * as tar from "tar";

fs.mkdirSync("in/deep", { recursive: true });
fs.mkdirSync("out");
fs.writeFileSync(`in/deep/${"long".repeat(30)}.txt`, "é".repeat(5000));
fs.writeFileSync("in/run.sh", "echo", { mode: 0o755 });
await tar.create({ file: "all.tgz", gzip: true, portable: true }, ["in"]);
const entries = [];
await tar.list({ file: "all.tgz", onReadEntry: ({ path, type, size }) => entries.push(`${path} ${type} ${size}`) });
await tar.extract({ file: "all.tgz", cwd: "out", strip: 1 });
console.log(entries.sort(), fs.readdirSync("out", { recursive: true }).sort(), fs.statSync("out/run.sh").mode.toString(8));
