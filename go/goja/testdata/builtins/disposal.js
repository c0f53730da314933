{
  const stack = new DisposableStack();
  stack.defer(() => { throw "last"; });
  stack.adopt("first", (v) => { throw v; });
  const error = throws(SuppressedError, () => stack.dispose());
  same([error.error, error.suppressed, stack.disposed], ["last", "first", true]);
}

(async () => {
  const log = [];
  const stack = new AsyncDisposableStack();
  stack.use({ [Symbol.dispose]: () => (log.push("sync"), new Promise(() => {})) });
  stack.defer(async () => { await null; log.push("async"); throw "rejected"; });
  stack.use(null);
  stack.defer(() => { throw "thrown"; });
  const error = await stack.disposeAsync().catch((e) => e);
  same([log, error.error, error.suppressed], [["async", "sync"], "rejected", "thrown"]);

  same(await Array.fromAsync([Promise.resolve(1), 2], async (v, i) => v + i), [1, 3]);
  const endless = { next: async () => ({ value: 1 }), return: () => log.push("closed"), [Symbol.asyncIterator]: () => endless };
  same([await Array.fromAsync(endless, () => Promise.reject("no")).catch((e) => e), log.at(-1)], ["no", "closed"]);
})();
