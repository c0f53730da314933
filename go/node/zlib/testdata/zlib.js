const zlib = require("zlib");
const { Readable } = require("stream");
const { buffer } = require("stream/consumers");
const { promisify } = require("util");

const data = Buffer.from(Array.from({ length: 20_000 }, (_, i) => `line ${i % 700}`).join("\n"));
const quick = { params: { [zlib.constants.BROTLI_PARAM_QUALITY]: 4 } };

for (const [Packer, Unpacker, options] of [
  ["Gzip", "Unzip"],
  ["Deflate", "Inflate", { dictionary: data.subarray(0, 500), level: 1 }],
  ["DeflateRaw", "InflateRaw", { windowBits: 9 }],
  ["BrotliCompress", "BrotliDecompress", quick],
  ["ZstdCompress", "ZstdDecompress"],
]) {
  const [pack, unpack] = [Packer, Unpacker].map((name) => name[0].toLowerCase() + name.slice(1));
  const streamed = await buffer(Readable.from([data.subarray(0, 9), data.subarray(9)]).pipe(new zlib[Packer](options)));
  assert(zlib[`${unpack}Sync`](streamed, options).equals(data), Packer);
  const packed = await promisify(zlib[pack])(data, options);
  assert((await buffer(zlib[`create${Unpacker}`](options).end(packed))).equals(data), Unpacker);

  await assert.rejects(promisify(zlib[unpack])(packed.subarray(0, -2), options), { code: "Z_BUF_ERROR", errno: -5 });
  await assert.rejects(buffer(new zlib[Unpacker](options).end(packed.subarray(0, -2))), { code: "Z_BUF_ERROR" });
  const limited = { ...options, maxOutputLength: data.length - 1 };
  assert.throws(() => zlib[`${unpack}Sync`](packed, limited), { code: "ERR_BUFFER_TOO_LARGE" });
  await assert.rejects(promisify(zlib[unpack])(packed, limited), { code: "ERR_BUFFER_TOO_LARGE" });
}

assert.equal(zlib.crc32("6789", zlib.crc32("12345")), 0xcbf43926);
assert.throws(() => zlib.gunzipSync("plain text"), { code: "Z_DATA_ERROR", message: "incorrect header check" });
assert.throws(() => zlib.brotliCompressSync("", { dictionary: data }), { message: /dictionaries are not supported/ });
assert.throws(() => zlib.zstdCompressSync("abc", { pledgedSrcSize: 2 }), { code: "ZSTD_error_srcSize_wrong" });

{
  // A stream that nobody reads inflates only what its buffer holds.
  const gunzip = zlib.createGunzip().end(zlib.gzipSync(Buffer.alloc(16 << 20)));
  for (let turn = 0; turn < 50; turn++) await new Promise(setImmediate);
  assert.equal(gunzip.readableLength, gunzip.readableHighWaterMark);
  assert.equal((await buffer(gunzip)).length, 16 << 20);
}

{
  // WebSocket libraries flush after each message and reset between them.
  const deflater = zlib.createDeflateRaw();
  for (const message of ["first", "second"]) {
    deflater.write(message);
    await new Promise((resolve) => deflater.flush(zlib.constants.Z_SYNC_FLUSH, resolve));
    const frame = deflater.read();
    assert.equal(frame.subarray(-4).toString("hex"), "0000ffff");
    assert.equal(`${zlib.inflateRawSync(frame, { finishFlush: zlib.constants.Z_SYNC_FLUSH })}`, message);
    deflater.reset();
  }
}

{
  // Archivers and image decoders drive a stream without waiting.
  const packed = zlib.gzipSync(data);
  const gunzip = new zlib.Gunzip();
  assert(Buffer.concat([packed.subarray(0, 99), packed.subarray(99)].map((part) => gunzip._processChunk(part, 0))).equals(data));

  function Limited() {
    zlib.Gunzip.call(this);
  }
  Object.setPrototypeOf(Limited.prototype, zlib.Gunzip.prototype);
  const limited = new Limited();
  const target = Buffer.alloc(8);
  limited._handle.writeSync(limited._finishFlushFlag, packed, 0, packed.length, target, 2, 6);
  assert.deepEqual([`${target}`, limited._writeState[0]], ["\0\0line 0", 0]);
}
