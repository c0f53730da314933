const subject = require("assert");

const ring = (extra) => {
  const value = { extra };
  value.self = value;
  return value;
};

// Two values, and whether they are equal loosely, strictly and in part.
for (const [a, b, ...verdicts] of [
  [[1], ["1"], true, false, false],
  [[0], [-0], true, false, false],
  [{ a: 1, b: 2 }, { b: 2 }, false, false, true],
  [[1, 2, 3], [1, 3], false, false, true],
  [[1, 2, 3], [3, 1], false, false, false],
  [new (class A {})(), {}, true, false, true],
  [new Set([{ a: 1 }, { a: 2 }]), new Set([{ a: 2 }, { a: 1 }]), true, true, true],
  [new Set([{ a: 1 }, { a: 2 }]), new Set([{ a: 1 }, { a: 1 }]), false, false, false],
  [new Map([[{}, 1]]), new Map([[{}, 2]]), false, false, false],
  [new Error("a", { cause: 1 }), new Error("a", { cause: 2 }), false, false, false],
  [new Date(NaN), new Date(NaN), true, true, true],
  [Uint8Array.of(1), Int8Array.of(1), false, false, false],
  [new URL("http://a.example/"), new URL("http://b.example/"), false, false, false],
  [new WeakSet(), new WeakSet(), false, false, false],
  [ring(1), ring(1), true, true, true],
  [ring(1), ring(2), false, false, false],
]) {
  ["deepEqual", "deepStrictEqual", "partialDeepStrictEqual"].forEach((method, i) => {
    if (verdicts[i]) subject[method](a, b);
    else assert.throws(() => subject[method](a, b), { code: "ERR_ASSERTION", operator: method });
  });
}

assert.throws(() => subject.strict.deepEqual({ a: 1, b: [2] }, { a: 1, b: [3] }), {
  message: "Expected values to be strictly deep-equal:\n+ actual - expected\n\n  {\n    a: 1,\n    b: [\n+     2\n-     3\n    ]\n  }\n",
});
assert.throws(() => subject.ok(")".length > 1), { message: 'The expression evaluated to a falsy value:\n\n  subject.ok(")".length > 1)\n' });
assert.throws(() => subject.equal(1, 2, new URIError()), URIError);
assert.throws(() => subject.match("a", /b/, "no %s", "b"), { message: "no b", generatedMessage: false });

const fails = () => JSON.parse("{");
subject.throws(fails, { name: /^Syntax/ });
assert.throws(() => subject.throws(fails, TypeError), { message: /instance of "TypeError"\. Received "SyntaxError"/ });
assert.throws(() => subject.throws(() => {}), { message: "Missing expected exception." });
assert.throws(() => subject.doesNotThrow(fails, RangeError), SyntaxError);
await assert.rejects(subject.rejects(Promise.resolve()), { message: "Missing expected rejection." });
