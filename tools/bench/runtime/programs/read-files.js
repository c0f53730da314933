// Reads small and large files: at once, by promise and as a stream.
const fs = require("node:fs");

async function main(folder) {
  const small = Array.from({ length: 100 }, (_, i) => `${folder}/${i}.txt`);
  for (const name of small) fs.writeFileSync(name, "a line of text\n".repeat(200));
  const large = `${folder}/large.bin`;
  fs.writeFileSync(large, Buffer.alloc(8 << 20));
  let total = 0;
  for (let round = 0; round < 30; round++) {
    for (let i = 0; i < 10; i++) for (const name of small) total += fs.readFileSync(name, "utf8").length;
    for (const bytes of await Promise.all(small.map((name) => fs.promises.readFile(name)))) total += bytes.length;
    total += fs.readFileSync(large).length;
    for await (const chunk of fs.createReadStream(large)) total += chunk.length;
  }
  console.log(total);
}
main(process.argv[2]);
