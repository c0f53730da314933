// A size that fits no integer is still larger than the set.
for (const size of [2 ** 63, 1e300, Infinity]) {
  const other = { size, has: (v) => v === 1, keys: () => same("keys", "not called") };
  const set = new Set([1, 2]);
  same([[...set.difference(other)], [...set.intersection(other)]], [[2], [1]]);
  same([set.isSubsetOf(other), set.isSupersetOf(other), set.isDisjointFrom(other)], [false, false, false]);
}
throws(RangeError, () => new Set().union({ size: -(2 ** 63), has() {}, keys() {} }));

// Eviction behind an entry that stays.
{
  const cache = new Map([["pinned", 0], ...Array(100).keys().map((i) => [i, i])]);
  for (let i = 0; i < 100; i++) {
    const [, oldest] = cache.keys();
    same(oldest, i);
    cache.delete(oldest);
    cache.set(100 + i, 0);
  }
}

// A long part of a string is the same key as its copy.
{
  const whole = "é".repeat(2000) + "x";
  same(new Set([whole.slice(0, 1500), "é".repeat(1500), "é".repeat(750) + "é".repeat(750)]).size, 1);
}

{
  const map = new WeakMap([[Symbol.iterator, 1]]), set = new WeakSet([Symbol.match]);
  same([map.get(Symbol.iterator), new WeakMap().has(Symbol.iterator), set.has(Symbol.match)], [1, false, true]);
  same([map.delete(Symbol.iterator), map.delete(Symbol.iterator), map.getOrInsert(Symbol.iterator, 2)], [true, false, 2]);
  throws(TypeError, () => map.set(Symbol.for("registered"), 1));
}
