const reason = new Error("enough");
const outcome = (promise) => promise.catch((error) => error);

assert.equal(await outcome(fetch(`${site}/echo`, { signal: AbortSignal.abort(reason) })), reason);
await assert.rejects(fetch(`${site}/hang`, { signal: AbortSignal.timeout(5) }), { name: "TimeoutError" });

for (const read of [(response) => response.text(), (response) => Array.fromAsync(response.body), (response) => response.clone().json()]) {
  const aborter = new AbortController();
  const reading = read(await fetch(`${site}/hang?after=x`, { signal: aborter.signal }));
  setTimeout(() => aborter.abort(reason), 1);
  assert.equal(await outcome(reading), reason);
}

await (await fetch(`${site}/hang?after=x`)).body.cancel();

{
  const aborter = new AbortController();
  const cancel = assert.called((given) => assert.equal(given, reason));
  const body = new ReadableStream({ pull: () => aborter.abort(reason), cancel }, { highWaterMark: 0 });
  assert.equal(await outcome(fetch(`${site}/count`, { method: "POST", body, duplex: "half", signal: aborter.signal })), reason);
}

{
  // A body that fails is not passed off as a whole one.
  const body = new ReadableStream({ start: (c) => c.enqueue(Uint8Array.of(1)), pull: (c) => c.error(reason) });
  assert.equal((await outcome(fetch(`${site}/count`, { method: "POST", body, duplex: "half" }))).cause, reason);
}
