// expect pass module
/*---
flags: [module]
---*/
import value from "./value_FIXTURE.js";
assert(value === 7 && this === undefined);
