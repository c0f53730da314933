{
  const headers = new Headers({ B: " 1\t", a: "x" });
  headers.append("b", "2");
  headers.append("Set-Cookie", "k=1");
  headers.append("set-cookie", "l=2");
  assert.deepEqual([...headers].map(String), ["a,x", "b,1, 2", "set-cookie,k=1", "set-cookie,l=2"]);
  assert.deepEqual(new Response(null, { headers }).headers.getSetCookie(), ["k=1", "l=2"]);
  assert.equal(new Request("http://a.test", { headers: { cookie: "k=1" } }).headers.get("cookie"), "k=1");

  for (const value of ["a\r\nInjected: 1", "a\nb", "a\rb", "a\0b", "a\u010ab"]) assert.throws(() => headers.set("x", value), TypeError);
  for (const name of ["", "a b", "a:", "a\n", "\u212a"]) assert.throws(() => headers.append(name, "v"), TypeError);
  assert.throws(() => new Response(null, { statusText: "OK\r\nInjected: 1" }), TypeError);
  assert.throws(() => new Request("http://a.test", { method: "GET / HTTP/1.1\r\n" }), TypeError);
}

{
  // A body behaves alike whether its stream is made before it is read or after.
  for (const early of [false, true]) {
    const response = new Response("\ufeffa\ud800");
    if (early) assert.equal(response.body.locked, false);
    const clone = response.clone();
    assert.equal(await response.text(), "a\ufffd");
    assert.deepEqual([response.bodyUsed, response.body.locked, clone.bodyUsed], [true, true, false]);
    await assert.rejects(response.text(), TypeError);
    assert.throws(() => response.clone(), TypeError);
    assert.equal((await clone.bytes()).length, 7);
  }
}

{
  const request = new Request("http://a.test/#f", { method: "post", body: ReadableStream.from([Uint8Array.of(49)]), duplex: "half" });
  const copy = new Request(request, { redirect: "manual" });
  assert.deepEqual([copy.method, copy.url, copy.redirect, request.bodyUsed], ["POST", "http://a.test/#f", "manual", true]);
  assert.equal(await copy.json(), 1);
  assert.throws(() => new Request("/relative"), { name: "TypeError", message: "Failed to parse URL from /relative" });
}

{
  async function* pieces() {
    yield "a";
    yield Uint8Array.of(98);
  }
  assert.equal(await new Response(pieces()).text(), "ab");
  await assert.rejects(new Response(ReadableStream.from(["text"])).text(), TypeError);
  const type = 'text/plain;charset=gbk, bad, Text/Plain;a="b,c"';
  assert.equal((await new Response("", { headers: { "content-type": type } }).blob()).type, 'text/plain;a="b,c";charset=gbk');
}

{
  const form = new FormData();
  form.append('na"me\n', "one\ntwo");
  form.append("file", new Blob(["\r\n--\r\n"], { type: "a/b" }), "\u00e9\\\x01.txt");
  form.append("", "");
  const entries = [...(await new Response(form).formData())];
  assert.deepEqual(entries[0], ['na"me\r\n', "one\r\ntwo"]);
  assert.deepEqual([entries[1][1].name, entries[1][1].type, await entries[1][1].text()], ["\u00e9\\\x01.txt", "a/b", "\r\n--\r\n"]);
  assert.deepEqual(entries[2], ["", ""]);
  const cut = new Response("--b\r\nContent-Disposition: form-data; name=a\r\n\r\nx", { headers: { "content-type": "multipart/form-data;boundary=b" } });
  await assert.rejects(cut.formData(), { name: "TypeError", message: /closing boundary/ });
}
