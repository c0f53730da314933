// expect pass sloppy
/*---
flags: [noStrict]
---*/
assert(!(function () { return this === undefined; })());
