// expect fail sloppy,strict: cannot read harness/absent.js
/*---
includes: [absent.js]
---*/
