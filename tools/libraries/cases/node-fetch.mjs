// Flags: --allow-net=127.0.0.1
import fetch from "node-fetch";
import { withServer } from "./support/echo.mjs";

await withServer(async origin => {
  console.log(await (await fetch(`${origin}/form`, { method: "PUT", body: new URLSearchParams({ a: "1 2" }) })).json());
  const moved = await fetch(`${origin}/moved`);
  console.log(moved.redirected, (await moved.json()).url, await (await fetch(`${origin}/gzip`)).text(), (await fetch(`${origin}/missing`)).statusText);
  await fetch(origin, { signal: AbortSignal.abort() }).catch(error => console.log(error.name));
});
