const { Readable } = require("node:stream");
const Papa = require("papaparse");

const result = Papa.parse('name;price;note\nTea;3.5;"say ""hi"""\nCafé;4;"two\nlines"\nshort', { header: true, dynamicTyping: true });
console.log(result.data, result.errors, result.meta.delimiter, Papa.unparse(result.data));
Readable.from(["a,b\n1,", "2\n3,4\n"])
  .pipe(Papa.parse(Papa.NODE_STREAM_INPUT, { header: true }))
  .on("data", row => console.log(row));
