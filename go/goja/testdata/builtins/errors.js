const functionsIn = (stack) => Array.from(stack.matchAll(/^\tat (\w+) \(/gm), (match) => match[1]);

{
  function inner(target, hidden) {
    same(Error.captureStackTrace(target, hidden), undefined);
    return target.stack;
  }
  function outer(target, hidden) {
    return inner(target, hidden);
  }
  same(functionsIn(outer({})), ["inner", "outer"]);
  same(functionsIn(outer({}, inner)), ["outer"]);
  same(functionsIn(outer({}, "not a function")), ["inner", "outer"]);
  same(outer({ name: "N", message: "m" }, () => {}), "N: m\n");
  same(functionsIn([0].map(() => outer(new Error("m"), [].map))[0]), []);
}

{
  class Failure extends Error {
    constructor() {
      super("m");
      Error.captureStackTrace(this, Failure);
    }
  }
  const make = () => new Failure();
  const { value, ...attributes } = Object.getOwnPropertyDescriptor(make(), "stack");
  same(functionsIn(value), ["make"]);
  same(Object.entries(attributes), [["writable", true], ["enumerable", false], ["configurable", true]]);
}

throws(TypeError, () => Error.captureStackTrace("text"));
throws(TypeError, () => Error.captureStackTrace(Object.freeze({})));
