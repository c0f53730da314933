// expect fail module: in the resolution phase got SyntaxError
/*---
flags: [module]
negative:
  phase: parse
  type: SyntaxError
---*/
import { absent } from "./resolution-is-not-parse.js";
