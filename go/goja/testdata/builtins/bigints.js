// The short cuts for 64 bits agree with the same operation scaled beyond them.
{
  const edges = [0n, 1n, 2n, 3n, 63n, 64n, 2n ** 31n, 3037000500n, 2n ** 32n, 2n ** 62n, 2n ** 63n - 1n, 2n ** 63n].flatMap((n) => [n, -n]);
  const far = 2n ** 100n;
  for (const x of edges) for (const y of edges) {
    const label = `${x}, ${y}`;
    same(x + y, x + far + y - far, label);
    same(x - y, x + far - y - far, label);
    same(x * y, (x * far * y) / far, label);
    if (y) same([x / y, x % y], [(x * far) / (y * far), ((x * far) % (y * far)) / far], label);
    if (y >= 0 && y <= 64) same([x << y, x >> -y, x >> y], [x * 2n ** y, x * 2n ** y, (x * far) >> (y + 100n)], label);
    same([x < y, x == Number(y), x > String(y)], [x - y < 0n, x === BigInt(Number(y)), x - y > 0n], label);
  }
  for (const x of edges) {
    let next = x;
    same([~x, -x, ++next, BigInt.asUintN(7, x)], [-1n - x, 0n - x, x + 1n, x & 127n]);
    same(BigInt.asIntN(64, x + far), x === 2n ** 63n ? -x : x);
  }
}

// The 2,000,000th Fibonacci number has about 1.4 million bits.
function fibonacci(n) {
  if (n === 0) return [0n, 1n];
  const [a, b] = fibonacci(n >> 1);
  const even = a * (2n * b - a), odd = a * a + b * b;
  return n & 1 ? [odd, even + odd] : [even, odd];
}
const large = fibonacci(2000000)[0];
same(large % 1000000007n, 815776844n);
same([String(large).length, BigInt(String(large)) === large], [417975, true]);

same((1n << (2n ** 30n - 1n)) >> (2n ** 30n - 2n), 2n);
throws(RangeError, () => 1n << (2n ** 30n));
throws(RangeError, () => 3n ** (2n ** 30n));
throws(RangeError, () => 1n << 800000000000n);
same([(-1n) ** (2n ** 80n + 1n), 0n ** (2n ** 80n), 0n << (2n ** 80n), -5n >> (2n ** 80n)], [-1n, 0n, 0n, -1n]);

// Text that is far longer is compared without being converted.
const nines = "9".repeat(3e6);
same([1n == nines, 1n < nines, 1n > "-" + nines, (1n << 20000000n) > nines], [false, true, true, true]);
for (const text of ["+", "-", "0x", "-0x1", "1n", "1_0", "1.0", "0b2"]) throws(SyntaxError, () => BigInt(text));
same(["", " 0X1f ", "-0", "+007", "0o17"].map(BigInt), [0n, 31n, 0n, 7n, 15n]);
