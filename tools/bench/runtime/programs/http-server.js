// Answers requests with a little JSON.
const http = require("node:http");

let served = 0;
const server = http.createServer((request, response) => {
  served++;
  response.writeHead(200, { "content-type": "application/json" });
  response.end(JSON.stringify({ path: request.url, agent: request.headers["user-agent"] }));
  if (request.url === "/quit") server.close(() => console.log(served));
});
server.listen(0, "127.0.0.1", () => console.log(`listening ${server.address().port}`));
