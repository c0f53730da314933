// expect fail sloppy,strict: in the parse phase got SyntaxError
/*---
negative:
  phase: runtime
  type: SyntaxError
---*/
var var;
