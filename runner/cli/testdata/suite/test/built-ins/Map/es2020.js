// expect pass sloppy,strict
/*---
features: [Map, BigInt]
---*/
assert(new Map([[1n, 2]]).has(1n));
