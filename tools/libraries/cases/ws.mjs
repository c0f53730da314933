// Flags: --allow-net=127.0.0.1
import { once } from "node:events";
import { WebSocket, WebSocketServer } from "ws";

const server = new WebSocketServer({ port: 0, host: "127.0.0.1", perMessageDeflate: true });
server.on("connection", socket => socket.on("message", (data, binary) => socket.send(data, { binary })));
await once(server, "listening");
const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`, "chat");
await once(client, "open");
for (const message of ["héllo", Buffer.alloc(70000, 7), "again ".repeat(500)]) {
  client.send(message);
  const [data, isBinary] = await once(client, "message");
  console.log(isBinary, data.equals(Buffer.from(message)));
}
client.close(4000, "done");
console.log(client.protocol, client.extensions, (await once(client, "close")).map(String));
server.close();
