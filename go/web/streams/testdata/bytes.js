function byteStream(source = {}) {
  let controller;
  const stream = new ReadableStream({ type: "bytes", start: (c) => (controller = c), ...source });
  return [stream, controller];
}

{
  // Elements are put together across chunks, and the odd byte waits.
  const [stream, controller] = byteStream();
  const reader = stream.getReader({ mode: "byob" });
  const view = new Uint16Array(4);
  const read = reader.read(view, { min: 2 });
  assert(view.buffer.detached);
  controller.enqueue(Uint8Array.of(1, 1, 2));
  assert.equal(controller.byobRequest.view.length, 5);
  controller.enqueue(Uint8Array.of(2, 3));
  assert.deepEqual((await read).value, Uint16Array.of(0x101, 0x202));
  controller.close();
  await assert.rejects(reader.read(new Uint16Array(1)), TypeError);
}

{
  // What was filled for a released reader goes to the next.
  const [stream, controller] = byteStream();
  const first = stream.getReader({ mode: "byob" });
  const read = first.read(new Uint8Array(4));
  first.releaseLock();
  await assert.rejects(read, TypeError);
  const next = stream.getReader().read();
  controller.byobRequest.view.set([7, 8]);
  controller.byobRequest.respond(2);
  controller.enqueue(Uint8Array.of(9));
  assert.deepEqual((await next).value, Uint8Array.of(7, 8));
}

{
  // A default reader lends the source a buffer.
  let n = 0;
  const [stream] = byteStream({
    autoAllocateChunkSize: 16,
    pull(c) {
      c.byobRequest.view[0] = ++n;
      if (n === 3) c.close();
      c.byobRequest.respond(n === 3 ? 0 : 1);
    },
  });
  assert.deepEqual(await Array.fromAsync(stream), [Uint8Array.of(1), Uint8Array.of(2)]);
}

{
  // Each branch of a tee has its own bytes, and gets its buffer back at the end.
  const [stream, controller] = byteStream();
  const [left, right] = stream.tee().map((branch) => branch.getReader({ mode: "byob" }));
  controller.enqueue(Uint8Array.of(1, 2, 3));
  controller.close();
  const { value } = await left.read(new Uint8Array(8));
  value.fill(0);
  assert.deepEqual((await right.read(new Uint8Array(8))).value, Uint8Array.of(1, 2, 3));
  for (const reader of [left, right]) {
    const end = await reader.read(new Uint8Array(8));
    assert.deepEqual([end.done, end.value.length, end.value.buffer.byteLength], [true, 0, 8]);
  }
}

{
  const [, controller] = byteStream();
  assert.throws(() => controller.enqueue(new Uint8Array(0)), TypeError);
  assert.throws(() => controller.enqueue(new Uint8Array(new SharedArrayBuffer(1))), TypeError);
  assert.throws(() => new ReadableStream().getReader({ mode: "byob" }), TypeError);
}
