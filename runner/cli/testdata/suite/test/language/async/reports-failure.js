// expect fail sloppy,strict: async failure: went wrong
/*---
flags: [async]
---*/
Promise.reject("went wrong").catch($DONE);
