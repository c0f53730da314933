import validator from "validator";

const samples = ["a.b+c@example.org", "https://例え.jp/a?b", "4111111111111111", "2001:db8::1", "GB82WEST12345698765432", "2023-02-29"];
for (const check of ["isEmail", "isURL", "isCreditCard", "isIP", "isIBAN", "isDate"]) console.log(check, samples.map(text => validator[check](text)));
console.log(validator.normalizeEmail("A.B+x@GMail.com"), validator.escape("<a href='/'>"));
