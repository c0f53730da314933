// expect pass raw
/*---
flags: [raw]
---*/
if (typeof assert !== "undefined" || (function () { return this === undefined; })()) throw new Error("not raw");
