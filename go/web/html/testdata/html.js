// Errors and rejections reach the global object's listeners, which may cancel them.
const next = (type) => new Promise((resolve) => addEventListener(type, (event) => (event.preventDefault(), resolve(event)), { once: true }));
const thrown = new RangeError("from a timer");
setTimeout(() => {
  throw thrown;
});
const event = await next("error");
assert.deepEqual([event.error === thrown, event.target === self, event.lineno], [true, true, 3]);
assert.match(event.filename, /html\.js$/);

const rejected = Promise.reject("why");
assert.equal((await next("unhandledrejection")).promise, rejected);
setTimeout(() => rejected.catch(() => {}));
assert.equal((await next("rejectionhandled")).reason, "why");

onerror = assert.called((message, _file, _line, _column, error) => message === "Uncaught 7" && error === 7);
reportError(7);
