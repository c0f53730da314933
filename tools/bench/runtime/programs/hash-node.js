// Digests long and short inputs with Node's API.
const { createHash, createHmac } = require("node:crypto");

const long = Buffer.alloc(1 << 20, "plover");
let digest = "";
for (let i = 0; i < 200; i++) {
  digest = createHash(["sha256", "sha1", "md5", "sha512"][i % 4])
    .update(digest)
    .update(long)
    .digest("hex");
  for (let j = 0; j < 300; j++) digest = createHash("sha256").update(digest).digest("hex");
  for (let j = 0; j < 100; j++) digest = createHmac("sha256", "key").update(digest).digest("base64");
}
console.log(digest);
