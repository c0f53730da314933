// The helper that the other scripts rely on must be able to fail.
for (const [actual, expected] of [
  [{ a: 1 }, { a: 2 }], [{ a: 1 }, { b: 1 }], [{}, { a: undefined }], [NaN, null], [null, undefined], [0, -0], [1, 1n], [1, "1"],
  [[undefined], [,]], [[[NaN]], [[null]]], [new Map(), new Map()], [() => {}, () => {}], [Symbol("s"), Symbol("s")], [{}, []],
]) throws(Error, () => same(actual, expected));
same({ a: [NaN, { b: -0 }] }, { a: [NaN, { b: -0 }] });
