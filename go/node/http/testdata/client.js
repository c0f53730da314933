const { AsyncLocalStorage } = require("async_hooks");
const http = require("http");
const net = require("net");
const { once } = require("events");
const { text } = require("stream/consumers");

const server = http.createServer((request, response) => {
  if (request.url === "/never") return;
  if (request.url === "/cut") return void response.write("part", () => response.destroy());
  response.setHeader("Seen", `${request.url} ${request.headers["proxy-authorization"]}`);
  request.pipe(response);
});
const target = { host: "127.0.0.1", port: server.listen(0).address().port };
const answer = async (request) => (await once(request, "response"))[0];

{
  // Requests queue for one socket, and each is answered in its own async context.
  const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
  const storage = new AsyncLocalStorage();
  const sockets = new Set();
  const post = (body) =>
    new Promise((resolve) => {
      const request = http.request({ ...target, agent, method: "POST" }, async (response) => {
        sockets.add(response.socket);
        resolve(`${storage.getStore()}${await text(response)}`);
      });
      request.end(body);
    });
  assert.deepEqual(await Promise.all(["a", "b", "c"].map((name) => storage.run(name, post, name))), ["aa", "bb", "cc"]);
  assert.equal(sockets.size, 1);
  agent.destroy();
}

{
  const request = http.request({ ...target, method: "PUT", headers: { Expect: "100-continue" } });
  await once(request, "continue");
  const large = "x".repeat(1 << 20);
  assert.ok((await text(await answer(request.end(large)))) === large);
}

await assert.rejects(text(await answer(http.get({ ...target, path: "/cut" }))), { code: "ECONNRESET" });
await assert.rejects(answer(http.get({ ...target, path: "/never", signal: AbortSignal.timeout(5) })), { name: "AbortError" });
assert.throws(() => http.get({ ...target, path: "/a b" }), { code: "ERR_UNESCAPED_CHARACTERS" });

{
  // The server stands in for the proxy too.
  const proxyEnv = { HTTP_PROXY: `http://me:pw@127.0.0.1:${target.port}`, NO_PROXY: "127.0.0.0-127.0.0.9" };
  const agent = new http.Agent({ proxyEnv });
  const seen = async (options) => (await answer(http.get({ ...options, agent, path: "/p" }))).resume().headers.seen;
  assert.equal(await seen({ host: "localhost", port: target.port }), `http://localhost:${target.port}/p Basic bWU6cHc=`);
  assert.equal(await seen(target), "/p undefined");
}

{
  const babbler = net.createServer((socket) => socket.resume().end("SSH-2.0\r\n")).listen(0);
  await assert.rejects(answer(http.get({ ...target, port: babbler.address().port })), { code: "HPE_INVALID_CONSTANT" });
  babbler.close();
}

server.close().closeAllConnections();
