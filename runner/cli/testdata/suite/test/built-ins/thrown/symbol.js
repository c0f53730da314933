// expect fail sloppy,strict: uncaught Symbol(lost)
/*---
description: symbol
---*/
throw Symbol("lost");
