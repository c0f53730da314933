// expect fail sloppy,strict: async failure: too late
/*---
flags: [async]
---*/
$DONE();
Promise.resolve("too late").then($DONE);
