import { format } from "prettier";

console.log(await format("const {a,b}=await load( 'x',{retries:3,onError(e){console.error(e)}}),c=a?b.map(x=>x*2).filter(Boolean):[]", { parser: "babel", printWidth: 50 }));
console.log(await format("a{color:RED;margin:0 0 0 0}@media(min-width:1px){b>i{top:0}}", { parser: "css" }));
console.log(await format("Title\n===\n* one\n* 二\n\n|a|b|\n|-|-|\n|long cell|2|", { parser: "markdown" }));
