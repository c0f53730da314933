const data = await fetch("data:Text/HTML ; base64,aGk%3D#fragment");
assert.deepEqual([data.headers.get("content-type"), await data.text()], ["text/html", "hi"]);
assert.equal(await (await fetch("data:,%41%zz%4")).text(), "A%zz%4");
await assert.rejects(fetch("data:;base64,a"), TypeError);
await assert.rejects(fetch("file:///etc/passwd"), TypeError);

const url = URL.createObjectURL(new Blob(["0123456789"], { type: "a/b" }));
const part = await fetch(url, { headers: { range: "bytes=-3" } });
assert.deepEqual([part.status, part.headers.get("content-range"), await part.text()], [206, "bytes 7-9/10", "789"]);
await assert.rejects(fetch(url, { headers: { range: "bytes=10-" } }), TypeError);
const request = new Request(url);
URL.revokeObjectURL(url);
assert.equal(await (await fetch(request)).text(), "0123456789");
await assert.rejects(fetch(url), TypeError);

const abc = "sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=";
assert.equal(await (await fetch("data:,abc", { integrity: `md5-x ${abc}` })).text(), "abc");
await assert.rejects(fetch("data:,abd", { integrity: abc }), TypeError);
await assert.rejects(fetch("data:,abc", { integrity: `${abc} sha512-stronger` }), TypeError);

// An abort reaches a body that has come but has not been read.
const aborter = new AbortController();
const response = await fetch("data:,abc", { signal: aborter.signal });
aborter.abort();
await assert.rejects(response.text(), { name: "AbortError" });
