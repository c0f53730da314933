// expect pass strict
/*---
flags: [onlyStrict]
---*/
assert((function () { return this === undefined; })());
