// expect fail module: :6 [module] TypeError: after await
/*---
flags: [module]
---*/
await null;
throw new TypeError("after await");
