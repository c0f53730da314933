// Steps of built-ins that scripts can observe and Test262 does not.

// trace returns what run did to the objects that spy and number made.
function trace(run) {
  const log = [];
  const spy = (target) => new Proxy(target, { get: (t, key) => (log.push(String(key)), t[key]) });
  const number = { [Symbol.toPrimitive]: (hint) => (log.push(hint), 1) };
  try { run(spy, number); } catch (e) { log.push(e.name); }
  return log.join();
}

// Wording an error runs no script.
for (const misuse of [
  (o) => [].map(o), (o) => new Promise(o), (o) => [].values().filter(o), (o) => Symbol.keyFor(o),
  (o) => Number.prototype.valueOf.call(o), (o) => Map.prototype.get.call(o), (o) => new Set().forEach(o),
  (o) => Object.defineProperty({}, "a", { get: o }), (o) => ({}).__defineGetter__("a", o),
  (o) => new Date()[Symbol.toPrimitive](o), (o) => [...{ [Symbol.iterator]: o }],
  (o) => Function.prototype.apply.call(1, null, o),
]) same(trace((spy) => misuse(spy({}))), "TypeError");
same(Reflect.deleteProperty(Object.freeze([Symbol()]), 0), false);

for (const [C, hint] of [[Number, "number"], [String, "string"], [Date, "default"]]) {
  same(trace((spy, n) => Reflect.construct(C, [n], spy(Object))), hint + ",prototype");
}
same(trace((spy) => Reflect.construct(BigInt, [], spy(Object))), "TypeError");
same(new (class extends Date { get next() { return +this + 1; } })(5).next, 6);
same(trace((spy) => new AggregateError(spy({}), "", spy({ cause: 1 }))), "cause,Symbol(Symbol.iterator),TypeError");
same(trace((spy, n) => 1n == n), "default");
same(trace((spy) => Iterator.prototype.drop.call({ next: () => spy({}) }, 1).next()), "done,done,value");

function F() {}
same(new F() instanceof new Proxy(F, {}), true);
same({} instanceof new Proxy(F, {}), false);
same(thrown(() => ({}) instanceof new Proxy({}, {})), "TypeError");

// Set methods copy the receiver at the specified moment.
let set = new Set([1, 2, 3]);
same([...set.difference({ size: 5, has: (x) => (set.clear(), x === 2), keys() {} })].join(), "1,3");
for (const method of ["union", "symmetricDifference"]) {
  set = new Set([1]);
  same([...set[method]({ size: 0, has() {}, keys: () => (set.add(9), [].values()) })].join(), "1,9");
}

// Arrays list their keys once, and keep their attributes when they change between dense and sparse.
same(Object.getOwnPropertyDescriptors([1, 2]).length.value, 2);
let a = Object.defineProperty([, , 1], 0, { enumerable: true, get() { a[1] = a.x = 5; return 0; } });
same(Object.values(a).join(), "0,1");
a = Object.defineProperty([], 1e5, { value: 1 });
a.length = 0;
same(a.length, 1e5 + 1);
a = [];
a[5000] = 0;
for (let i = 0; i < 5000; i++) Object.defineProperty(a, i, { get: () => i, configurable: i !== 1024 });
a.length = 0;
same(a.length, 1025);
a = [1, 2, 3];
a.length = { valueOf: () => (a[1e6] = 1) };
same(Object.keys(a).join(), "0");
same(Object.defineProperty(a, "length", { value: { valueOf: () => (a.length = 0, 1) } }).length, 1);
same(trace((spy, n) => { Object.freeze([]).length = n; }), "");

const text = Object.assign(new String("ab"), { 5: "x" });
same(Object.getOwnPropertyDescriptor(text, 5).value, "x");

const vanishing = new Proxy({ a: 1 }, { getOwnPropertyDescriptor(target) { delete target.a; } });
same(Object.freeze(vanishing), vanishing);

done();
