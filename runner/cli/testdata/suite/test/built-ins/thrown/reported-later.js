// expect fail sloppy,strict: :6 [sloppy] async failure: the real cause
/*---
flags: [async]
---*/
try { throw new Error("a red herring"); } catch (expected) {}
$DONE("the real cause");
