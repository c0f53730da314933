// expect fail sloppy,strict: but got RangeError: TypeError
/*---
negative:
  phase: runtime
  type: TypeError
---*/
throw new RangeError("TypeError");
