// expect fail sloppy,strict: :5 [sloppy] Test262Error: is sloppy
/*---
description: fails when sloppy
---*/
assert((function () { return this === undefined; })(), "is sloppy");
