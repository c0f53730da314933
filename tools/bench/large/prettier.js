// load: prettier/standalone.js prettier/plugins/babel.js prettier/plugins/estree.js
// text: marked/lib/marked.esm.js js-yaml/dist/js-yaml.mjs
// Formats two modules.
const options = { parser: "babel", plugins: [prettierPlugins.babel, prettierPlugins.estree] };
Promise.all(texts.map((text) => prettier.format(text, options))).then((formatted) => print(formatted.map((text) => text.length).join()));
