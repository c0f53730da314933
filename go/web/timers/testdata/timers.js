// Order, arguments and clearing.
const order = [];
setTimeout(() => order.push("negative"), -5);
clearTimeout(setTimeout(() => order.push("cleared")));
setTimeout((a, b) => order.push(a + b), 0, "argu", "ments");
globalThis.note = (text) => order.push(text);
setTimeout("note('text')");
queueMicrotask(() => order.push("microtask"));
await new Promise((resolve) => setTimeout(resolve));
assert.deepEqual(order, ["microtask", "negative", "arguments", "text"]);

let runs = 0;
const id = setInterval(() => ++runs === 3 && clearInterval(id), 0);
while (runs < 3) await new Promise((resolve) => setTimeout(resolve, 1));
await new Promise((resolve) => setTimeout(resolve, 5));
assert.equal(runs, 3);
assert.throws(() => queueMicrotask("text"), TypeError);

// An interval outlives an error that is handled.
let errors = 0;
await new Promise((resolve) => {
  const failing = setInterval(() => JSON.parse("{"));
  onerror = (_message, _file, _line, _column, error) => {
    assert(error instanceof SyntaxError);
    if (++errors === 2) resolve(clearInterval(failing));
    return true;
  };
});
