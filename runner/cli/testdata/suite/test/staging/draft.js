// expect pass sloppy,strict
/*---
features: [a-proposal]
---*/
