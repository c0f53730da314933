// Flags: --allow-net=127.0.0.1
import { Octokit } from "@octokit/rest";
import { json, withServer } from "./support/echo.mjs";

await withServer(
  async baseUrl => {
    const octokit = new Octokit({ baseUrl, auth: "test" });
    console.log(await octokit.paginate(octokit.rest.issues.listForRepo, { owner: "o", repo: "r", labels: "a b" }));
    console.log((await octokit.rest.issues.create({ owner: "o", repo: "r", title: "é" })).data);
  },
  ({ method, url, headers }, body, response) => {
    const more = method === "GET" && !url.includes("page=2") ? { link: `<http://${headers.host}${url}&page=2>; rel="next"` } : {};
    json(response, [{ method, url, body, key: headers.authorization }], 200, more);
  },
);
