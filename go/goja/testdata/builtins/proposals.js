{
  const frozen = new Uint8Array(new Uint8Array([1, 2]).buffer.transferToImmutable());
  same([Reflect.set(frozen, 0, 9), Reflect.defineProperty(frozen, 0, { value: 9 }), Reflect.defineProperty(frozen, 0, { value: 1 })], [false, false, true]);
  same([Object.isFrozen(Object.freeze(frozen)), frozen], [true, [1, 2]]);
}

same([1, null, 3].values().join("-"), "1--3");
same([1, 2, 3].values().windows(2).toArray(), [[1, 2], [2, 3]]);
same([1, 2, 3].values().chunks(2).toArray(), [[1, 2], [3]]);
same([Object.hasOwn(new Error(), "stack"), new RangeError("why").stack.split("\n")[0]], [false, "RangeError: why"]);

Promise.allKeyed({ b: Promise.resolve(1), a: 2 }).then((result) => same(Object.entries(result), [["b", 1], ["a", 2]]));
