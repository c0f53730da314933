// Decodes UTF-8: long ASCII, long mixed text, short pieces, and a stream cut within characters.
const encoder = new TextEncoder();
const ascii = encoder.encode("The quick brown fox jumps over the lazy dog. ".repeat(1500));
const mixed = encoder.encode("Größe, 大きさ, размер and size 😀. ".repeat(1500));
const short = encoder.encode('{"event":"tick","n":12345}');
const decoder = new TextDecoder();
let total = 0;
for (let i = 0; i < 1500; i++) {
  total += decoder.decode(ascii).length + decoder.decode(mixed).length;
  for (let j = 0; j < 200; j++) total += decoder.decode(short).length;
  for (let at = 0; at < mixed.length; at += 16_001) total += decoder.decode(mixed.subarray(at, at + 16_001), { stream: true }).length;
  total += decoder.decode().length;
}
console.log(total);
