import { Hono } from "hono";
import { setCookie } from "hono/cookie";
import { etag } from "hono/etag";
import { streamText } from "hono/streaming";

const app = new Hono();
app.get("/posts/:id{[0-9]+}", etag(), c => (setCookie(c, "last", c.req.param("id")), c.json(c.req.query())));
app.post("/form", async c => c.json(await c.req.parseBody()));
app.get("/stream", c => streamText(c, async stream => void (await stream.writeln("one"), await stream.write("two"))));
const form = new FormData();
form.set("name", "Zoë");
for (const [path, init] of [["/posts/7?a=b"], ["/posts/x"], ["/form", { method: "POST", body: form }], ["/stream"]]) {
  const response = await app.request(path, init);
  console.log(response.status, [...response.headers], await response.text());
}
