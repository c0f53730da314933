import Mustache from "mustache";

const view = { name: "A/B", items: [{ n: 1 }, { n: 2 }], loud: () => (text, render) => render(text).toUpperCase() };
console.log(Mustache.render("{{name}} {{#items}}{{>item}}{{/items}}{{^none}}empty{{/none}} {{#loud}}hi {{&name}}{{/loud}}", view, { item: "[{{n}}]" }));
