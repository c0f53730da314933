const fs = require("fs");
const { promisify } = require("util");

fs.writeFileSync("a", "héllo");
await fs.promises.appendFile("a", "2021", "hex");
assert.equal(await promisify(fs.readFile)("a", "utf8"), "héllo !");
assert.throws(() => fs.readFileSync("missing"), { code: "ENOENT", message: "ENOENT: no such file or directory, open 'missing'" });
assert.throws(() => fs.readFileSync("."), { code: "EISDIR", syscall: "read" });
assert.throws(() => fs.writeFileSync("a", "", { flag: "wx" }), { code: "EEXIST" });
assert.throws(() => fs.readFileSync("a\0"), { code: "ERR_INVALID_ARG_VALUE" });
await assert.rejects(fs.promises.readFile("a", { signal: AbortSignal.abort() }), { name: "AbortError" });

const fd = fs.openSync("a", "r+");
const bytes = new Uint8Array(4);
fs.writeSync(fd, "J", 0);
assert.equal(fs.readSync(fd, bytes, { offset: 1, length: 1 }), 1);
assert.deepEqual([...bytes], [0, 74, 0, 0]);
assert.equal((await promisify(fs.read)(fd, bytes, 0, 4, 6)).bytesRead, 2);
fs.closeSync(fd);
assert.throws(() => fs.fstatSync(fd), { code: "EBADF" });
// The process has descriptors with such numbers, and they are not the script's.
for (const other of [3, 4, 5, 6]) assert.throws(() => fs.writeSync(other, "x"), { code: "EBADF" });

{
  await using file = await fs.promises.open("b", "w+");
  await file.writeFile(["one\n", Buffer.from("two\n")]);
  assert.deepEqual(await Array.fromAsync(file.readLines({ start: 0 })), ["one", "two"]);
}
await require("stream/promises").pipeline(fs.createReadStream("b", { highWaterMark: 3 }), fs.createWriteStream("c"));
assert.equal(fs.readFileSync("c", "latin1"), "one\ntwo\n");
