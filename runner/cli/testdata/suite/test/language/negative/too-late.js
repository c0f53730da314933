// expect fail sloppy,strict: in the runtime phase got SyntaxError
/*---
negative:
  phase: parse
  type: SyntaxError
---*/
eval("var var");
