// A server on loopback for the HTTP and API clients.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";

/** Calls use with the server's origin. By default, the server describes each request as JSON. */
export async function withServer(use, answer = describe) {
  const server = createServer(async (request, response) => answer(request, await text(request), response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    await use(`http://127.0.0.1:${server.address().port}`);
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

export function json(response, value, status = 200, headers = {}) {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(value));
}

function describe({ method, url, headers }, body, response) {
  if (url === "/moved") response.writeHead(302, { location: "/here" }).end();
  else if (url === "/missing") json(response, { error: "no such thing" }, 404);
  else if (url === "/gzip") response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync("squeezed ".repeat(5)));
  else json(response, { method, url, type: headers["content-type"]?.split(";")[0], trace: headers["x-trace"], body });
}

/** Sends a few requests to a server under test, and prints the answers. */
export async function probe(port, requests) {
  for (const [path, init] of requests) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { redirect: "manual", ...init });
    const headers = ["content-type", "etag", "location", "set-cookie"].map(name => response.headers.get(name));
    console.log(path, response.status, headers, await response.text());
  }
}

export const post = value => ({ method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(value) });
