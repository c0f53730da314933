import Decimal from "decimal.js";

Decimal.set({ precision: 60 });
console.log(`${Decimal.acos(-1)}`, `${new Decimal(2).sqrt()}`, `${new Decimal("1.05").pow(360).toDecimalPlaces(8)}`, new Decimal(0.1).plus(0.2));
