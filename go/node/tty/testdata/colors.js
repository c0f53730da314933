const { WriteStream, isatty } = require("tty");

const { getColorDepth, hasColors } = WriteStream.prototype;
const environments = [{}, { TERM: "xterm" }, { TERM: "xterm-256color" }, { COLORTERM: "truecolor" }, { TERM: "xterm", NO_COLOR: "1" }, { FORCE_COLOR: "2" }];
assert.deepEqual(environments.map((env) => getColorDepth(env)), [1, 4, 8, 24, 1, 8]);
assert.deepEqual([hasColors({ TERM: "xterm" }), hasColors(256, { TERM: "xterm" })], [true, false]);
assert.deepEqual([isatty(1), isatty(-1), process.stdout.isTTY], [false, false, undefined]);
assert.throws(() => new WriteStream(7), { code: "ERR_TTY_INIT_FAILED" });
