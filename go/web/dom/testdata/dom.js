// Dispatching, and aborting.
const target = new EventTarget();
const calls = [];
const removed = () => calls.push("removed");
target.addEventListener("e", () => {
  calls.push("first");
  target.removeEventListener("e", removed);
  target.addEventListener("e", () => calls.push("added"), { once: true });
});
target.addEventListener("e", removed);
target.addEventListener("e", { handleEvent: () => calls.push("capture") }, true);
target.addEventListener("e", (event) => event.preventDefault(), { passive: true });
assert.equal(target.dispatchEvent(new Event("e", { cancelable: true })), true);
assert.deepEqual(calls, ["capture", "first"]);

const controller = new AbortController();
let heard = 0;
target.addEventListener("f", () => heard++, { signal: controller.signal });
target.dispatchEvent(new Event("f"));
controller.abort();
target.dispatchEvent(new Event("f"));
assert.equal(heard, 1);
assert.equal(controller.signal.reason.name, "AbortError");

// A signal that nothing waits for still takes the reason of the source that was aborted first.
const [one, two] = [new AbortController(), new AbortController()];
const unheard = AbortSignal.any([one.signal, two.signal]);
two.abort("two");
one.abort("one");
assert.equal(unheard.reason, "two");

// The loop waits for a deadline only while it has a listener.
AbortSignal.timeout(1e9);
const deadline = AbortSignal.any([AbortSignal.timeout(1)]);
const event = await new Promise((resolve) => (deadline.onabort = resolve));
assert.deepEqual([event.isTrusted, deadline.reason.name], [true, "TimeoutError"]);
