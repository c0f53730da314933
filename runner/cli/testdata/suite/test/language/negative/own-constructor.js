// expect pass sloppy,strict
/*---
negative:
  phase: runtime
  type: Test262Error
---*/
assert(false, "expected");
