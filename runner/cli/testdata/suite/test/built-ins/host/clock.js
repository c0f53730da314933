// expect pass sloppy,strict
/*---
description: clock
---*/
var first = Date.now();
assert(first === Date.UTC(2024, 0, 1), "the clock starts afresh");
assert(Date.now() === first + 1 && new Date().getTime() === first + 2, "each read takes a millisecond");
assert(new Date(2020, 6, 1).getTimezoneOffset() === 0, "the zone is UTC");
