// What the object model's shortcuts must not change. Loops run often enough for every cache to fill.
const often = (f) => { let last; for (let i = 0; i < 200; i++) last = f(i); return last; };

{
  // One site, many shapes and prototypes, and changes to each kind of holder.
  const classes = Array.from({ length: 20 }, (_, i) => class { m() { return i; } get g() { return -i; } });
  const objects = classes.map((C, i) => Object.assign(new C(), { ["k" + i]: 0, own: i }));
  const total = () => objects.reduce((sum, o) => sum + o.m() + 2 * o.g + 4 * o.own + (o.extra ?? 0), 0);
  same(often(total), 570);
  classes[1].prototype.m = () => 1001;
  Object.defineProperty(classes[2].prototype, "g", { value: 48 });
  delete objects[3].own;
  classes[3].prototype.own = 3;
  same(total(), 1670);
  Object.prototype.extra = 1;
  same(total(), 1690);
  for (let i = 0; i < 100; i++) classes[3].prototype["filler" + i] = i;
  classes[3].prototype.own = 4;
  same(total(), 1694);
  delete Object.prototype.extra;
  Object.setPrototypeOf(classes[4].prototype, { extra: 6 });
  same(total(), 1680);
}

{
  const prototype = Object.defineProperty({}, "x", { value: 1, writable: true });
  const add = () => { const o = Object.create(prototype); o.x = 2; return o.x; };
  same(often(add), 2);
  Object.freeze(prototype);
  same(add(), 1);
  const upper = (s) => s.mark;
  same(often((i) => upper(i % 2 ? "a" : "é")), undefined);
  String.prototype.mark = 1;
  same(upper("a"), 1);
  same(upper(1), undefined);
  delete String.prototype.mark;
}

{
  const closures = [];
  for (let a = 0, b = 10, c = 20; a < 3; a++, b++) closures.push(() => a + b + c++);
  same(closures.map((f) => f()).join(), "30,32,34");
  same((function (a, b, a) { const read = () => a + b; arguments[2] = 5; b = 7; return read() + arguments[1] + arguments[0]; })(1, 2, 3), 20);
}

{
  function sum() { let n = 0; for (let i = 0; i < arguments.length; i++) n += arguments[i]; return n; }
  function forward() { return sum.apply(null, arguments) + arguments.length; }
  same(forward(1, 2, 3), 9);
  const changer = { apply(_, list) { list[0] = 8; list.length = 1; } };
  same((function () { changer.apply(null, arguments); return arguments[0] + arguments.length; })(1, 2), 9);
  same((function f() { return arguments["cal" + "lee"] === f; })(), true);
  Object.prototype[3] = "inherited";
  same((function () { return arguments[3]; })(), "inherited");
  delete Object.prototype[3];
  const list = [1, 2];
  same(function () { list[0] = 9; return arguments[0]; }.apply(null, list), 1);
  same(sum.bind(null, 1).bind(null, 2)(3), 6);
  same(sum.call.call(sum, null, 4), 4);
  const bound = function named(a, b) {}.bind(null, 1);
  same(bound.name + bound.length, "bound named1");
}

{
  // An array goes sparse and comes back, and agrees with a Map all the way.
  const a = [], model = new Map();
  a.label = "kept";
  let x = 1;
  for (let step = 0; step < 6000; step++) {
    const i = (x = (x * 48271) % 2147483647) % 12000;
    if (step % 5 === 4) delete a[i], model.delete(i);
    else model.set(i, (a[i] = step));
    if (step === 300 || step === 5000) {
      a.length = 9000;
      for (const key of model.keys()) if (key >= 9000) model.delete(key);
    }
    if (step % 1500 === 1499) same(Object.entries(a).join(), [...[...model].sort((p, q) => p[0] - q[0]), ["label", "kept"]].join());
  }
  const sparse = [];
  Object.defineProperty(sparse, 1e6, { value: 1 });
  sparse[2e6] = 2;
  sparse.length = 0;
  same(Reflect.ownKeys(sparse).join() + sparse.length, "1000000,length1000001");
  const table = { b: 0 };
  for (const i of [5, 4e9, 2, 5e9, 1]) table[i] = i;
  delete table["2"];
  table[2] = "again";
  same(Object.keys(table).join() + table["2"], "1,2,5,4000000000,b,5000000000again");
  same([1, , 3, 4].copyWithin(2, 0).filter(() => true).join(), "1,1");
}

{
  // A thrown value passes through clean-ups on its way to a catch clause, or is replaced by one.
  const log = [];
  const closing = { [Symbol.iterator]: () => ({ next: () => ({}), return: () => (log.push("closed"), {}) }) };
  const inner = () => { try { for (const _ of closing) throw 1; } finally { log.push("finally"); } };
  try { inner(); } catch (e) { log.push(e); }
  try { try { inner(); } finally { throw 2; } } catch (e) { log.push(e); }
  same(log.join(), "closed,finally,1,closed,finally,2");
}

done();
