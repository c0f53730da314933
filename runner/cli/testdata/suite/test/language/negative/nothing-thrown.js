// expect fail sloppy,strict: nothing was thrown
/*---
negative:
  phase: runtime
  type: TypeError
---*/
