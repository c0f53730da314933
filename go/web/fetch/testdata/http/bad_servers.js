const text = async (path, query) => (await fetch(`${site}${path}?${new URLSearchParams(query)}`)).text();
const ok = "HTTP/1.1 200 OK\r\n";

for (const query of [
  { text: "" },
  { text: "not HTTP\r\n\r\n" },
  { text: `${ok}Content-Length: 5\r\nContent-Length: 6\r\n\r\n12345` },
  { text: `${ok}Content-Length: -1\r\n\r\n` },
  { text: ok, then: "X-Again: and again\r\n", times: 20_000 },
  { text: "HTTP/1.1 101 Switching Protocols\r\nConnection: upgrade\r\nUpgrade: x\r\n\r\n" },
]) {
  await assert.rejects(text("/raw", query), { name: "TypeError", message: "fetch failed" });
}

for (const rest of [
  "Content-Length: 6\r\n\r\n12345",
  "Content-Length: 999999999999999\r\n\r\n1",
  "Transfer-Encoding: chunked\r\n\r\n1\r\na\r\n",
  "Transfer-Encoding: chunked\r\n\r\nzz\r\n",
  "Content-Encoding: gzip\r\n\r\nplain text",
]) {
  await assert.rejects(text("/raw", { text: ok + rest }), { name: "TypeError", message: "terminated" });
}
assert.equal(await text("/raw", { text: `HTTP/1.1 103 Early Hints\r\n\r\n${ok}Content-Length: 2\r\n\r\n123` }), "12");

const coded = (label, formats, cut = 0) => text("/coded", [["label", label], ["cut", cut], ...formats.map((format) => ["format", format])]);
for (const [label, ...formats] of [
  ["GZIP", "gzip"],
  ["deflate", "deflate"],
  ["deflate", "deflate-raw"],
  ["br", "brotli"],
  ["zstd", "zstd"],
  ["gzip, identity, br", "gzip", "brotli"],
]) {
  assert.equal(await coded(label, formats), "coded text", label);
  await assert.rejects(coded(label, formats, 1), { message: "terminated" });
  assert.equal(await coded(label, formats, 1000), "");
}
assert.equal(await coded("gzip, unknown", []), "coded text");
await assert.rejects(coded(Array(6).fill("gzip").join(), []), { message: "fetch failed" });
