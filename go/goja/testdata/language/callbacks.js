// The built-ins whose callbacks stay in the interpreter's loop.

const descending = (a, b) => b - a;
same([3, , undefined, 10, 2.5].sort(descending).join(), "10,3,2.5,,");
same(Object.keys([3, , undefined, 10].sort(descending)).join(), "0,1,2");
same(Object.keys([3, , undefined, 10].toSorted(descending)).join(), "0,1,2,3");
same([2, 1, 3].sort((a, b) => ({ valueOf: () => a - b })).join(), "1,2,3");
same(JSON.stringify(Array.prototype.sort.call({ 0: 1, 2: 3, length: 3 }, descending)), '{"0":3,"1":1,"length":3}');
same(thrown(() => Object.freeze([1, 2]).sort(descending)), "TypeError");

// A comparator that throws leaves the array as it was, and one that empties it loses nothing.
const numbers = Array.from({ length: 40 }, (_, i) => (i * 7) % 40), before = numbers.join();
let calls = 0;
same(thrown(() => numbers.sort((a, b) => (++calls < 50 ? a - b : null.x))), "TypeError");
same(numbers.join(), before);
numbers.sort((a, b) => ((numbers.length = 0), a - b));
same(numbers.length === 40 && numbers.every((n, i) => n === i), true);
same([[3, 1, 2], [0, 9]].sort((a, b) => a.sort(descending)[0] - b.sort(descending).toSorted(descending)[0]).join(" "), "3,2,1 9,0");

// forEach sees what its callback adds, and not what it removes.
const map = new Map([[1, "a"], [2, "b"], [3, "c"]]), seen = [];
map.forEach(function (value, key, collection) {
  seen.push(this.mark + key + value);
  if (key === 1) collection.delete(2), collection.set(1.5, "d");
}, { mark: "#" });
same(seen.join(), "#1a,#3c,#1.5d");
new Set([0.5]).forEach(function (value, key) { "use strict"; same([this, value, key, arguments.length].join(), ",0.5,0.5,3"); });
same(thrown(() => Map.prototype.forEach.call(new Set([1]), () => {})), "TypeError");
same(thrown(() => Object.assign(new Set([1]), { each: map.forEach }).each(() => {})), "TypeError");

// Recursion through callbacks ends at one depth, with the optimisation or without, and whatever was thrown before.
const depthOf = (each) => { let depth = 0; try { (function dive() { depth++; each(dive); })(); } catch { return depth; } };
for (const each of [(f) => [0].forEach(f), (f) => [0, 1].sort(f), (f) => map.forEach(f), (f) => [0].map(() => { try { [0].some(() => null.x); } catch { f(); } })]) {
  same(depthOf(each), 10000);
}

// The step and test of a counting loop are one instruction, which has to leave integers behind.
const visited = (start, end) => { const list = []; for (let i = start; i <= end; i++) list.push(i); return list.join(); };
for (let round = 0; round < 3; round++) {
  same(visited(2147483646, 2147483649), "2147483646,2147483647,2147483648,2147483649");
  same(visited(-2, 0.5), "-2,-1,0");
  same(visited(0.5, 2), "0.5,1.5");
  same(visited("1", "3"), "1,2,3");
  same(visited(1n, 2), "1,2");
  same(visited(1, { valueOf: () => 2 }), "1,2");
}

done();
