// expect pass sloppy,strict
/*---
flags: [async]
---*/
Promise.resolve().then(function () {}).then($DONE);
