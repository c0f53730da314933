// expect fail sloppy,strict: uncaught {}
/*---
description: no prototype
---*/
throw Object.create(null);
