const _ = require("lodash");
const fp = require("lodash/fp");

const users = [{ name: "ann lee", age: 31 }, { name: "bo", age: 25 }, { name: "Çem", age: 31 }];
console.log(_.chain(users).groupBy("age").mapValues(group => _.map(group, user => _.startCase(user.name))).value());
console.log(fp.flow(fp.sortBy("age"), fp.map("name"))(users), _.template("<%- a %>")({ a: "<" }), _.cloneDeep(Buffer.from("ab")), _.isTypedArray(new Int8Array()));
const debounced = _.debounce(console.log, 5);
for (const n of [1, 2, 3]) debounced(n);
