const net = require("net");
const { once } = require("events");
const { buffer, text } = require("stream/consumers");

async function serve(options, listener, where = { port: 0, host: "127.0.0.1" }) {
  const server = net.createServer(options, listener).listen(where);
  await once(server, "listening");
  return server;
}
const connect = (server) => net.connect(server.address().port, "127.0.0.1");

{
  // More than the system's buffers hold, both ways at once, and each side closed by itself.
  const server = await serve({ allowHalfOpen: true }, (socket) => socket.pipe(socket));
  const sent = Buffer.alloc(8 << 20, "0123456789abcdefg");
  const client = net.connect({ port: server.address().port, host: "localhost" }).end(sent);
  assert.ok(sent.equals(await buffer(client)));
  assert.deepEqual([client.bytesWritten, client.bytesRead], [sent.length, sent.length]);

  const second = net.createServer().listen(server.address().port, "127.0.0.1");
  assert.equal((await once(second, "error"))[0].code, "EADDRINUSE");
  const { port } = server.address();
  await once(server.close(), "close");
  await assert.rejects(once(net.connect(port, "127.0.0.1"), "connect"), { code: "ECONNREFUSED", syscall: "connect", port });
}

{
  // Connections arrive in the order they were made, and text keeps its encoding.
  let count = 0;
  const server = await serve({}, (socket) => {
    socket.cork();
    socket.write("é", "latin1");
    socket.write("ff", "hex");
    socket.end(Buffer.of(count++));
  });
  const answers = await Promise.all(Array.from({ length: 8 }, () => buffer(connect(server))));
  answers.forEach((answer, index) => assert.deepEqual([...answer], [0xe9, 0xff, index]));
  server.close();
}

{
  const server = await serve({}, (socket) => socket.once("data", () => socket.resetAndDestroy()));
  const client = connect(server).setTimeout(1);
  await once(client, "timeout");
  client.write("x");
  assert.equal((await once(client, "error"))[0].code, "ECONNRESET");
  server.close();
}

{
  // The addresses of a name are tried in turn.
  const server = await serve({}, (socket) => socket.end("found"));
  const blockList = new net.BlockList();
  blockList.addAddress("::1", "ipv6");
  const lookup = (name, options, callback) => callback(null, [{ address: "::1", family: 6 }, { address: "127.0.0.1", family: 4 }]);
  assert.equal(await text(net.connect({ host: "localhost", port: server.address().port, lookup, blockList })), "found");
  server.close();
}

{
  // A name in the working folder, as the whole path may be too long for a socket.
  const server = await serve({}, (socket) => socket.end("local"), { path: "s" });
  assert.equal(await text(net.connect("s")), "local");
  server.close();
}
