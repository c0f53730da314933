// expect fail sloppy,strict: TypeError: afterwards
/*---
flags: [async]
---*/
$DONE();
throw new TypeError("afterwards");
