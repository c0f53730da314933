const echo = async (path, init) => (await fetch(site + path, init)).json();

{
  const { method, headers } = await echo("/echo");
  assert.deepEqual([method, headers.Accept, headers["Accept-Encoding"]], ["GET", ["*/*"], ["gzip, deflate, br, zstd"]]);
}

// The target is sent as the URL Standard serializes it.
for (const path of ["/echo/a|b%2f[1]?q=%zz&r='", "/echo?", "/echo//a", "/echo/%C3%A9"]) {
  assert.equal((await echo(`${path}#fragment`)).target, new URL(site + path).href.slice(site.length));
}

for (const [body, text, type] of [
  ["\u00e9", "\u00e9", "text/plain;charset=UTF-8"],
  [new URLSearchParams({ a: "b c" }), "a=b+c", "application/x-www-form-urlencoded;charset=UTF-8"],
  [new Blob(["a", "b"], { type: "x/y" }), "ab", "x/y"],
  [Uint8Array.of(97, 98, 99).subarray(1), "bc", undefined],
]) {
  const got = await echo("/echo", { method: "PUT", body });
  assert.deepEqual([got.body, got.length, got.headers["Content-Type"]?.[0]], [text, new Blob([text]).size, type]);
}

{
  // A script cannot reframe a request, or address it to another host.
  const headers = { host: "other.test", "content-length": "1", "transfer-encoding": "chunked", upgrade: "h2c", connection: "upgrade" };
  const got = await echo("/echo", { method: "POST", body: "four", headers });
  assert.deepEqual([got.host, got.body, got.length, got.headers.Upgrade], [new URL(site).host, "four", 4, undefined]);
  assert.equal((await fetch(`${site}/echo`, { headers: { x: "\x01" } }).catch((error) => error)).cause.code, "ERR_INVALID_CHAR");
}

{
  const response = await fetch(`${site}/echo#fragment`, { method: "HEAD", headers: { "x-echo": "\xe9\xff" } });
  assert.deepEqual([response.url, response.statusText, response.body], [`${site}/echo`, "OK", null]);
  assert.equal(response.headers.get("x-echo"), "\xe9\xff");
  assert.throws(() => response.headers.delete("x-echo"), TypeError);
  assert.deepEqual((await echo("/echo", { referrer: `${other}/secret?path` })).headers.Referer, [`${other}/`]);
}

{
  // Both bodies stream at once.
  const { readable, writable } = new TextEncoderStream();
  const writer = writable.getWriter();
  const response = await fetch(`${site}/mirror`, { method: "POST", body: readable, duplex: "half" });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (const word of ["a", "b"]) {
    await writer.write(`${word}\n`);
    assert.equal((await reader.read()).value, word.toUpperCase());
  }
  await writer.close();
  assert.equal((await reader.read()).done, true);
}

{
  const response = await fetch(`${site}/bytes?size=700000`);
  const sizes = await Promise.all([response.clone().blob(), response.blob()]);
  assert.deepEqual([sizes[0].size, sizes[1].size], [700000, 700000]);
}
