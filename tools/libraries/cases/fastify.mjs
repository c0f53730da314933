// Flags: --allow-net=127.0.0.1
import Fastify from "fastify";
import { post, probe } from "./support/echo.mjs";

const user = { type: "object", properties: { name: { type: "string", minLength: 2 } }, required: ["name"] };
const app = Fastify();
await app.register(async api => api.post("/users", { schema: { body: user, response: { 200: user } } }, async ({ body }) => body), { prefix: "/v1" });
app.get("/files/*", async ({ params }) => params);
await app.listen({ port: 0, host: "127.0.0.1" });
await probe(app.server.address().port, [["/v1/users", post({ name: "Zoë", hidden: 1 })], ["/v1/users", post({ name: "" })], ["/files/a/b"], ["/none"]]);
console.log((await app.inject("/files/injected")).json());
await app.close();
