// Flags: --allow-net=127.0.0.1
import { once } from "node:events";
import { Readable } from "node:stream";
import Koa from "koa";
import { probe } from "./support/echo.mjs";

const app = new Koa({ keys: ["secret"], asyncLocalStorage: true });
app.use(async (context, next) => {
  await next();
  context.cookies.set("path", app.currentContext.path, { signed: true });
});
app.use(context => {
  context.assert(context.path !== "/private", 401, "who are you?");
  context.body = context.path === "/stream" ? Readable.from(["a", "b"]) : { query: context.query, wants: context.accepts("html", "json") };
});
const server = app.listen(0, "127.0.0.1");
await once(server, "listening");
await probe(server.address().port, [["/?a=1&a=2"], ["/stream"], ["/private"]]);
server.close();
