// An operand keeps its value while later ones assign to the same variable.
(function () {
  let a = 1, o = { k: 1 }, first = o;
  same(a + (a = 10), 11);
  a = 1; a += a += 2; same(a, 4);
  a = 1; a = a++ + a++; same(a, 3);
  a = 1; a = { old: a, get now() { return 0; }, again: a }; same(a.again, 1);
  a = 1; a = 0 || a; same(a, 1);
  a = 1; a = [...[a], a].join(); same(a, "1,1");
  o.k = (o = {}, 5); same(first.k, 5); same(o.k, undefined);
  a = 1; try { a = 2 + null.x; } catch {} same(a, 1);
  a = 0; const list = [7, 8]; list[a] = a = 1; same(list.join(), "1,8");
})();

same(2 ** 53 + 1, 9007199254740992);
same(((x) => x * -1)(0), -0);
same(((x) => x % 2)(-4), -0);
same(((x, y) => x * y)(94906267, 94906267), 9007199515875288);
same(((x) => x >>> 0)(-1), 4294967295);
same(1n < "2" && !(1n < "x") && !(1n >= "x") && 2n ** 64n > 1.5, true);
same(`${1}${{ toString: () => "s", valueOf: () => "v" }}`, "1s");
done();
