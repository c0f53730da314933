const createDebug = require("debug");

createDebug.inspectOpts.hideDate = true;
createDebug.log = console.log;
createDebug.enable("app:*,-app:quiet");
for (const name of ["app:db", "app:quiet", "other"]) createDebug(name)("%s has %o and %d", name, { nested: [1, new Map([[1, 2]])] }, 3);
console.log(process.env.DEBUG);
