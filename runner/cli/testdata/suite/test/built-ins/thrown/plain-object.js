// expect fail sloppy,strict: Object: {code: 7, why: "none"}
/*---
description: plain object
---*/
throw { code: 7, why: "none" };
