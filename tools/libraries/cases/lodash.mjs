import _ from "lodash-es";

const people = _.times(24, i => ({ id: i, name: `user ${i * 7 % 11}`, age: 20 + i * 13 % 37, tags: _.range(i % 4) }));
console.log(_.mapValues(_.groupBy(people, p => p.age % 3), group => _.meanBy(group, "age")));
console.log(_.orderBy(people, ["name", "age"], ["asc", "desc"]).slice(0, 5));
console.log(_(people).filter(p => p.age > 30).flatMap("tags").countBy().value());
console.log(_.chunk(_.range(0, 200, 7), 9), _.zipObjectDeep(["a.b[1].c", "a.d"], [1, 2]));

const tangle = { map: new Map([[1, { set: new Set("abc") }]]), date: new Date(0), pattern: /x/giu, bytes: Uint8Array.of(1, 2) };
tangle.self = tangle;
const copy = _.cloneDeep(tangle);
console.log(copy, _.isEqual(copy, tangle), copy.map === tangle.map);
console.log(_.merge({ a: [{ b: 2 }, { d: 4 }] }, { a: [{ c: 3 }, { e: 5 }] }));

for (const text of ["déjà vu", "XMLHttpRequest2", "__foo_bar__", "🎉 party time"]) {
  console.log([_.camelCase, _.kebabCase, _.startCase, _.deburr, _.words, _.size].map(f => f(text)));
}
console.log(_.template("<% _.each(names, n => { %><li><%- n %></li><% }) %>")({ names: ["a&b", "<c>"] }));
console.log(_.curry((a, b, c) => [a, b, c])(1)(_, 3)(2), _.round(4.006, 2), _.truncate("a b c ".repeat(20), { separator: " " }));
console.log(_.functions(_).filter(name => name.startsWith("is")).map(name =>
  `${name}:${[null, 1n, NaN, [], async () => {}, Symbol.iterator, new WeakMap(), new TypeError()].map(v => +_[name](v)).join("")}`).join("\n"));
