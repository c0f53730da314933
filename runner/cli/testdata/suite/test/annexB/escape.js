// expect pass sloppy,strict
/*---
description: escape
---*/
assert(escape(" ") === "%20");
