// expect pass sloppy,strict
/*---
description: bare
---*/
["Intl", "Temporal", "console", "require"].forEach(function (name) {
  assert(!(name in globalThis), name);
});
