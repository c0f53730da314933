// Ports keep their messages until they start, and take them along when they are transferred.
const receive = (target) => new Promise((resolve) => (target.onmessage = resolve));
const outer = new MessageChannel();
const inner = new MessageChannel();
inner.port1.postMessage(undefined);
outer.port1.postMessage("port", [inner.port2]);
assert.throws(() => outer.port1.postMessage(0, [inner.port2]), { name: "DataCloneError" });
const [moved] = (await receive(outer.port2)).ports;
assert.equal((await receive(moved)).data, undefined);
inner.port1.close();
await new Promise((resolve) => (moved.onclose = resolve));

const [sender, a, b] = ["news", "news", "news"].map((name) => new BroadcastChannel(name));
sender.postMessage(Uint8Array.of(1));
const [first, second] = await Promise.all([receive(a), receive(b)]);
first.data[0] = 2;
assert.equal(second.data[0], 1);
sender.close();
assert.throws(() => sender.postMessage(0), { name: "InvalidStateError" });
