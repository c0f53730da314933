const { Duplex, PassThrough, Readable, Writable, addAbortSignal, compose, isErrored, pipeline } = require("stream");
const { json, text } = require("stream/consumers");
const promises = require("stream/promises");

async function* double(source) {
  for await (const chunk of source) yield `${chunk}${chunk}`;
}

// A function at the end gives its value, and leaves no stray error behind.
assert.equal(await promises.pipeline(["a", "b"], double, new PassThrough(), text), "aabb");
pipeline(["a"], text, assert.called((error, value) => assert.deepEqual([error, value], [undefined, "a"])));

{
  // The first real error wins, and every stage is destroyed.
  const stages = [new Readable({ read: () => stages[0].push("x") }), new PassThrough()];
  stages.push(new Writable({ write: (chunk, encoding, done) => done(new Error("refused")) }));
  await assert.rejects(promises.pipeline(stages), /refused/);
  assert.deepEqual(stages.map((stage) => stage.destroyed), [true, true, true]);
}

{
  const kept = new PassThrough();
  await promises.pipeline(Readable.from(["a"]), kept, { end: false });
  assert.equal(kept.writableEnded, false);

  const controller = new AbortController();
  const waiting = promises.pipeline(new PassThrough(), new PassThrough(), { signal: controller.signal });
  controller.abort("enough");
  await assert.rejects(waiting, { name: "AbortError", cause: "enough" });
  await assert.rejects(promises.finished(new PassThrough().destroy()), { code: "ERR_STREAM_PREMATURE_CLOSE" });
}

assert.equal(await text(compose(double, new PassThrough(), double).end("a")), "aaaa");
assert.deepEqual(await json(Duplex.from(Promise.resolve("[1]"))), [1]);

{
  // Mapping runs as many at once as it is told, and keeps the order.
  let running = 0;
  let most = 0;
  const slowly = async (n) => {
    most = Math.max(most, ++running);
    for (let turn = n; turn < 6; turn++) await new Promise(setImmediate);
    running--;
    return n * n;
  };
  const numbers = () => Readable.from([1, 2, 3, 4, 5]);
  assert.deepEqual(await numbers().map(slowly, { concurrency: 3 }).toArray(), [1, 4, 9, 16, 25]);
  assert.equal(most, 3);
  assert.equal(await numbers().drop(1).filter((n) => n % 2).take(2).reduce((a, b) => a + b), 8);

  const source = numbers();
  assert.equal(await source.find((n) => n > 1), 2);
  await assert.rejects(promises.finished(source), { name: "AbortError" });
}

{
  // To the web and back.
  assert.equal(await text(Readable.fromWeb(Readable.toWeb(Readable.from([Buffer.from("there")])))), "there");
  const inner = new PassThrough();
  Writable.fromWeb(Writable.toWeb(inner)).end("back");
  assert.equal(await text(inner), "back");

  const web = addAbortSignal(AbortSignal.abort(), new ReadableStream());
  assert.ok(isErrored(web));
  await assert.rejects(promises.finished(web), { name: "AbortError" });
}
