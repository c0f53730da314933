// expect fail sloppy,strict: had not signalled completion
/*---
flags: [async]
---*/
new Promise(function () {}).then($DONE);
