import postcss from "postcss";

const toRem = {
  postcssPlugin: "to-rem",
  Declaration(declaration) {
    declaration.value = declaration.value.replace(/(\d+)px/g, (_, pixels) => `${pixels / 16}rem`);
  },
};
const css = "/* card */ .card { margin: 8px 24px } @media (min-width: 600px) { .card > p { font-size: 18px !important } }";
const result = await postcss([toRem]).process(css, { from: "in.css", to: "out.css", map: { inline: false } });
console.log(result.css, result.map.toJSON().mappings);
await postcss([toRem]).process("a { color: red", { from: undefined }).catch(error => console.log(error.reason, error.line, error.column));
