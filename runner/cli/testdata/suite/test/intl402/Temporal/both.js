// expect skip sloppy,strict: needs --temporal
/*---
features: [Temporal]
---*/
assert(typeof Intl === "object" && typeof Temporal === "object");
