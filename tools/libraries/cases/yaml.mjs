import { parse, parseDocument, stringify } from "yaml";

const document = parseDocument("# service\nname: api # public\nports:\n  - 80\n  - 443\n");
document.addIn(["ports"], 8080);
document.set("limits", { memory: "1Gi", cpu: 0.5 });
console.log(String(document), document.toJS());
console.log(stringify(new Map([[[1, 2], "pair"]])), parse("big: 123456789012345678901234567890", { intAsBigInt: true }));
console.log(parseDocument("a: 1\na: 2").errors.map(error => error.message));
