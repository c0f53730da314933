const pug = require("pug");

const template = `doctype html
mixin item(name, on)
  li(class={ on })= name
html
  body
    h1#top.title Hello #{user}
    ul
      each name, i in names
        +item(name, i === 1)`;
console.log(pug.render(template, { user: "<Ann>", names: ["a", "b"] }));
