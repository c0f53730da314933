const steps = [], step = (s) => steps.push(s), take = () => steps.splice(0).join();
(async () => {
  async function* inner() { try { step(yield 1); yield 2; } finally { await 0; step("cleanup"); } }
  async function* outer() { return yield* inner(); }
  const g = outer(), results = await Promise.all([g.next(), g.next("sent"), g.return(9), g.next()]);
  same(results.map((r) => `${r.value}:${r.done}`).join(), "1:false,2:false,9:true,undefined:true");
  same(take(), "sent,cleanup");

  for await (const x of [Promise.resolve("a"), "b"]) step(x);
  for await (const x of inner()) break;
  same(take(), "a,b,cleanup");

  const resource = (name, key, fail) => ({ [key]() { step(name); if (fail) throw name; } });
  try {
    using a = resource("a", Symbol.dispose, true), nothing = null;
    await using b = resource("b", Symbol.asyncDispose), c = resource("c", Symbol.dispose);
    throw "body";
  } catch (e) {
    same(`${e.name} ${e.error} ${e.suppressed}`, "SuppressedError a body");
  }
  same(take(), "c,b,a");
  done();
})();
