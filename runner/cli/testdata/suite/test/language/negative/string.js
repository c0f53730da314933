// expect fail sloppy,strict: but got uncaught
/*---
negative:
  phase: runtime
  type: TypeError
---*/
throw "TypeError: only a string";
