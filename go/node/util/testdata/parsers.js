const { MIMEType, parseArgs, parseEnv } = require("util");

const options = { verbose: { type: "boolean", short: "v" }, out: { type: "string", short: "o", multiple: true }, color: { type: "boolean", default: true } };
const parsed = parseArgs({ options, allowPositionals: true, allowNegative: true, args: ["-voa", "--out", "b", "--no-color", "--", "-v"] });
assert.deepEqual({ ...parsed.values }, { verbose: true, out: ["a", "b"], color: false });
assert.deepEqual(parsed.positionals, ["-v"]);
assert.throws(() => parseArgs({ options, args: ["--loud"] }), { code: "ERR_PARSE_ARGS_UNKNOWN_OPTION" });
assert.throws(() => parseArgs({ options, args: ["-o", "-v"] }), { code: "ERR_PARSE_ARGS_INVALID_OPTION_VALUE" });

assert.deepEqual({ ...parseEnv("# note\r\nexport A = 1 # one\nB=\"x\\ny # kept\"\nstray\nC='p\nq'\nD=") }, { A: "1", B: "x\ny # kept", C: "p\nq", D: "" });

const type = new MIMEType(' Text/HTML ; Charset="a\\"b"x; charset=c; empty=; ok=1 ');
assert.equal(String(type), 'text/html;charset="a\\"b";ok=1');
assert.throws(() => new MIMEType("text"), { code: "ERR_INVALID_MIME_SYNTAX" });

// What a MIME type is written as reads back the same.
let seed = 5;
const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
for (let i = 0; i < 500; i++) {
  const written = String(new MIMEType(`a/b;${Array.from({ length: random(14) }, () => 'ab;="\\ é'[random(8)]).join("")}`));
  assert.equal(String(new MIMEType(written)), written);
}
