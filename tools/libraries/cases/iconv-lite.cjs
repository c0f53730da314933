const { Readable } = require("node:stream");
const iconv = require("iconv-lite");

for (const [encoding, text] of [["win1251", "Привет"], ["shift_jis", "こんにちは"], ["gb18030", "你好𠀀"], ["utf-16be", "a😀"], ["utf7", "é"]]) {
  const bytes = iconv.encode(text, encoding);
  console.log(bytes, iconv.decode(bytes, encoding));
}
Readable.from([Buffer.of(0x82), Buffer.of(0xa0)]).pipe(iconv.decodeStream("shift_jis")).collect(console.log);
