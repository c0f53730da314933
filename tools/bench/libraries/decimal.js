// load: decimal.js/decimal.js
Decimal.set({ precision: 200 });
let total = new Decimal(0);
for (let i = 2; i < 22; i++) total = total.plus(new Decimal(i).sqrt().ln());
print(total.toFixed(50));
