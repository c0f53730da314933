import Handlebars from "handlebars";

Handlebars.registerHelper("money", cents => `$${(cents / 100).toFixed(2)}`);
Handlebars.registerPartial("row", "<li>{{@index}} {{name}}: {{money price}}</li>");
const template = "<h1>{{title}}</h1>{{#each items}}{{> row}}{{else}}none{{/each}}{{{raw}}}";
console.log(Handlebars.compile(template)({ title: "A & B", raw: "<hr>", items: [{ name: "<tea>", price: 350 }, { name: "jam", price: 99 }] }));
console.log(Handlebars.precompile(template));
