// Converts between Buffers and strings, long and short.
const long = "Größe and size, in a sentence of ordinary length. ".repeat(1300);
let total = 0;

function convert(text) {
  const bytes = Buffer.from(text);
  for (const encoding of ["base64", "hex", "latin1", "utf8"]) total += Buffer.from(bytes.toString(encoding), encoding).length;
}

for (let i = 0; i < 800; i++) {
  convert(long);
  for (let j = 0; j < 100; j++) convert(`session-${i}-${j}`);
}
console.log(total);
