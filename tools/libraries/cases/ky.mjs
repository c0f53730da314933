// Flags: --allow-net=127.0.0.1
import ky from "ky";
import { json, withServer } from "./support/echo.mjs";

let attempts = 0;
await withServer(
  async origin => {
    console.log(await ky.put(`${origin}/flaky`, { json: { a: 1 }, searchParams: { q: "x y" }, timeout: false, retry: { delay: () => 1 } }).json());
    await ky(`${origin}/missing`, { timeout: false }).catch(error => console.log(error.name, error.response.status));
  },
  ({ url }, body, response) => json(response, { url, body, attempts }, url === "/missing" ? 404 : ++attempts < 3 ? 503 : 200),
);
