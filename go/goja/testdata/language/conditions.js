// A comparison inside a logical operator is only a jump, yet its value can be the result.
for (const directive of ["", "'use strict';"]) {
  const results = (body) => [[1, 2, "c"], [2, 1, "c"], [1, 2, 0]].map((list) => String(Function("a, b, c", directive + body)(...list))).join();
  same(results("return a < b && c"), "c,false,0");
  same(results("return a < b || c"), "true,c,true");
  same(results("return c && a < b && !c"), "false,false,0");
  same(results("return (a < b && c) || (a > b && null) || b"), "c,1,2");
  same(results("return (a < b ?? c) && a"), "1,false,1");
  same(results("a = a < b && a; return a"), "1,false,1");
  same(results("a < b && (a = 7); c || (b = 8); c ? a++ : a--; return a + ':' + b"), "8:2,3:1,6:8");
  same(results("return null == c || void 0 != a && 'number' == typeof c"), "false,false,true");
}

// Whatever a constructor returns, other than an object, gives way to this.
same(new (function () { this.k = 1; return 2; })().k, 1);
same(new (function () { this.k = 1; return; })().k, 1);

// Every NaN is the same key, whatever its bits.
const nans = new Float64Array(new BigUint64Array([0x7ff8000000000001n, 0xfff8000000000000n]).buffer);
same(new Set([nans[0], nans[1], NaN]).size, 1);
done();
