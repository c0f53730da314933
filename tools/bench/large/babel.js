// load: @babel/standalone/babel.js
// text: marked/lib/marked.esm.js
// Compiles a modern module down to ES5.
const { code } = Babel.transform(texts[0], { presets: [["env", { targets: "ie 11" }]] });
print(code.length);
