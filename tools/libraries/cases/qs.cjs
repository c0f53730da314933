const qs = require("qs");

const query = qs.parse("user[name]=Zo%C3%AB&user[roles][]=a&user[roles][]=b&page=2&__proto__[x]=1");
console.log(query, qs.stringify(query, { arrayFormat: "brackets" }), qs.stringify({ at: new Date(0), none: null }, { strictNullHandling: true }));
