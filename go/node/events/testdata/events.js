const EventEmitter = require("events");

const emitter = new EventEmitter();
const seen = [];
const second = () => seen.push("second");
emitter.on("a", () => {
  seen.push("first");
  emitter.off("a", second);
});
emitter.on("a", second).prependOnceListener("a", () => seen.push("once"));
emitter.emit("a");
emitter.emit("a");
assert.deepEqual(seen, ["once", "first", "second", "first"]);
assert.deepEqual(emitter.removeAllListeners("a").eventNames(), []);

assert.throws(() => emitter.emit("error", new SyntaxError()), SyntaxError);
assert.throws(() => emitter.emit("error", { a: 1 }), { code: "ERR_UNHANDLED_ERROR", context: { a: 1 } });

// Packages mix the methods into objects that no constructor has seen.
const mixed = {};
for (const key in EventEmitter.prototype) mixed[key] = EventEmitter.prototype[key];
mixed.once("b", assert.called((value) => assert.equal(value, 1))).emit("b", 1);

const capturing = new EventEmitter({ captureRejections: true });
capturing.on("c", () => Promise.reject("why")).emit("c");
assert.deepEqual(await EventEmitter.once(capturing, "error"), ["why"]);

const controller = new AbortController();
const waiting = EventEmitter.once(emitter, "never", { signal: controller.signal });
controller.abort("enough");
await assert.rejects(waiting, { name: "AbortError", cause: "enough" });

const numbers = EventEmitter.on(emitter, "n", { close: ["done"] });
for (const [name, value] of [["n", 1], ["n", 2], ["done"], ["n", 3]]) emitter.emit(name, value);
assert.deepEqual(await Array.fromAsync(numbers), [[1], [2]]);
assert.deepEqual(emitter.eventNames(), []);
