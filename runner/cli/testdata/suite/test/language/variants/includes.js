// expect pass sloppy,strict
/*---
flags: [async]
includes:
  - second.js
  - first.js
---*/
assert(order.join() === "assert,sta,done,second,first", order.join());
$DONE();
