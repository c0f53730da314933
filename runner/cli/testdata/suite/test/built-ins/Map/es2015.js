// expect pass sloppy,strict
/*---
features: [Map]
---*/
assert(new Map().size === 0);
