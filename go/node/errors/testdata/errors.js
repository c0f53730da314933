const { EventEmitter } = require("events");
const { Readable } = require("stream");
const util = require("util");

const caught = (run) => {
  try {
    run();
  } catch (error) {
    return error;
  }
};

const error = caught(() => require("path").join(7));
assert.equal(error.name, "TypeError");
assert.deepEqual(Object.keys(error), ["code"]);
assert.equal(String(error), 'TypeError [ERR_INVALID_ARG_TYPE]: The "path" argument must be of type string. Received type number (7)');
assert.equal(error.stack.split("\n")[0], String(error));

assert.throws(() => Buffer.byteLength(new Map()), { message: /of type string or an instance of Buffer or ArrayBuffer\. Received an instance of Map$/ });
assert.throws(() => Buffer.alloc(-(2 ** 33)), { code: "ERR_OUT_OF_RANGE", message: /Received -8_589_934_592$/ });
assert.throws(() => require("fs").readFileSync("absent"), { errno: -2, message: "ENOENT: no such file or directory, open 'absent'" });

// The older way to inherit initialises the very object, and gives each its own state.
function Counter() {
  Readable.call(this, { objectMode: true });
}
util.inherits(Counter, Readable);
const [first, second] = [new Counter(), new Counter()];
first.on("tick", assert.called(() => {}));
assert.equal(second.emit("tick"), false);
assert.equal(first.emit("tick"), true);
assert.equal(first.readableObjectMode, true);
assert.ok(Readable() instanceof EventEmitter);

process.once("warning", assert.called((warning) => assert.equal(warning.code, "OLD1")));
const old = util.deprecate((a) => a + 1, "it is old", "OLD1");
assert.equal(old(1) + old(2), 5);
