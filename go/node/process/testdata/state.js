assert.deepEqual(Object.keys(process.env), []);
process.env.COUNT = 3;
assert.equal(process.env.COUNT, "3");
assert.equal(require("util").inspect(process.env), "{ COUNT: '3' }");
assert.deepEqual(process.env, { COUNT: "3" });
process.env.TZ = "Asia/Kolkata";
assert.equal(new Date(0).getTimezoneOffset(), -330);

const fs = require("fs");
fs.mkdirSync("inner");
process.chdir("inner");
assert.equal(process.cwd(), `${scratch}/inner`);
assert.throws(() => process.chdir("none"), { code: "ENOENT", syscall: "chdir" });
assert.equal(process.umask("077"), 0o022);
fs.writeFileSync("private", "");
assert.equal(fs.statSync("private").mode & 0o777, 0o600);

assert.throws(() => process.setuid(0), { code: "EPERM" });
assert.throws(() => process.kill(process.pid + 1, 0), { code: "EPERM" });
assert.throws(() => (process.exitCode = 1.5), { code: "ERR_OUT_OF_RANGE" });
assert.equal(process.getBuiltinModule("node:fs"), fs);
assert.equal(global, globalThis);
