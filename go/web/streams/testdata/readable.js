const pause = () => new Promise((resolve) => setTimeout(resolve));

{
  // A source is pulled only until the queue is full.
  let pulls = 0;
  const stream = new ReadableStream({ pull: (c) => c.enqueue("x".repeat(++pulls)) }, { highWaterMark: 5, size: (s) => s.length });
  await pause();
  assert.equal(pulls, 3);
  const reader = stream.getReader();
  assert.deepEqual(await reader.read(), { done: false, value: "x" });
  await pause();
  assert.equal(pulls, 3);
  await reader.read();
  await pause();
  assert.equal(pulls, 4);
  assert.throws(() => stream.getReader(), { name: "TypeError", code: "ERR_INVALID_STATE" });
}

{
  // Releasing a reader rejects its reads and loses no chunk.
  let controller;
  const stream = new ReadableStream({ start: (c) => (controller = c) });
  const reader = stream.getReader();
  const read = reader.read();
  reader.releaseLock();
  await assert.rejects(read, TypeError);
  await assert.rejects(reader.closed, TypeError);
  controller.enqueue(1);
  controller.close();
  assert.deepEqual(await Array.fromAsync(stream), [1]);
}

{
  // The source hears of a tee's cancellation once, with both reasons.
  const reasons = [];
  const [left, right] = new ReadableStream({ cancel: (reason) => void reasons.push(reason) }).tee();
  const first = right.cancel("right");
  await pause();
  assert.deepEqual(reasons, []);
  await Promise.all([first, left.cancel("left")]);
  assert.deepEqual(reasons, [["left", "right"]]);
}

{
  // Leaving a loop ends the generator behind the stream.
  let ended = false;
  async function* count() {
    try {
      for (let i = 0; ; i++) yield i;
    } finally {
      ended = true;
    }
  }
  for await (const n of ReadableStream.from(count())) if (n === 2) break;
  assert(ended);
  assert.deepEqual(await Array.fromAsync(ReadableStream.from([Promise.resolve("a"), "b"])), ["a", "b"]);
  assert.throws(() => ReadableStream.from(7), TypeError);
}

{
  // A long queue is read without recursion.
  let sum = 0;
  const stream = new ReadableStream({
    start(c) {
      for (let i = 0; i < 30_000; i++) c.enqueue(1);
      c.close();
    },
  });
  await stream.pipeTo(new WritableStream({ write: (n) => void (sum += n) }, { highWaterMark: Infinity }));
  assert.equal(sum, 30_000);
}
