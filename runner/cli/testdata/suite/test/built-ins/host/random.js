// expect fail sloppy,strict: Test262Error: 0.
/*---
description: random
---*/
// The message puts the numbers in the reports, which must be the same on every run.
assert(false, Math.random() + " " + Math.random());
