same(thrown(() => { switch (1) { case 0: let x; case 1: x; } }), "ReferenceError");
same(thrown(() => { for (const x of [x]); }), "ReferenceError");
same(thrown(() => { ((a = b, b) => 0)(); }), "ReferenceError");
same(thrown(() => { let x; { eval("var x"); } }), "SyntaxError");

const readers = [];
for (let i = 0; i < 3; i++) readers.push(() => i);
same(readers.map((f) => f()).join(), "0,1,2");

same((function (a) { arguments[0] = 2; return a; })(1), 2);
same((function (a) { "use strict"; arguments[0] = 2; return a; })(1), 1);
same((function (a) { Object.freeze(arguments); a = 2; return arguments[0]; })(1), 1);
same((function (a, a) { return a; })(1, 2), 2);
same((function (f = () => x, x = 1) { var x = 2; return f(); })(), 1);
same((function () { const read = () => late; eval("var late = 3"); return read(); })(), 3);
same((function () { with ({ f() { return this.v; }, v: 4 }) return f(); })(), 4);
same((function () { const before = typeof g; { function g() {} } return before + typeof g; })(), "undefinedfunction");
same(eval("1; try { 2; } finally { 3; }"), 2);
same(eval("1; do { 2; if (true) break; } while (0)"), undefined);

// A finally block sees the scope of its try statement, whatever returned.
same((function () { let n = 1; try { const k = 2; return () => n * k; } finally { n = 5; } })()(), 10);
same((function () { a: try { return 1; } finally { try { return 2; } finally { break a; } } return 3; })(), 3);
done();
