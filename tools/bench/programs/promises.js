// Async functions, promise chains and generators.
function* range(n) { for (let i = 0; i < n; i++) yield i; }
function* evens(source) { for (const x of source) if (x % 2 === 0) yield x; }
async function double(x) { return (await x) * 2; }
async function run() {
  let total = 0;
  for (const x of evens(range(400000))) total += x;
  for (let i = 0; i < 100000; i++) total += await double(i);
  for (let round = 0; round < 50; round++) {
    const all = await Promise.all([...range(1000)].map((x) => new Promise((resolve) => resolve(x)).then((y) => y + round)));
    total += all[999];
  }
  return total;
}
run().then(print);
