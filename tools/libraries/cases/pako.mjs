import { gunzipSync, gzipSync } from "node:zlib";
import { deflate, gzip, inflate, ungzip } from "pako";

const text = JSON.stringify(Array.from({ length: 2000 }, (_, i) => ({ i, square: i * i })));
const same = bytes => new TextDecoder().decode(bytes) === text;
console.log([1, 6, 9].map(level => deflate(text, { level }).length), same(inflate(deflate(text))));
console.log(same(gunzipSync(gzip(text))), same(ungzip(gzipSync(text))));
