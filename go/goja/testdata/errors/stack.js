const top = (e) => e.stack.split("\n")[1].trim();
const o = { f() { return new Error("x"); }, g: function named() { return new Error(); }, get h() { return new Error(); } };
same(o.f().stack, "Error: x\n    at Object.f (stack.js:2:26)\n    at stack.js:3:8");
same(top(o.g()), "at Object.named [as g] (stack.js:2:74)");
same(top(o.h), "at get h (stack.js:2:107)");
class C extends Error { constructor() { super("m"); } static s() { return new Error(); } m() { return Error(); } }
same(top(new C()), "at stack.js:7:10");
same(top(C.s()), "at C.s (stack.js:6:75)");
same(top(new C().m()), "at C.m (stack.js:6:103)");
function K() { this.e = new Error(); }
same(top(new K().e), "at new K (stack.js:10:25)");
same([1].map(() => new Error())[0].stack.split("\n")[2], "    at Array.map (<anonymous>)");
same(top(eval("(function e() { return new Error(); })()")), "at e (eval at <anonymous> (stack.js:13:10), <anonymous>:1:24)");
same(top(eval("new Error\n//# sourceURL=made.js")), "at eval (made.js:1:1)");
same(top(["é漢🎈", new Error()][1]), "at stack.js:15:19");

function sitesOf(hidden) {
  const holder = {};
  Error.prepareStackTrace = (_, sites) => sites;
  Error.captureStackTrace(holder, hidden);
  Error.prepareStackTrace = undefined;
  return holder.stack;
}
const owner = { sloppy() { return sitesOf(sitesOf)[0]; }, strict() { "use strict"; return [sitesOf(sitesOf)[0]][0]; } };
const site = owner.sloppy();
same([site.getFunctionName(), site.getMethodName(), site.getTypeName(), site.getFileName(), site.getLineNumber(), site.getColumnNumber()].join(), "sloppy,sloppy,Object,stack.js,24,35");
same([site.isToplevel(), site.isEval(), site.isNative(), site.isConstructor(), site.isAsync()].join(), "false,false,false,false,false");
same(site.getThis(), owner);
same(site.getFunction(), owner.sloppy);
same(owner.strict().getThis(), undefined);
same(owner.strict().getFunction(), undefined);

{
  let calls = 0;
  Error.prepareStackTrace = (error) => `${++calls} ${error.message} ${typeof new Error().stack}`;
  const error = new Error("m");
  Object.keys(error), Object.assign({}, error), JSON.stringify(error);
  same(calls, 0);
  same(error.stack, "1 m string");
  same(error.stack, "1 m string");
  delete Error.prepareStackTrace;
}

const deep = (n) => (n ? deep(n - 1) : new Error("d"));
same(Error.stackTraceLimit, 10);
for (const [limit, lines] of [[10, 11], [0, 1], [-1, 1], [2.5, 3], [Infinity, 53]]) {
  Error.stackTraceLimit = limit;
  same(deep(50).stack.split("\n").length, lines);
}
Error.stackTraceLimit = "3";
same(new Error().stack, undefined);
Error.stackTraceLimit = 10;

{
  // Listing an error's keys leaves its stack unwritten, after captureStackTrace too.
  const error = Object.defineProperty(new Error("a"), "name", { get: () => "Late" });
  Error.captureStackTrace(error);
  same(Object.keys(error).length, 0);
  same(error.stack.slice(0, 7), "Late: a");
}

{
  // Writing the stack runs script, which may take the error apart.
  const error = new Error("a");
  Object.defineProperty(error, "message", { configurable: true, get() {
    for (let i = 0; i < 20; i++) error["k" + i] = 1;
    for (let i = 0; i < 20; i++) delete error["k" + i];
    delete error.message, delete error.stack;
    return "y";
  } });
  same(error.stack.slice(0, 8), "Error: y");
  const frozen = Object.freeze(new Error("f"));
  frozen.stack = 1;
  same(frozen.stack.slice(0, 8), "Error: f");
}

function reflective(a) { return [reflective.caller, reflective.arguments]; }
function calling() { return reflective(1, 2); }
same(calling()[0], calling);
same([...calling()[1]].join(), "1,2");
same([7].map(reflective)[0][0], null);
same(reflective.arguments, null);

(async function outer() {
  await (async function inner() {
    await 0;
    same(new Error().stack.split("\n")[2].replace(/:\d+:\d+/, ""), "    at async outer (stack.js)");
  })();
})();
