// Returns a function that calls one built-in, chosen by pick(n), with a receiver and arguments that it may not expect.
(function (pick) {
  const { apply, construct, ownKeys, getOwnPropertyDescriptor, getPrototypeOf } = Reflect;
  const resizable = () => new ArrayBuffer(16, { maxByteLength: 32 });
  // An argument that, once converted or called, pulls the ground from under the receiver.
  const saboteur = (result) => (victim) => {
    const act = () => {
      const buffer = ArrayBuffer.isView(victim) ? victim.buffer : victim;
      if (buffer instanceof ArrayBuffer) pick(2) && buffer.resizable ? buffer.resize(pick(4)) : buffer.transfer();
      else if (Array.isArray(victim)) victim.length = pick(2) * 1e5;
      else victim?.clear?.();
      return result;
    };
    return Object.assign(act, { valueOf: act, toString: act });
  };
  const makers = [
    ...[undefined, null, true, 0, -0, 1, -1, 2, 7, 1.5, NaN, Infinity, -Infinity, 2 ** 31, 2 ** 32, 2 ** 53, -(2 ** 63), 1e300, 1n, -(1n << 64n),
      "", "a", "0", "length", "é\ud800", "$&$1%", Symbol.iterator].map((v) => () => v),
    saboteur(0), saboteur(1), saboteur(3), saboteur(1n),
    () => ({}), () => ({ __proto__: null }), () => ({ length: 3, 1: 1 }), () => ({ length: 2 ** 53 }), () => ({ next() {}, size: 1, has() {}, keys() {} }),
    () => [], () => [3, , 1], () => [[1, 2], [3]], () => Object.assign([], { 1e5: 1 }), () => Object.freeze([1]), () => (function () { return arguments; })(1, 2),
    () => (x) => x, () => function () {}, () => class {}, () => Object.bind(), () => Array, () => new String("ab"), () => Object(1), () => Object(1n),
    () => /(a)|b/gy, () => new Date(0), () => new Date(NaN), () => new Error("e"), () => new Map([[1, 2]]), () => new Set([1, 2]), () => new WeakMap(), () => new WeakSet(),
    resizable, () => new SharedArrayBuffer(8), () => new Uint8Array(resizable()), () => new Float64Array(resizable(), 8, 1), () => new BigInt64Array(2), () => new DataView(resizable()),
    () => Promise.resolve(), () => [1, 2].values(), () => [1].values().map((x) => x), () => (function* () { yield 1; })(), () => (async function* () {})(),
    () => new Proxy([], {}), () => new Proxy(function () {}, {}), () => { const p = Proxy.revocable({}, {}); p.revoke(); return p.proxy; },
    () => new DisposableStack(), () => new AsyncDisposableStack(), () => "a".matchAll(/a/g),
    () => new Proxy(goValue("shared"), goValue("shared")), () => Object.create(goValue("sharedArray")), () => [goValue("sharedArray")],
    () => ({ [Symbol.iterator]: () => goValue("shared"), size: 1, has() {}, keys: () => goValue("shared") }),
    ...["slice", "ints", "array", "map", "typedMap", "struct", "func", "dynamic", "shared", "sharedArray"].map((kind) => () => goValue(kind)),
  ];

  // Each function is listed with the object that holds it, whose instances make the best receivers.
  const functions = [], seen = new Set([goValue]);
  function collect(o, name, holder) {
    if (Object(o) !== o || seen.has(o)) return;
    seen.add(o);
    if (typeof o === "function") functions.push({ f: o, name, holder });
    collect(getPrototypeOf(o), name + ".__proto__");
    for (const key of ownKeys(o)) {
      const { value, get, set } = getOwnPropertyDescriptor(o, key);
      for (const member of [value, get, set]) collect(member, `${name}.${String(key)}`, o);
    }
  }
  collect(globalThis, "globalThis");
  for (const sample of [[].values(), [].values().map(Object), new Map().keys(), new Set().keys(), "a".matchAll(/a/g), function* () {}, async function* () {}]) {
    collect(getPrototypeOf(sample), String(sample));
  }
  const samples = makers.map((make) => Object(make()));
  const inherits = (sample, holder) => { try { return {}.isPrototypeOf.call(holder, sample); } catch { return false; } };

  return (announce) => {
    const entry = functions[pick(functions.length)];
    const fitting = (entry.fitting ??= makers.filter((_, i) => inherits(samples[i], entry.holder)));
    const choose = (from) => from[pick(from.length)];
    const chosen = [choose(fitting.length && pick(4) ? fitting : makers), ...Array.from({ length: pick(5) }, () => choose(makers))];
    announce(`${entry.name} with makers ${chosen.map((make) => makers.indexOf(make))}`);
    const receiver = typeof entry.holder === "function" && pick(2) ? entry.holder : chosen[0]();
    const values = [];
    for (const make of chosen.slice(1)) values.push(make(values[0] && pick(2) ? values[0] : receiver));
    return entry.f.prototype && pick(2) ? construct(entry.f, values) : apply(entry.f, receiver, values);
  };
});
