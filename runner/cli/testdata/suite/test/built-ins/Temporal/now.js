// expect skip sloppy,strict: needs --temporal
/*---
features: [Temporal]
---*/
assert(typeof Temporal === "object" && typeof Intl === "undefined");
