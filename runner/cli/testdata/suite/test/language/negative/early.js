// expect pass sloppy,strict
/*---
negative:
  phase: parse
  type: SyntaxError
---*/
let a; let a;
