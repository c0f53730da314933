const { Console } = require("console");
const { PassThrough, Writable } = require("stream");

const [stdout, stderr] = [new PassThrough({ encoding: "utf8" }), new PassThrough({ encoding: "utf8" })];
const own = new Console({ stdout, stderr, groupIndentation: 1, colorMode: true });
own.group("a");
[1].forEach((number) => own.log(number));
own.warn("b");
assert.deepEqual([stdout.read(), stderr.read()], ["a\n \x1b[33m1\x1b[39m\n", " b\n"]);
assert.ok(console instanceof Console);

const broken = new Writable({ write: assert.called((_chunk, _encoding, done) => done(new Error("full"))) });
new Console(broken).log("an error of the stream is not the script's");

// Test frameworks capture the global console in these two ways.
const written = [];
process.stdout.write = (text) => written.push(text);
console.log("%d apples", 2);
delete process.stdout.write;
const { log } = console;
console.log = (text) => written.push(text);
console.count("pears");
console.log = log;
assert.deepEqual(written, ["2 apples\n", "pears: 1"]);
