const via = (status, to) => `${site}/redirect?${new URLSearchParams({ status, to })}`;
const causeOf = (promise) => promise.catch((error) => error.cause.message);

for (const [status, method, wanted] of [
  [301, "POST", "GET"],
  [302, "PUT", "PUT"],
  [303, "PUT", "GET"],
  [307, "POST", "POST"],
  [308, "POST", "POST"],
]) {
  const response = await fetch(via(status, "/echo#x"), { method, body: "text" });
  const got = await response.json();
  assert.deepEqual([response.redirected, response.url, got.method], [true, `${site}/echo`, wanted]);
  assert.deepEqual([got.body, "Content-Type" in got.headers], wanted === "GET" ? ["", false] : ["text", true]);
}

// Credentials stay with their origin.
const headers = { authorization: "a", cookie: "c", "x-other": "o" };
for (const origin of [site, other]) {
  const got = (await (await fetch(via(302, `${origin}/echo`), { headers })).json()).headers;
  assert.deepEqual(["Authorization" in got, "Cookie" in got, "X-Other" in got], [origin === site, origin === site, true]);
}

assert.equal((await (await fetch(via(302, "/echo/\u00e9"))).json()).target, "/echo/%C3%A9");
assert.equal((await fetch(via(302, "/next"), { redirect: "manual" })).headers.get("location"), "/next");
assert.match(await causeOf(fetch(via(302, "/echo"), { redirect: "error" })), /unexpected redirect/);
assert.match(await causeOf(fetch(via(302, ""))), /count exceeded/);
assert.match(await causeOf(fetch(via(302, "data:,x"))), /not to an HTTP URL/);
assert.match(await causeOf(fetch(via(302, site.replace("//", "//user@")))), /user name/);
assert.match(await causeOf(fetch(via(307, "/echo"), { method: "PUT", body: new Blob(["x"]).stream(), duplex: "half" })), /stream/);
