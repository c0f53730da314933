const http = require("http");
const net = require("net");
const { once } = require("events");
const { text } = require("stream/consumers");

/** Sends raw bytes to a new server, and gives all that comes back until it closes. */
async function exchange(input, listener, options = {}, prepare = () => {}) {
  const server = http.createServer(options, (request, response) => {
    response.sendDate = false;
    listener(request, response);
  });
  prepare(server.listen(0));
  const client = net.connect(server.address().port, "127.0.0.1");
  client.write(input, "latin1");
  const output = await text(client.setEncoding("latin1"));
  server.close();
  return output.replaceAll("\r\n", "|");
}
const get = (path, fields = "") => `GET ${path} HTTP/1.1\r\nHost: h\r\n${fields}\r\n`;
const last = "Connection: close\r\n";
const unreachable = () => assert.ok(false, "the request was let through");

// Pipelined responses keep their order, whichever is ready first.
assert.equal(
  await exchange(get("/slow") + get("/quick", last), (request, response) => {
    if (request.url === "/slow") setImmediate(() => response.end("1"));
    else response.end("2");
  }),
  "HTTP/1.1 200 OK|Connection: keep-alive|Keep-Alive: timeout=5|Content-Length: 1||1HTTP/1.1 200 OK|Connection: close|Content-Length: 1||2",
);

// Chunks and trailers, in both directions. The head is Latin-1 and the body UTF-8.
assert.equal(
  await exchange(`${get("/", `${last}Transfer-Encoding: chunked\r\n`)}2\r\nab\r\n0\r\nSum: 7\r\n\r\n`, async (request, response) => {
    const body = await text(request);
    response.writeHead(201, { Name: "é" }).addTrailers(request.trailers);
    response.end(`${body}é`);
  }),
  "HTTP/1.1 201 Created|Name: é|Connection: close|Transfer-Encoding: chunked||4|abÃ©|0|sum: 7||",
);

await exchange(get("/", `${last}Cookie: a\r\nCookie: b\r\nAge: 1\r\nAge: 2\r\nX: 1\r\nx: 2\r\n`), (request, response) => {
  assert.deepEqual(request.headers, { host: "h", connection: "close", cookie: "a; b", age: "1", x: "1, 2" });
  // Nothing that a program passes can add a line.
  assert.throws(() => response.setHeader("A", "b\r\nC: d"), { code: "ERR_INVALID_CHAR" });
  assert.throws(() => response.setHeader("A: b\r\nC", "d"), { code: "ERR_INVALID_HTTP_TOKEN" });
  assert.throws(() => response.writeHead(200, "a\r\nb"), { code: "ERR_INVALID_CHAR" });
  assert.throws(() => response.writeHead(200, "OK", { A: ["b", "\u010a"] }), { code: "ERR_INVALID_CHAR" });
  assert.throws(() => response.writeEarlyHints({ link: "</a>", a: "\n" }), { code: "ERR_INVALID_CHAR" });
  response.end();
});

// A request that nobody has looked at still ends, and one that is watched late says so.
await exchange(get("/", last), (request, response) => {
  response.end().on("close", () => request.on("end", assert.called()).on("close", assert.called()));
});
await exchange(get("/", last), (request, response) => {
  response.end().on("close", () => setImmediate(() => assert.ok(request.readableEnded && request.closed && !request.aborted)));
});

assert.equal(await exchange(get("/", "Content-Length: 1\r\nTransfer-Encoding: chunked\r\n"), unreachable), "HTTP/1.1 400 Bad Request|Connection: close||");
assert.match(await exchange("GET / HTTP/1.1\r\n\r\n", unreachable), /^HTTP\/1.1 400/);
assert.match(await exchange(get("/", `A: ${"a".repeat(200)}\r\n`), unreachable, { maxHeaderSize: 100 }), /^HTTP\/1.1 431/);
assert.match(await exchange("GET / HT", unreachable, { headersTimeout: 1, connectionsCheckingInterval: 20 }), /^HTTP\/1.1 408/);

const takeOver = (server) => server.on("upgrade", (request, socket, rest) => socket.end(`${request.headers.upgrade} got ${rest}`));
assert.equal(await exchange(`${get("/", "Connection: upgrade\r\nUpgrade: chat\r\n")}hello`, unreachable, {}, takeOver), "chat got hello");

{
  // A client that goes away aborts its request.
  const server = http.createServer().listen(0);
  const client = net.connect(server.address().port, "127.0.0.1");
  client.write(get("/", "Content-Length: 9\r\n"));
  const [request] = await once(server, "request");
  client.resetAndDestroy();
  await assert.rejects(text(request), { code: "ECONNRESET" });
  server.close();
}
