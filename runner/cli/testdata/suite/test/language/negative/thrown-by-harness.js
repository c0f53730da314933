// expect fail sloppy,strict: in the harness: TypeError: from an include
/*---
includes: [throws.js]
negative:
  phase: runtime
  type: TypeError
---*/
