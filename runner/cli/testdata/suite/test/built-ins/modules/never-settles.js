// expect fail module
/*---
flags: [module]
---*/
await new Promise(function () {});
