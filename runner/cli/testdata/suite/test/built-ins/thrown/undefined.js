// expect fail sloppy,strict: uncaught undefined
/*---
description: undefined
---*/
throw undefined;
