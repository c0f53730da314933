// expect skip sloppy,strict: needs --intl
/*---
description: locales
---*/
assert(typeof Intl === "object" && typeof Temporal === "undefined");
