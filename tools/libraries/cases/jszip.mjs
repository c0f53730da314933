import { createHash } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { PassThrough } from "node:stream";
import JSZip from "jszip";

const zip = new JSZip();
const options = { date: new Date(1e12), createFolders: false };
zip.file("docs/naïve.txt", "text ".repeat(2000), options).file("bytes.bin", Uint8Array.of(1, 2, 3), options);
const archive = await buffer(zip.generateNodeStream({ compression: "DEFLATE" }).pipe(new PassThrough()));
console.log(archive.length, createHash("sha1").update(archive).digest("hex"));
for (const entry of Object.values((await JSZip.loadAsync(archive, { checkCRC32: true })).files)) {
  console.log(entry.name, entry.date, (await entry.async("uint8array")).length);
}
