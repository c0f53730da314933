const through = (chunks, ...transforms) => Array.fromAsync(transforms.reduce((s, t) => s.pipeThrough(t), ReadableStream.from(chunks)));
const text = "the quick brown plover ".repeat(20_000);

for (const format of ["gzip", "deflate", "deflate-raw", "brotli"]) {
  const packed = await through([text], new TextEncoderStream(), new CompressionStream(format));
  assert.equal((await through(packed, new DecompressionStream(format), new TextDecoderStream())).join(""), text, format);

  const whole = Uint8Array.from(packed.flatMap((chunk) => [...chunk]));
  await assert.rejects(through([whole.subarray(0, -1)], new DecompressionStream(format)), { name: "TypeError", message: /unexpected end/ });
  await assert.rejects(through([whole, Uint8Array.of(0)], new DecompressionStream(format)), { name: "TypeError", message: /Trailing/ });
  await assert.rejects(through(["text"], new CompressionStream(format)), TypeError);
}
{
  // What was written stands, whatever then becomes of its buffer.
  const input = new Uint8Array(4 << 20).fill(7);
  const detach = new TransformStream({ transform: (chunk, c) => (input.buffer.detached || input.buffer.transfer(), c.enqueue(chunk)) });
  const chunks = await through([input], new CompressionStream("gzip"), detach, new DecompressionStream("gzip"));
  assert.equal(chunks.reduce((size, chunk) => size + chunk.length, 0), 4 << 20);
}
assert.throws(() => new CompressionStream("zip"), TypeError);

{
  // One small write is inflated only as far as it is read.
  const packed = await through([new Uint8Array(8 << 20)], new CompressionStream("gzip"));
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  let settled = false;
  const writing = writer.write(Uint8Array.from(packed.flatMap((chunk) => [...chunk]))).finally(() => (settled = true));
  const reader = readable.getReader();
  assert.equal((await reader.read()).value.length, 64 << 10);
  for (let turn = 0; turn < 20; turn++) await new Promise((resolve) => setTimeout(resolve));
  assert.equal(settled, false);
  await reader.cancel("enough");
  await writing;
  assert.equal(await writer.closed.catch((reason) => reason), "enough");
}
