// Flags: --allow-net=127.0.0.1
import Anthropic from "@anthropic-ai/sdk";
import { withServer } from "./support/echo.mjs";

const events = [
  { type: "message_start", message: { id: "1", role: "assistant", content: [], usage: { input_tokens: 3, output_tokens: 0 } } },
  { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
  ...["Bon", "jour ☀"].map(text => ({ type: "content_block_delta", index: 0, delta: { type: "text_delta", text } })),
  { type: "content_block_stop", index: 0 },
  { type: "message_delta", delta: { stop_reason: "end_turn" }, usage: { output_tokens: 2 } },
  { type: "message_stop" },
];
await withServer(
  async baseURL => {
    const stream = new Anthropic({ baseURL, apiKey: "test" }).messages.stream({ model: "m", max_tokens: 9, messages: [{ role: "user", content: "hi" }] });
    console.log(JSON.stringify(await stream.on("text", text => console.log(text)).finalMessage()));
  },
  ({ url }, body, response) => {
    console.log(url, body);
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(events.map(event => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(""));
  },
);
