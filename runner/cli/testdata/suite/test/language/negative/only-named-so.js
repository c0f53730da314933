// expect fail sloppy,strict: but got RangeError
/*---
negative:
  phase: runtime
  type: TypeError
---*/
var error = new RangeError("renamed");
error.name = "TypeError";
throw error;
