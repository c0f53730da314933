// JSON both ways, and walking the result with for-in.
function count(value) {
  if (typeof value !== "object" || value === null) return 1;
  let n = 0;
  for (const key in value) n += count(value[key]);
  return n;
}
function run() {
  const orders = [];
  for (let i = 0; i < 1500; i++) {
    orders.push({ id: i, customer: { name: "customer " + i, vip: i % 7 === 0, note: null }, total: i * 1.25, lines: [1, 2, 3].map((k) => ({ sku: "A-" + k * i, quantity: k })) });
  }
  let size = 0;
  for (let round = 0; round < 20; round++) {
    const text = JSON.stringify(orders, null, round % 2 * 2);
    size += text.length + count(JSON.parse(text));
  }
  return size;
}
print(run());
