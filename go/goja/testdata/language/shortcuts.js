// A dictionary that has been read often is still seen to gain, lose and regain a key.
{
  const base = { key: "inherited" }, table = Object.create(base), read = (o) => [o.key, o["ke" + "y"], o.other].join();
  for (let i = 0; i < 200; i++) table["k" + i] = i;
  const settle = (want) => { for (let i = 0; i < 40; i++) same(read(table), want); };
  settle("inherited,inherited,");
  table.key = "own";
  settle("own,own,");
  delete table.key;
  settle("inherited,inherited,");
  Object.defineProperty(table, "other", { value: 1 });
  table.key = "again";
  settle("again,again,1");
}

// What a setter or a class's initializer returns goes nowhere.
{
  class A {
    field = this.log = [];
    set x(v) { this.log.push(v, arguments.length); return "dropped"; }
    set deep(n) { return n ? this.recur(n) : "dropped"; }
    recur(n) { this.deep = n - 1; return n; }
  }
  for (let i = 0; i < 3; i++) {
    const a = new A();
    same(a.x = i, i);
    same(a.deep = 1500, 1500);
    same(a.log.join(), i + ",1");
  }
}

// A bound function keeps the name and length that its target had.
{
  const target = Math.max.bind(null, 1), bound = target.bind(null);
  Object.defineProperty(target, "name", { value: "changed" });
  same(bound.name + bound.length, "bound bound max1");
}

for (const [n, below] of [[0n, true], [-5n, true], [7n, false], [2n ** 62n, false], [-(2n ** 62n), true], [2n ** 64n, false], [-(2n ** 64n), true]]) {
  let next = n;
  same(n < 7, below);
  same(n == 7, n === 7n);
  same(++next - n, 1n);
}

// Arguments are those of the call, though the array that they came from changes.
{
  const list = [1, 2, 3];
  function first() { list[0]++; return arguments[0] + arguments.length; }
  for (let i = 1; i < 4; i++) same(first.apply(null, list), i + 3);
  const rest = (a, ...others) => others.join();
  for (let n = 0; n < 14; n++) same(rest(...Array(n).keys()), [...Array(n).keys()].slice(1).join());
}

// A callback that throws, suspends or calls the same method again leaves no trace in the method's next call.
for (let i = 0; i < 3; i++) {
  same(thrown(() => [1, 2].map((x) => x > 1 && null.x)), "TypeError");
  same([1, , 3].map((x) => [x, x].reduce((a, b) => a + b)).join(), "2,,6");
  same([1, 2].map(function* (x) { yield x; }).map((g) => g.next().value).join(), "1,2");
  same([1, 2].filter(async () => { await 0; }).length, 2);
  same([5, , 7].findLastIndex((x) => x === undefined), 1);
  same(thrown(() => [,].reduce(() => {})), "TypeError");
  same(thrown(function again() { [0].forEach(again); }), "RangeError");
}

// A computed key that has been written often is still seen to meet a setter, or a property that cannot change.
{
  const base = {}, keys = ["a", "b"], fill = (o, v) => { for (const key of keys) o[key] = v; return o.a + " " + o.b; };
  const often = (make, want) => { for (let i = 0; i < 400; i++) same(fill(make(), 1), want); };
  often(() => Object.create(base), "1 1");
  often(() => ({ a: 0, b: 0 }), "1 1");
  often(() => Object.freeze({ a: 0, b: 0 }), "0 0");
  often(() => Object.preventExtensions(Object.create(base)), "undefined undefined");
  Object.defineProperty(base, "b", { get: () => 2, set() {} });
  often(() => Object.create(base), "1 2");
}

{
  class A { get who() { return this.name; } greet() { return "a"; } }
  class B extends A { name = "b"; both() { return super.who + super.greet(); } }
  const often = (want) => { for (let i = 0; i < 400; i++) same(new B().both(), want); };
  often("ba");
  A.prototype.greet = () => "c";
  often("bc");
  Object.setPrototypeOf(B.prototype, { who: "x", greet: () => "y" });
  often("xy");
}

for (const [x, y, want] of [[-7, 7, -0], [-8, 7, -1], [8, -7, 1], [0, -3, 0], [-0, 3, -0], [-(2 ** 60), 7, -1]]) same(x % y, want);
done();
