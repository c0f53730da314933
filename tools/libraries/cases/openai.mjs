// Flags: --allow-net=127.0.0.1
import OpenAI from "openai";
import { json, withServer } from "./support/echo.mjs";

await withServer(
  async baseURL => {
    const client = new OpenAI({ baseURL, apiKey: "test", maxRetries: 0 });
    const request = { model: "m", messages: [{ role: "user", content: "héllo" }] };
    console.log(await client.chat.completions.create(request));
    for await (const chunk of await client.chat.completions.create({ ...request, stream: true })) console.log(chunk.choices[0].delta);
    await client.models.retrieve("none").catch(error => console.log(error.constructor.name, error.message));
  },
  ({ method, url, headers }, body, response) => {
    if (method === "GET") return json(response, { error: { message: `no ${url}` } }, 404);
    if (!JSON.parse(body).stream) return json(response, { url, key: headers.authorization, body });
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const content of ["Bon", "jour ☀"]) response.write(`data: ${JSON.stringify({ choices: [{ delta: { content } }] })}\n\n`);
    response.end("data: [DONE]\n\n");
  },
);
