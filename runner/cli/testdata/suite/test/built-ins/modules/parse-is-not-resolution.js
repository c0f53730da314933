// expect fail module: in the parse phase got SyntaxError
/*---
flags: [module]
negative:
  phase: resolution
  type: SyntaxError
---*/
var var;
