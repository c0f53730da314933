// expect pass sloppy,strict
/*---
description: both
---*/
assert(typeof seen === "undefined" && !Object.prototype.seen, "the realm is fresh");
leaveTraces();
function leaveTraces() { globalThis.seen = Object.prototype.seen = true; }
