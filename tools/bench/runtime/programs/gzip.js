// Compresses and decompresses JSON: a long text at once and as a stream, and short ones.
const zlib = require("node:zlib");

const rows = Array.from({ length: 2000 }, (_, i) => ({ id: i, name: `user ${(i * 7919) % 1000}`, score: (i * 104729) % 99991 }));
const long = Buffer.from(JSON.stringify(rows).repeat(10));
const short = long.subarray(0, 2000);

async function main() {
  let total = 0;
  for (let i = 0; i < 20; i++) {
    total += zlib.gunzipSync(zlib.gzipSync(long)).length;
    for await (const chunk of zlib.createGzip().end(long).pipe(zlib.createGunzip())) total += chunk.length;
    for (let j = 0; j < 200; j++) total += zlib.gunzipSync(zlib.gzipSync(short)).length;
  }
  console.log(total);
}
main();
