const next = (event) => new Promise((resolve) => process.once(event, (...args) => resolve(args)));

const error = new Error("thrown");
setImmediate(() => { throw error; });
assert.deepEqual(await next("uncaughtException"), [error, "uncaughtException"]);

const rejected = Promise.reject(7);
assert.equal((await next("unhandledRejection"))[0], 7);
setImmediate(() => rejected.catch(() => {}));
assert.equal((await next("rejectionHandled"))[0], rejected);

Promise.reject("no error");
const [wrapped, origin] = await next("uncaughtException");
assert.deepEqual([wrapped.code, origin], ["ERR_UNHANDLED_REJECTION", "unhandledRejection"]);

process.emitWarning("careful", { type: "TestWarning", code: "T1" });
const [warning] = await next("warning");
assert.deepEqual([warning.name, warning.code], ["TestWarning", "T1"]);

const signalled = next("SIGUSR2");
process.kill(process.pid, "SIGUSR2");
assert.equal((await signalled)[0], "SIGUSR2");
assert.deepEqual(await next("beforeExit"), [0]);
