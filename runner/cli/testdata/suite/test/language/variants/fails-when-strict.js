// expect fail sloppy,strict: :5 [strict] Test262Error: is strict
/*---
description: fails when strict
---*/
assert(!(function () { return this === undefined; })(), "is strict");
