{
  const view = new DataView(new ArrayBuffer(8));
  view.setUint32(0, 0xcafebabe);
  view.setInt32(4, -42, true);
  same(new Uint8Array(view.buffer), [0xca, 0xfe, 0xba, 0xbe, 0xd6, 0xff, 0xff, 0xff]);
  same([view.getUint32(0, true), view.getInt32(4, true), view.getInt16(1)], [0xbebafeca, -42, -326]);
  same(new Uint16Array(view.buffer, 6, 1), [0xffff]);
}

// Numbers past 64 bits wrap exactly.
same(new Int32Array([2 ** 63 + 2 ** 11, -(2 ** 64) - 2 ** 12, 1e300, NaN, -1.9]), [2048, -4096, 0, 0, -1]);
same(new Uint8ClampedArray([0.5, 1.5, 254.5, -1, 1e9, NaN]), [0, 2, 254, 0, 255, 0]);
same(new BigInt64Array([-1n, 2n ** 64n + 5n, -(2n ** 63n) - 1n]), [-1n, 5n, 2n ** 63n - 1n]);

{
  const buffer = new ArrayBuffer(4, { maxByteLength: 64 });
  const tracking = new Uint8Array(buffer).fill(7);
  const fixed = new Uint8Array(buffer, 1, 3);
  buffer.resize(3);
  same([tracking.length, fixed.length, fixed[0]], [3, 0, undefined]);
  buffer.resize(5);
  same([tracking, fixed], [[7, 7, 7, 0, 0], [7, 7, 0]]);
  same(new Uint8Array(buffer.transfer(6)), [7, 7, 7, 0, 0, 0]);
  same(tracking.length, 0);
}

{
  // A comparator's -0 means equal.
  same(new Uint8Array([2, 1]).sort(() => -0), [2, 1]);
  same([2, 1].sort(() => -0), [2, 1]);
  const random = seeded(1);
  const odd = [NaN, -NaN, 0, -0, Infinity, -Infinity];
  const order = (x, y) => (x !== x) - (y !== y) || x - y || Object.is(y, -0) - Object.is(x, -0);
  for (const Type of [Int8Array, Uint8Array, Int16Array, Uint32Array, Int32Array, Float16Array, Float32Array, Float64Array]) {
    for (const length of [40, 700]) {
      const array = Type.from({ length }, () => (random(8) ? (random(2 ** 20) - 2 ** 19) / 16 : odd[random(6)]));
      const plain = [...array];
      same(array.toSorted(), plain.toSorted(order));
      for (const wanted of [...odd, plain[length - 3], 0.1, 256, -1, 1n, "0"]) {
        for (const method of ["indexOf", "lastIndexOf", "includes"]) same(array[method](wanted), plain[method](wanted));
      }
    }
  }
}

{
  const bytes = new Uint8Array([1, 2, 3, 4, 0, 0, 0, 0]);
  const wide = new Uint16Array(bytes.buffer);
  wide.set(bytes.subarray(0, 4));
  same(wide, [1, 2, 3, 4]);
}

{
  // An atomic operation on a narrow element leaves its neighbours alone.
  const shared = new Int8Array(new SharedArrayBuffer(3)).fill(-1);
  same([Atomics.add(shared, 1, 2), Atomics.compareExchange(shared, 2, 255, 9)], [-1, -1]);
  same(shared, [-1, 1, 9]);
}

{
  const bytes = new Uint8Array(3);
  throws(SyntaxError, () => bytes.setFromHex("aa\u00e90bb"));
  same(bytes, [0xaa, 0, 0]);
  same(bytes.setFromHex("010203\u00e9\u00e9").written, 3);
  throws(SyntaxError, () => Uint8Array.fromBase64("AAAA#"));
}

// NaN and Infinity are numeric keys, however they are written.
for (let i = 0; i < 3; i++) {
  const a = new Uint8Array(1);
  Uint8Array.prototype.__proto__.__proto__.NaN = "inherited";
  a.NaN = 1;
  a.Infinity = 2;
  same([a.NaN, a.Infinity, a["NaN"], Object.create(a).NaN, Object.keys(a)], [undefined, undefined, undefined, undefined, ["0"]]);
  delete Object.prototype.NaN;
}
