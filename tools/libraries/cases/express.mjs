// Flags: --allow-net=127.0.0.1
import { once } from "node:events";
import express from "express";
import { post, probe } from "./support/echo.mjs";

const app = express().use(express.json());
app.get("/users/:id", (request, response) => response.cookie("seen", "1").json({ ...request.params, ...request.query }));
app.post("/users", (request, response) => response.status(201).send(`<p>${request.body.name}</p>`));
app.get("/old", (_, response) => response.redirect(301, "/users/1"));
app.get("/fail", async () => Promise.reject(new Error("broken")));
app.use((error, _request, response, _next) => response.status(error.status ?? 500).json({ error: error.type ?? error.message }));
const server = app.listen(0, "127.0.0.1");
await once(server, "listening");
await probe(server.address().port, [["/users/%C3%A9?sort=up"], ["/users", post({ name: "Zoë" })], ["/users", { ...post(), body: "{" }], ["/old"], ["/fail"], ["/none"]]);
server.close();
