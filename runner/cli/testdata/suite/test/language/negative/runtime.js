// expect pass sloppy,strict
/*---
negative:
  phase: runtime
  type: ReferenceError
---*/
unresolvable;
