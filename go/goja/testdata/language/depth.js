same(thrown(function dive() { dive(); }), "RangeError");
same(thrown(() => ({ get x() { return this.x; } }).x), "RangeError");
same(thrown(() => { function* g() { yield* g(); } g().next(); }), "RangeError");
same((function sum(n) { return n && n + sum(n - 1); })(20000), 200010000);
same((function count(n) { "use strict"; return n ? count(n - 1) : "end"; })(150000), "end");

const realm = new ShadowRealm();
same(realm.evaluate("globalThis.leak = 1; (f) => f(2)")((x) => x + 1), 3);
same(typeof leak, "undefined");
same(thrown(() => realm.evaluate("({})")), "TypeError");
done();
