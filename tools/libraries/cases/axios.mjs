// Flags: --allow-net=127.0.0.1
import axios from "axios";
import { withServer } from "./support/echo.mjs";

await withServer(async baseURL => {
  for (const adapter of ["http", "fetch"]) {
    const client = axios.create({ baseURL, adapter, proxy: false, timeout: 60000, headers: { "x-trace": adapter } });
    console.log((await client.post("/items", { name: "é" }, { params: { tags: ["a", "b"] } })).data);
    console.log((await client.get("/moved")).data.url, (await client.get("/gzip")).data);
    console.log((await client.postForm("/form", { field: "value" })).data.type);
    await client.get("/missing").catch(error => console.log(error.code, error.message, error.response.data));
  }
});
