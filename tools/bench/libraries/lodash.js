// load: lodash/lodash.js
const people = _.times(3000, (i) => ({ id: i, team: "t" + i % 23, score: i * 7919 % 1000, tags: ["a" + i % 5, "b" + i % 11] }));
let total = 0;
for (let round = 0; round < 4; round++) {
  const copy = _.cloneDeep(people);
  total += _.isEqual(copy, people) + _.uniq(_.flatMap(copy, "tags")).length + _.sortBy(copy, ["score", "team"])[round].id;
  total += _(copy).groupBy("team").mapValues((team) => _.sumBy(team, "score")).values().max();
  total += _.sumBy(copy, (p) => _.kebabCase("Team Number" + p.team).length);
}
print(total);
