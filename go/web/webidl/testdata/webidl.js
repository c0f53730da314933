// Exceptions, and the shapes and conversions that every interface gets.
const error = new DOMException("gone", "NotFoundError");
assert(Error.isError(error));
assert.deepEqual([error.name, error.message, error.code, Object.keys(error)], ["NotFoundError", "gone", 8, []]);
assert.match(error.stack, /^NotFoundError: gone\n/);
assert.equal(new DOMException("", { name: "AbortError", cause: 1 }).cause, 1);
assert.equal(Object.getPrototypeOf(DOMException), Function.prototype);
assert.throws(() => DOMException.prototype.name, { code: "ERR_INVALID_THIS" });
assert.throws(() => new QuotaExceededError("", { quota: 2, requested: 1 }), RangeError);
assert.equal(structuredClone(new QuotaExceededError("full", { quota: 2 })).quota, 2);

assert.deepEqual(Object.keys(AbortController.prototype), ["signal", "abort"]);
assert.equal(`${new URLSearchParams().keys()}`, "[object URLSearchParams Iterator]");
assert.throws(() => new AbortSignal(), { code: "ERR_ILLEGAL_CONSTRUCTOR" });
assert.throws(() => new Event(), { code: "ERR_MISSING_ARGS" });

assert.equal(new ErrorEvent("e", { lineno: -1 }).lineno, 2 ** 32 - 1);
assert.throws(() => AbortSignal.timeout(-1), TypeError);
const read = [];
new CustomEvent("e", new Proxy({}, { get: (_, key) => void read.push(key) }));
assert.deepEqual(read, ["bubbles", "cancelable", "composed", "detail"]);
await assert.rejects(crypto.subtle.digest("SHA-1", new ArrayBuffer(1, { maxByteLength: 2 })), TypeError);
