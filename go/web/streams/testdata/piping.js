const pause = () => new Promise((resolve) => setTimeout(resolve));

{
  // A sink that is busy holds the source back, and an abort waits for it.
  const log = [];
  const busy = Promise.withResolvers();
  const aborter = new AbortController();
  let n = 0;
  const source = new ReadableStream({ pull: (c) => c.enqueue(++n), cancel: (why) => log.push(`cancel ${why}`) }, { highWaterMark: 0 });
  const sink = new WritableStream({ write: (chunk) => log.push(chunk) && busy.promise, abort: (why) => log.push(`abort ${why}`) });
  const piping = source.pipeTo(sink, { signal: aborter.signal });
  await pause();
  aborter.abort("enough");
  await pause();
  assert.deepEqual([n, log], [1, [1]]);
  busy.resolve();
  assert.equal(await piping.catch((reason) => reason), "enough");
  assert.deepEqual(log, [1, "abort enough", "cancel enough"]);
  assert(!source.locked && !sink.locked);
}

{
  // A transformer's error reaches both ends.
  const error = new Error("bad chunk");
  const cancel = assert.called((reason) => assert.equal(reason, error));
  const source = new ReadableStream({ pull: (c) => c.enqueue(0), cancel });
  await assert.rejects(Array.fromAsync(source.pipeThrough(new TransformStream({ transform: () => Promise.reject(error) }))), error);
}

{
  // Characters survive being cut anywhere, in both directions.
  const text = "a\u00e9\u20ac\u{1f600}";
  const bytewise = new TransformStream({ transform: (bytes, c) => bytes.forEach((byte) => c.enqueue(Uint8Array.of(byte))) });
  const stream = ReadableStream.from(text.split("")).pipeThrough(new TextEncoderStream()).pipeThrough(bytewise);
  assert.deepEqual(await Array.fromAsync(stream.pipeThrough(new TextDecoderStream())), [...text]);
}

{
  // A transferred stream gives clones.
  const chunk = { deep: [1] };
  const stream = ReadableStream.from([chunk]);
  const [clone] = await Array.fromAsync(structuredClone(stream, { transfer: [stream] }));
  assert(clone !== chunk);
  assert.deepEqual(clone, chunk);

  const transform = new TransformStream({ transform: (n, c) => c.enqueue(n * 2) });
  const moved = structuredClone(transform, { transfer: [transform] });
  assert.throws(() => structuredClone(transform, { transfer: [transform] }), { name: "DataCloneError" });
  assert.deepEqual(await Array.fromAsync(ReadableStream.from([1, 2]).pipeThrough(moved)), [2, 4]);

  const twice = new TransformStream();
  assert.throws(() => structuredClone(twice, { transfer: [twice, twice.writable] }), { name: "DataCloneError" });

  const functions = ReadableStream.from([() => {}]);
  await assert.rejects(Array.fromAsync(structuredClone(functions, { transfer: [functions] })), { name: "DataCloneError" });
}

{
  // Nothing depends on what scripts do to prototypes.
  const { then } = Promise.prototype;
  const { push } = Array.prototype;
  let seen = "";
  Promise.prototype.then = Array.prototype.push = () => {
    throw new Error("patched");
  };
  try {
    const [branch] = ReadableStream.from("ab").tee();
    await branch.pipeThrough(new TransformStream()).pipeTo(new WritableStream({ write: (chunk) => void (seen += chunk) }));
  } finally {
    Promise.prototype.then = then;
    Array.prototype.push = push;
  }
  assert.equal(seen, "ab");
}
