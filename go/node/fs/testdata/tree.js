const fs = require("fs");

assert.equal(fs.mkdirSync("src/deep/er", { recursive: true }), "src");
assert.equal(fs.mkdirSync("src/deep", { recursive: true }), undefined);
for (const name of ["src/a.js", "src/.hidden.js", "src/deep/b.js", "src/deep/er/c.txt"]) fs.writeFileSync(name, name);
fs.symlinkSync("a.js", "src/link");
fs.utimesSync("src/a.js", 1, new Date(2500));

assert.deepEqual(fs.globSync("src/**/*.js").sort(), ["src/a.js", "src/deep/b.js"]);
assert.deepEqual(fs.globSync("{a.js,deep/*/*}", { cwd: "src" }), ["a.js", "deep/er/c.txt"]);
assert.deepEqual(fs.globSync("src/**", { exclude: ["**/deep"] }).sort(), ["src", "src/a.js", "src/link"]);

await fs.promises.cp("src", "copy", { recursive: true, preserveTimestamps: true, verbatimSymlinks: true, filter: async (name) => !name.endsWith("er") });
assert.deepEqual(fs.readdirSync("copy", { recursive: true }), [".hidden.js", "a.js", "deep", "link", "deep/b.js"]);
assert.equal(fs.statSync("copy/link").mtimeMs, 2500);
assert.equal(fs.lstatSync("copy/link", { bigint: true }).isSymbolicLink(), true);
assert.throws(() => fs.cpSync("src", "src/deep/self", { recursive: true }), { code: "ERR_FS_CP_EINVAL" });

assert.throws(() => fs.rmSync("copy"), { code: "ERR_FS_EISDIR" });
fs.rmSync("copy", { recursive: true });
assert.equal(fs.statSync("copy", { throwIfNoEntry: false }), undefined);
assert.throws(() => fs.readdirSync(".."), { code: "ERR_ACCESS_DENIED", message: /--allow-read=/ });

const watcher = fs.watch("src", { recursive: true });
fs.writeFileSync("src/deep/new", "");
assert.deepEqual(await require("events").once(watcher, "change"), ["rename", "deep/new"]);
watcher.close();
