{
  const log = [];
  const key = { toString: () => (log.push("key"), "k") };
  Object.defineProperty({}, key, logged({ value: 1, enumerable: true }, log));
  same(log, ["key", "has enumerable", "get enumerable", "has configurable", "has value", "get value", "has writable", "has get", "has set"]);
}

{
  // A trap gets a fresh descriptor, and its answer is read once.
  let seen;
  Object.defineProperty(new Proxy({}, { defineProperty: (_, __, d) => (seen = d) }), "k", { extra: 1, enumerable: 1, value: 2 });
  same(Object.entries(seen), [["value", 2], ["enumerable", true]]);
  let reads = 0;
  const answer = { configurable: true, get value() { return ++reads; } };
  same(Object.getOwnPropertyDescriptor(new Proxy({}, { getOwnPropertyDescriptor: () => answer }), "k").value, 1);
}

{
  const log = [];
  Reflect.deleteProperty(new Proxy(logged({}, log), { deleteProperty: () => false }), "k");
  Object.preventExtensions(new Proxy(logged(Object.freeze({}), log), { preventExtensions: () => true }));
  same(log, ["isExtensible"]);
}

{
  const kept = [];
  const proxy = new Proxy(() => {}, { apply: (_, __, args) => kept.push(args) });
  ["a", "b"].forEach(proxy);
  same(kept.map((args) => args[0]), ["a", "b"]);
}

{
  const symbol = Symbol();
  const target = {};
  Reflect.set(target, { [Symbol.toPrimitive]: () => symbol }, 1);
  same(target[symbol], 1);
}

same([1, 1.0, -0, 0, NaN, NaN, "\u00e9", "\u00e9x".slice(0, 1), 1n, 1n].reduce((set, v) => set.add(v), new Set()).size, 5);
same([BigInt.asIntN(2 ** 53 - 1, -5n), BigInt.asUintN(2 ** 53 - 1, 5n), BigInt.asIntN(8, -128n), BigInt.asIntN(8, 128n)], [-5n, 5n, -128n, -128n]);
same("length" in BigInt.prototype, false);
throws(TypeError, () => BigInt());
