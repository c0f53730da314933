const { Duplex, PassThrough, Readable, Transform, Writable, duplexPair } = require("stream");
const { once } = require("events");
const { inherits } = require("util");

const closed = (stream) => new Promise((resolve) => stream.on("close", resolve));
function trace(stream, events) {
  const seen = [];
  for (const event of events.split(" ")) stream.on(event, () => seen.push(event));
  return seen;
}

{
  // Reads cut across chunks, and characters across bytes.
  const bytes = new Readable({ read() {} });
  for (const piece of ["ab", "cde", "f"]) bytes.push(piece);
  assert.equal(String(bytes.read(3)), "abc");
  assert.equal(bytes.read(9), null);
  bytes.unshift("X");
  assert.equal(String(bytes.read()), "Xdef");

  const text = new Readable({ encoding: "utf8", read() {} });
  for (const byte of Buffer.from("é€")) text.push(Buffer.of(byte));
  assert.equal(text.read(), "é€");
}

{
  // What is written meanwhile goes to _writev, and the end has its order.
  const batches = [];
  const sink = new Writable({
    highWaterMark: 3,
    writev(writes, done) {
      batches.push(writes.map(({ chunk }) => String(chunk)));
      setImmediate(done);
    },
  });
  const seen = trace(sink, "drain prefinish finish close");
  assert.deepEqual([sink.write("a"), sink.write("b"), sink.write("c")], [true, true, false]);
  await once(sink, "drain");
  await closed(sink.end());
  assert.deepEqual(batches, [["a"], ["b", "c"]]);
  assert.deepEqual(seen, ["drain", "prefinish", "finish", "close"]);
}

{
  // Every write hears of a failure.
  const sink = new Writable({ write: (chunk, encoding, done) => setImmediate(done, new Error("full")) });
  const heard = [];
  for (const chunk of "ab") sink.write(chunk, (error) => heard.push(error.message));
  sink.end((error) => heard.push(error.message));
  await once(sink, "error");
  assert.deepEqual(heard, ["full", "full", "full"]);
  assert.throws(() => new Writable().write(1), { code: "ERR_INVALID_ARG_TYPE" });
}

{
  // Destruction waits for construction.
  const steps = [];
  const stream = new Duplex({
    construct: (done) => setImmediate(() => done(void steps.push("built"))),
    destroy: (error, done) => done(void steps.push("released")),
  });
  await closed(stream.destroy());
  assert.deepEqual(steps, ["built", "released"]);
}

{
  // The slower of two destinations holds the source back.
  let made = 0;
  let lead = 0;
  let taken = 0;
  const source = new Readable({ objectMode: true, highWaterMark: 1, read: () => source.push(made < 50 ? made++ : null) });
  const slow = new Writable({
    objectMode: true,
    highWaterMark: 1,
    write(chunk, encoding, done) {
      lead = Math.max(lead, made - ++taken);
      setImmediate(done);
    },
  });
  const all = source.pipe(new PassThrough({ objectMode: true })).toArray();
  await closed(source.pipe(slow));
  assert.equal((await all).length, 50);
  assert.equal(taken, 50);
  assert.ok(lead <= 3, `the source ran ${lead} ahead`);
}

{
  // Constructors in the old style.
  function Shout() {
    Transform.call(this);
  }
  inherits(Shout, Transform);
  Shout.prototype._transform = (chunk, encoding, done) => done(null, String(chunk).toUpperCase());
  Shout.prototype._flush = (done) => done(null, "!");
  assert.equal((await new Shout().end("hey").toArray()).join(""), "HEY!");
  assert.ok(PassThrough() instanceof Writable);
}

{
  const [left, right] = duplexPair();
  left.end("over");
  assert.equal(String(await right.toArray()), "over");
}
