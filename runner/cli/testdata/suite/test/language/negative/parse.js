// expect pass sloppy,strict
/*---
negative:
  phase: parse
  type: SyntaxError
---*/
var var;
