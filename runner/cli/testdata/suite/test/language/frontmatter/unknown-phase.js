// expect fail raw: negative phase "early"
/*---
negative:
  phase: early
  type: SyntaxError
---*/
var var;
