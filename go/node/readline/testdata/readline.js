const readline = require("readline");
const { PassThrough, Readable } = require("stream");

const chunks = ["a\r", "\nb\n\n", Buffer.from([0xc3]), Buffer.from([0xa9])];
assert.deepEqual(await Array.fromAsync(readline.createInterface({ input: Readable.from(chunks), crlfDelay: Infinity })), ["a", "b", "", "é"]);

const input = new PassThrough();
const output = new PassThrough({ encoding: "utf8" });
const terminal = readline.promises.createInterface({ input, output, terminal: true, completer: (typed) => [["plover", "plough"], typed] });
const answerTo = (keys) => {
  const answer = terminal.question("? ");
  input.write(keys);
  return answer;
};
assert.equal(await answerTo("bc\x01a\x05d\x1b[D\x7f\r"), "abd");
assert.ok(output.read().includes("? "));
assert.equal(await answerTo("one two\x17\x15three \x19\r"), "three one ");
assert.equal(await answerTo("a\x1b[A!\r"), "abd!", "up finds the last line with the same start");
assert.deepEqual(terminal.history, ["abd!", "three one ", "abd"]);

input.write("p\t");
await new Promise(setImmediate);
assert.equal(terminal.line, "plo");

const controller = new AbortController();
const abandoned = terminal.question("? ", { signal: controller.signal });
controller.abort();
await assert.rejects(abandoned, { name: "AbortError" });
terminal.close();
await assert.rejects(terminal.question("? "), { code: "ERR_USE_AFTER_CLOSE" });

const keyboard = new PassThrough();
const keys = [];
readline.emitKeypressEvents(keyboard);
keyboard.on("keypress", (_, { name, ctrl, shift }) => keys.push([name, ctrl, shift]));
for (const piece of ["Q\x1b[1", ";5C\x1b[15~"]) keyboard.write(piece);
assert.deepEqual(keys, [["q", false, true], ["right", true, false], ["f5", false, false]]);
