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

same(Object.prototype.toString.call(JSON.rawJSON(1)), "[object Object]");
same(Object.prototype.toString.call({ [Symbol.toStringTag]: "\ud800" }), "[object \ud800]");

// Date converts every argument, even after a NaN.
throws(TypeError, () => Date.UTC(NaN, 1n));
throws(TypeError, () => new Date(0).setHours(NaN, 0, 1n));

{
  // Weak collections agree with Map while keys come and go between several of them.
  const random = seeded(4);
  const keys = [{}, {}, {}, Symbol()];
  const pairs = Array.from({ length: 3 }, () => [new WeakMap(), new Map()]);
  for (let step = 0; step < 2000; step++) {
    const [weak, model] = pairs[random(3)];
    const key = keys[random(4)];
    if (random(2)) weak.set(key, step), model.set(key, step);
    else same(weak.delete(key), model.delete(key));
    for (const [w, m] of pairs) same([w.has(key), w.get(key)], [m.has(key), m.get(key)]);
  }
}

same([...new Set(Object.assign(["a", "b"], { [Symbol.iterator]: [].keys }))], [0, 1]);
